// A seed with shapes of the family 'numerics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M21(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ret
  }

  .method public static int64 M23(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>) noinlining nooptimization {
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

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> M28(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.6
    mul
    conv.i8
    ldarg.0
    ldc.i4.7
    mul
    conv.u8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> M30(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.1
    mul
    conv.u8
    ldarg.0
    ldc.i4 524287
    mul
    conv.u8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int64, int64)
    ret
  }

  .method public static int32 M70(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>) noinlining {
    .maxstack 4
    .locals (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> V_0,
        int64 V_1,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> V_2,
        uint8 V_3)
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int32)
    stloc.0
    ldc.i8 1
    stloc.1
    ldc.r4 (00 00 80 FF)
    ldc.r4 (00 00 00 80)
    ldc.r4 3.0
    ldc.r4 6.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(float32, float32, float32, float32)
    stloc.2
    ldc.i4.s 67
    stloc.3
    ldloc.0
    ldloc.0
    ldloc.0
    ldc.i4 169
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ShiftRightLogical(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, uint8)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::CompareLessThan(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::Multiply(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32>)
    starg.s 3
    ldc.i8 2
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1/X64::ExtractLowestSetBit(uint64)
    stloc.1
    ldarg.1
    ldarg.1
    call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::TestC(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    starg.s 2
    ldc.i4.s 12
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> Program::M74(int32)
    ldloc.2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::RoundCurrentDirection(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::Floor(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32>)
    call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse::CompareScalarUnorderedGreaterThanOrEqual(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32>)
    conv.u1
    ldloc.3
    add
    stloc.3
    ldc.i4 277542963
    conv.i1
    conv.i
    ldc.i8 6
    ldc.i8 8388602
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int64, int64)
    call int64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2/X64::ConvertToInt64(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    conv.i8
    conv.i
    xor
    ldc.i4.s 63
    shr.un
    conv.i4
    ldarg.0
    add
    ldarg.2
    add
    ldarg.3
    call int64 Program::M23(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    conv.i4
    add
    ldloc.1
    conv.i4
    add
    ldloc.3
    add
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> M74(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.4
    mul
    conv.r4
    ldarg.0
    ldc.i4.m1
    mul
    conv.r4
    ldarg.0
    ldc.i4.7
    mul
    conv.r4
    ldarg.0
    ldc.i4.4
    mul
    conv.r4
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<float32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(float32, float32, float32, float32)
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 4
    .locals (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> V_1,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> V_2,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_3,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int32> V_4,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> V_5)
    ldarg.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> Program::M30(int32)
    stloc.1
    ldarg.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> Program::M28(int32)
    stloc.3
    .try {
      ldarg.3
      ldloc.3
      ldarg.s 4
      ldloc.1
      call int32 Program::M70(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_002b
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_002b
    }
  IL_002b:
    ldloc.1
    call int64 Program::M23(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    call int64 Program::M21(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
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
    ldc.i4.s 14
    ldc.i4.s 9
    ldc.i4.6
    ldc.i4.7
    ldc.i4.4
    ldc.i4.6
    ldc.i8 7
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    .zeroinit
    ldc.i4.s 11
    ldc.i4.s 11
    ldc.i4.7
    ldc.i4.5
    ldc.i4.3
    ldc.i4.5
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 9
    ldc.i4.s 15
    ldc.i4.5
    ldc.i4.5
    ldc.i4.4
    ldc.i4.4
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 12
    ldc.i4.m1
    ldc.i4.3
    ldc.i4.0
    ldc.i4.5
    ldc.i4.6
    ldc.i8 109
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
