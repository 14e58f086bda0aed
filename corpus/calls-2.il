// A seed with shapes of the family 'calls'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M16(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<int16>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<int16>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ret
  }

  .method public static int64 M18(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>) noinlining {
    .maxstack 5
    .zeroinit
    ldc.i4.1
    ldc.i4.3
    call uint32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse42::Crc32(uint32, uint32)
    ldarg.1
    add
    starg.s 1
    ldarg.0
    ldarg.2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt16<int16>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int16)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::And(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldarg.2
    ldarg.2
    ldarg.2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Ssse3::HorizontalSubtractSaturate(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::BlendVariable(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldc.i4.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint8)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsByte<uint8>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.4
    call uint8 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::Extract(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>, uint8)
    conv.i2
    conv.i2
    ldc.i4.s 14
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::Insert(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>, int16, uint8)
    call void Program::M19(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldc.i8 1
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Popcnt/X64::PopCount(uint64)
    ldarg.0
    conv.i8
    xor
    ldarg.1
    conv.u8
    xor
    ret
  }

  .method public static void M19(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>) aggressiveinlining {
    ldarg.1
    call int64 Program::M16(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> M53(int32) noinlining nooptimization {
    .maxstack 9
    .zeroinit
    ldarg.0
    ldc.i4 -2147483648
    mul
    conv.i2
    ldarg.0
    ldc.i4.5
    mul
    conv.i2
    ldarg.0
    ldc.i4 1048575
    mul
    conv.i2
    ldarg.0
    ldc.i4 2147483647
    mul
    conv.i2
    ldarg.0
    ldc.i4 -849538568
    mul
    conv.i2
    ldarg.0
    ldc.i4 2147483647
    mul
    conv.i2
    ldarg.0
    ldc.i4.s 13
    mul
    conv.i2
    ldarg.0
    ldc.i4 -2147483646
    mul
    conv.i2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(int16, int16, int16, int16, int16, int16, int16, int16)
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> V_1)
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16> Program::M53(int32)
    stloc.0
    .try {
      ldarg.3
      ldarg.s 4
      ldloc.0
      call int64 Program::M18(int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0023
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0023
    }
  IL_0023:
    ldloc.0
    call int64 Program::M16(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int16>)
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
    ldc.i4 -2147483647
    ldc.i4.0
    ldc.i4.4
    ldc.i4.1
    ldc.i4.s 12
    ldc.i8 4
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 11
    ldc.i4.2
    ldc.i4.5
    ldc.i4.6
    ldc.i4.5
    ldc.i4.s 13
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    .zeroinit
    ldc.i4.s 13
    ldc.i4.3
    ldc.i4.3
    ldc.i4.5
    ldc.i4.2
    ldc.i4.s 10
    ldc.i8 4
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 12
    ldc.i4.5
    ldc.i4.1
    ldc.i4.1
    ldc.i4.1
    ldc.i4.s 12
    ldc.i8 3
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 9
    ldc.i4.4
    ldc.i4.m1
    ldc.i4.m1
    ldc.i4 33554432
    ldc.i4.s 13
    ldc.i8 219
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
