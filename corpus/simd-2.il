// A seed with shapes of the family 'simd'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M5(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ret
  }

  .method public static int64 M7(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<uint32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<uint32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ret
  }

  .method public static void M43(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, int64) noinlining {
    .maxstack 4
    .locals init (int32 V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> V_1,
        uint16& pinned V_2, uint16 V_3,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> V_4)
    ldc.i4.1
    stloc.3
    ldloca.s 0
    ldc.i4.0
    ldc.i4.4
    unaligned. 1
    initblk
    ldc.i4.8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ConvertScalarToVector128UInt32(uint32)
    stloc.1
    ldc.i8 -1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int64)
    ldc.i8 4840906849319213318
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int64)
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ShiftLeftLogical(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, uint8)
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ShiftRightLogical128BitLane(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, uint8)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse42::CompareGreaterThan(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::TestC(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    stloc.0
    ldloca.s 3
    stloc.2
    ldloc.2
    conv.u
    ldc.i4.8
    stind.i2
    ldloc.2
    conv.u
    ldloc.s 4
    ldloc.s 4
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::AndNot(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldloc.3
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::CreateScalar(int32)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::Or(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldloc.s 4
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::Or(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldc.i8 1
    ldc.i8 96
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi2/X64::ZeroHighBits(uint64, uint64)
    conv.i4
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<int32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    stind.i2
    ldc.i4.0
    conv.u
    stloc.2
    ldarg.1
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.1
    call int64 Program::M7(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void Test(int32, int32, int64, int64, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .locals (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> V_1,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> V_2,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> V_3)
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> Program::M89(int32)
    stloc.1
    .try {
      ldloc.1
      ldarg.3
      call void Program::M43(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, int64)
      ldsfld int64 Program::Checksum
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0026
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0026
    }
  IL_0026:
    ldloc.1
    call int64 Program::M5(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> M89(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.4
    mul
    conv.i8
    ldarg.0
    ldc.i4.5
    mul
    conv.i8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int64, int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.m1
    ldc.i4.5
    ldc.i8 0
    ldc.i8 10
    ldc.i4 224
    ldc.i4 -1882760119
    ldc.i4.3
    ldc.i4.0
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.s 13
    ldc.i4.s 10
    ldc.i8 5
    ldc.i8 3
    ldc.i4.2
    ldc.i4.3
    ldc.i4.2
    ldc.i4.7
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 14
    ldc.i4.s 12
    ldc.i8 6
    ldc.i8 4
    ldc.i4.4
    ldc.i4.7
    ldc.i4.1
    ldc.i4.3
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.s 14
    ldc.i4.s 10
    ldc.i8 4
    ldc.i8 3
    ldc.i4.1
    ldc.i4.4
    ldc.i4.1
    ldc.i4.2
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.3
    ldc.i4.8
    ldc.i8 2
    ldc.i8 1
    ldc.i4 149
    ldc.i4.0
    ldc.i4.m1
    ldc.i4.4
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
