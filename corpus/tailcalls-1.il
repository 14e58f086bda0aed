// A seed with shapes of the family 'tailcalls'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M0(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32) noinlining {
    .maxstack 9
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> V_0)
    ldarg.3
    ldc.i8 -1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::CreateScalar(int64)
    ldarg.2
    ldarg.2
    ldc.i8 2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::ShiftLeftLogicalVariable(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::Xor(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldarg.0
    ldarg.2
    ldarg.3
    ldc.i8 -2147483647
    ldc.i8 -2147483646
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    ldc.i8 1
    ldc.i8 -2147483649
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int64, int64)
    ldloc.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> Program::M13(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    starg.s 2
    ldarg.0
    ldarg.0
    add
    ldarg.1
    add
    ldarg.3
    add
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> M1(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>) noinlining {
    .maxstack 4
    .zeroinit
    ldarg.s 8
    call int64 Program::M2(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 7
    call int64 Program::M2(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 6
    call int64 Program::M4(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 5
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 4
    call int64 Program::M4(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    call int64 Program::M4(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i8 0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    ldc.i8 4621438229338685905
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    ldc.i4.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ShiftRightLogical(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, uint8)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::Xor(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldarg.s 6
    ldc.i8 1
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41/X64::Insert(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, uint64, uint8)
    ldc.i8 -2147483646
    ldc.i8 6
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::AndNot(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldc.i8 -1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::BlendVariable(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ret
  }

  .method public static int64 M2(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>) noinlining nooptimization {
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

  .method public static int64 M4(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>) noinlining nooptimization {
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

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> M13(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>) {
    .maxstack 9
    .zeroinit
    ldarg.3
    ldarg.s 7
    ldarg.s 4
    ldarg.3
    ldarg.s 6
    ldarg.s 5
    ldc.i8 4
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::BroadcastScalarToVector128(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldarg.s 7
    ldc.i4.8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> Program::M15(int32)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> Program::M1(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64>)
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> M15(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.4
    mul
    conv.i8
    ldarg.0
    ldc.i4 -2147483648
    mul
    conv.i8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int64, int64)
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> M30(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.s 98
    mul
    conv.i8
    ldarg.0
    ldc.i4.3
    mul
    conv.i8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> V_1,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> V_2)
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> Program::M30(int32)
    stloc.0
    .try {
      ldarg.1
      ldarg.2
      ldloc.0
      ldarg.3
      call int32 Program::M0(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, int32)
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
    call int64 Program::M4(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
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
    ldc.i4.s 11
    ldc.i4.3
    ldc.i4.6
    ldc.i4.1
    ldc.i4.s 14
    call void Program::Test(int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 9
    ldc.i4.3
    ldc.i4.7
    ldc.i4.1
    ldc.i4.8
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 10
    ldc.i4.5
    ldc.i4.2
    ldc.i4.1
    ldc.i4.8
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 12
    ldc.i4 1554385008
    ldc.i4.2
    ldc.i4.1
    ldc.i4.s 9
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
