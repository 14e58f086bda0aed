// A seed with shapes of the family 'simd'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> M6(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4 2147483647
    mul
    conv.i8
    ldarg.0
    ldc.i4 536870913
    mul
    conv.i8
    ldarg.0
    ldc.i4.6
    mul
    conv.u8
    ldarg.0
    ldc.i4.7
    mul
    conv.i8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    ret
  }

  .method public static int64 M13(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>) noinlining nooptimization {
    .maxstack 3
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.2
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.3
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    add
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> M29(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>) noinlining {
    .maxstack 6
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_1,
        int64 V_2)
    ldc.i8 -80
    ldc.i8 165
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    stloc.1
    ldc.i8 1
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1/X64::TrailingZeroCount(uint64)
    conv.i4
    call void Program::M30(int32)
    ldc.i8 5
    ldc.i8 3
    ldc.i8 6
    ldc.i8 5
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    ldc.i8 6
    ldc.i8 2147483654
    ldc.i8 2147483647
    ldc.i8 22
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::Permute2x128(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, uint8)
    ldc.i8 -1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64)
    call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx::TestZ(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
    starg.s 1
    ldc.i8 2147483649
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64)
    ldc.i4.s 41
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::ShiftRightLogical(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, uint8)
    ldarg.2
    ldloc.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::ShiftRightLogicalVariable(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64>)
    ldarg.2
    ldc.i8 6
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::UnpackLow(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::UnpackHigh(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    ldloc.0
    ldloc.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::WithLower<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::ShiftRightLogicalVariable(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::BlendVariable(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
    ldloc.2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64)
    ldc.i4.s 59
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::ShiftRightLogical128BitLane(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, uint8)
    ldc.i8 7
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(int64)
    ldc.i4.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::ShiftLeftLogical(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, uint8)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::Subtract(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::AndNot(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
    ldarg.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.2
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void M30(int32) aggressiveinlining {
    .maxstack 4
    .locals init (int64 V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64> V_1,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_2)
    ldc.i8 5
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    stloc.2
    ldc.i4.3
    call void Program::M31(int32)
    ldloc.0
    ldc.i8 6
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(uint64)
    ldloc.1
    ldloc.2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::WithLower<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::ShiftLeftLogicalVariable(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::AsUInt64<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>)
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::ToScalar<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>)
    bgt.s IL_0042
    ldc.i4.6
    call void Program::M31(int32)
  IL_0042:
    ret
  }

  .method public static void M31(int32) noinlining nooptimization {
    ldarg.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void Test(int32, int64, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .locals (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> V_1)
    ldarg.s 6
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> Program::M6(int32)
    stloc.1
    .try {
      ldarg.3
      ldarg.0
      ldloc.1
      call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64> Program::M29(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
      call int64 Program::M13(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0028
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0028
    }
  IL_0028:
    ldloc.1
    call int64 Program::M13(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<int64>)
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
    ldc.i4.1
    ldc.i8 1
    ldc.i4.4
    ldc.i4.1
    ldc.i4.s 9
    ldc.i4.1
    ldc.i4.s 12
    call void Program::Test(int32, int64, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    ldc.i4.1
    ldc.i8 1
    ldc.i4.2
    ldc.i4.6
    ldc.i4.8
    ldc.i4.1
    ldc.i4.s 9
    call void Program::Test(int32, int64, int32, int32, int32, int32, int32)
    ldc.i4.6
    ldc.i8 2
    ldc.i4.4
    ldc.i4.7
    ldc.i4.8
    ldc.i4.2
    ldc.i4.s 12
    call void Program::Test(int32, int64, int32, int32, int32, int32, int32)
    ldc.i4.0
    ldc.i8 1
    ldc.i4 -2147483647
    ldc.i4 -2147483647
    ldc.i4.7
    ldc.i4.1
    ldc.i4.s 13
    call void Program::Test(int32, int64, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
