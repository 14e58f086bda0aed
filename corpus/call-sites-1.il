// A seed with shapes of the family 'call-sites'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M0(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>, int32, int32, int32) noinlining {
    .maxstack 2
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_0)
    ldarg.3
    ldarg.1
    xor
    starg.s 1
    ldloc.0
    stloc.0
    ldc.i8 121
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1/X64::ExtractLowestSetBit(uint64)
    conv.i4
    ldc.i4 128
    call uint32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse42::Crc32(uint32, uint32)
    call void Program::M1(int32)
    ldc.i4.s 40
    ldc.i4.s 68
    call uint32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1::BitFieldExtract(uint32, uint16)
    call void Program::M8(int32)
    ldarg.0
    ldc.i4.5
    call uint32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::Extract(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>, uint8)
    call void Program::M11(int32)
    ldc.i4.1
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    add
    ldloc.0
    call int64 Program::M20(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    conv.i4
    xor
    ret
  }

  .method public static void M1(int32) aggressiveinlining {
    .maxstack 4
    .locals init (int32 V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> V_1)
    ldc.i4.1
    call void Program::M2(int32)
    ldarg.0
    call void Program::M2(int32)
    ldloc.0
    ldloc.1
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint32)
    ldc.i4.s 63
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<uint32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    conv.u1
    call uint32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::Extract(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>, uint8)
    bge.s IL_0029
    ldarg.0
    call void Program::M2(int32)
  IL_0029:
    ldarg.0
    call void Program::M2(int32)
    ret
  }

  .method public static void M2(int32) noinlining nooptimization {
    ldarg.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void M8(int32) aggressiveinlining {
    ldarg.0
    call void Program::M9(int32)
    ldarg.0
    call void Program::M9(int32)
    ret
  }

  .method public static void M9(int32) noinlining nooptimization {
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void M11(int32) aggressiveinlining {
    .maxstack 3
    .locals (int32 V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_1)
    ldc.i4 189
    stloc.0
    ldc.i8 16
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    stloc.1
    ldc.i8 62
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1/X64::GetMaskUpToLowestSetBit(uint64)
    conv.i4
    ldc.i8 0
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1/X64::TrailingZeroCount(uint64)
    conv.i4
    beq.s IL_003b
    ldloc.0
    call void Program::M12(int32)
  IL_003b:
    ldloc.0
    call void Program::M12(int32)
    ldarg.0
    ldloc.1
    ldc.i4.s 11
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> Program::M16(int32)
    call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::TestC(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    call uint32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1::GetMaskUpToLowestSetBit(uint32)
    bge.s IL_005c
    ldarg.0
    call void Program::M12(int32)
  IL_005c:
    ret
  }

  .method public static void M12(int32) noinlining nooptimization {
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> M16(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.m1
    mul
    conv.i8
    ldarg.0
    ldc.i4.s -15
    mul
    conv.i8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    ret
  }

  .method public static int64 M20(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>) noinlining nooptimization {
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

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_1)
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> Program::M71(int32)
    stloc.0
    .try {
      ldloc.0
      ldarg.1
      ldarg.2
      ldarg.3
      call int32 Program::M0(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>, int32, int32, int32)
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
    call int64 Program::M75(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> M71(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4 233
    mul
    ldarg.0
    ldc.i4 236
    mul
    ldarg.0
    ldc.i4.7
    mul
    ldarg.0
    ldc.i4.m1
    mul
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint32, uint32, uint32, uint32)
    ret
  }

  .method public static int64 M75(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32>) noinlining nooptimization {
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

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.s 15
    ldc.i4.4
    ldc.i4.4
    ldc.i4.7
    ldc.i4.s 10
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.8
    ldc.i4.1
    ldc.i4.4
    ldc.i4.5
    ldc.i4.s 12
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 11
    ldc.i4.6
    ldc.i4.7
    ldc.i4.1
    ldc.i4.s 15
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 10
    ldc.i4.4
    ldc.i4 250
    ldc.i4.7
    ldc.i4.s 15
    ldc.i4 32767
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
