// A seed with shapes of the family 'simd'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M11(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ret
  }

  .method public static int32 M60(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int32, int32) noinlining {
    .maxstack 6
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> V_1)
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint8)
    stloc.0
    ldc.i4.s 23
    conv.u1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint8)
    stloc.1
    ldc.i8 38
    ldc.i8 41
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi2/X64::ParallelBitExtract(uint64, uint64)
    conv.i4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i4.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int32)
    ldarg.0
    ldc.i4.m1
    conv.u1
    conv.u1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ShiftLeftLogical128BitLane(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, uint8)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::And(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>)
    starg.s 0
    ldc.i4.1
    ldloc.0
    ldloc.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::And(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>)
    ldloc.1
    call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::TestZ(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>)
    ldarg.0
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int32)
    ldc.i4 234
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ShiftLeftLogical(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, uint8)
    call int32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ConvertToInt32(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>)
    conv.i8
    ldarg.0
    ldarg.2
    call int32 Program::M64(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int64, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int32)
    ldarg.2
    xor
    starg.s 2
    ldarg.2
    ldarg.1
    add
    ldarg.2
    xor
    ret
  }

  .method public static int32 M64(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int64, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int32) {
    .maxstack 7
    .zeroinit
    ldarg.0
    ldc.i4.0
    ble.s IL_0020
    ldarg.0
    ldc.i4.1
    sub
    ldc.i4.1
    ldarg.2
    ldarg.3
    ldarg.2
    ldc.i4.5
    conv.u1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint8)
    ldc.i4.1
    call uint8 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::Extract(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>, uint8)
    tail.
    call int32 Program::M64(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int64, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int32)
    ret
  IL_0020:
    ldarg.s 5
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.3
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    call int64 Program::M11(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i4.5
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int32)
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    ldarg.3
    conv.i4
    add
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> M72(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.5
    mul
    ldarg.0
    ldc.i4.3
    mul
    ldarg.0
    ldc.i4.2
    mul
    ldarg.0
    ldc.i4.s -54
    mul
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int32, int32, int32, int32)
    ret
  }

  .method public static void Test(int32, int64, int32, int32, int32, int64, int32, int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> V_1)
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> Program::M72(int32)
    stloc.0
    .try {
      ldloc.0
      ldarg.s 7
      ldarg.3
      call int32 Program::M60(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0023
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0023
    }
  IL_0023:
    ldloc.0
    call int64 Program::M11(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.s 9
    ldc.i8 5
    ldc.i4.m1
    ldc.i4.6
    ldc.i4.6
    ldc.i8 -35184372088831
    ldc.i4.7
    ldc.i4.m1
    call void Program::Test(int32, int64, int32, int32, int32, int64, int32, int32)
    ldc.i4.s 11
    ldc.i8 4
    ldc.i4.s 15
    ldc.i4.6
    ldc.i4.6
    ldc.i8 3
    ldc.i4.4
    ldc.i4.2
    call void Program::Test(int32, int64, int32, int32, int32, int64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 13
    ldc.i8 7
    ldc.i4.8
    ldc.i4.7
    ldc.i4.1
    ldc.i8 3
    ldc.i4.1
    ldc.i4.1
    call void Program::Test(int32, int64, int32, int32, int32, int64, int32, int32)
    ldc.i4.s 12
    ldc.i8 1
    ldc.i4.s 10
    ldc.i4.6
    ldc.i4.6
    ldc.i8 6
    ldc.i4.6
    ldc.i4.2
    call void Program::Test(int32, int64, int32, int32, int32, int64, int32, int32)
    ldc.i4.3
    ldc.i8 1
    ldc.i4.s 9
    ldc.i4.0
    ldc.i4.1
    ldc.i8 3
    ldc.i4 -620914442
    ldc.i4.1
    call void Program::Test(int32, int64, int32, int32, int32, int64, int32, int32)
    ldc.i4.s 100
    ret
  }
}
