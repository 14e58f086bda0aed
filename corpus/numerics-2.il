// A seed with shapes of the family 'numerics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Memory { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M25(uint8, int32, int32) noinlining {
    .maxstack 4
    .locals init (int32 V_0, int32 V_1, int32 V_2, uint32 V_3, uint32 V_4, int64 V_5,
        uint64 V_6)
    ldc.i4.1
    stloc.3
    ldc.i4.5
    stloc.s 4
    ldc.i8 6
    stloc.s 5
    ldc.i4.s -3
    stloc.0
    ldloc.0
    ldc.i4.s -5
    bgt.s IL_001d
    br IL_00a4
  IL_001d:
    ldarg.2
    ldarg.0
    rem.un
    conv.i1
    ldloc.0
    ldloc.0
    call int32 [System.Runtime]System.Math::Max(int32, int32)
    conv.i1
    call int8 [System.Runtime]System.Math::Max(int8, int8)
    ldc.i4.1
    div.un
    starg.s 1
    ldc.i4 202
    stloc.1
  IL_0038:
    ldc.i4.0
    ldloc.3
    xor
    stloc.3
    ldc.i4 -2147483648
    ldloc.1
    conv.i1
    ldloc.0
    conv.i1
    call int8 [System.Runtime]System.Math::Min(int8, int8)
    rem
    conv.i2
    ldarg.2
    ldc.i4 -2147483648
    ldloc.1
    div.un
    rem
    conv.i2
    call int16 [System.Runtime]System.Math::Max(int16, int16)
    stloc.s 4
    ldloc.1
    ldc.i4.1
    sub
    stloc.1
    ldloc.1
    ldc.i4 179
    bge.un.s IL_0038
    ldloc.0
    ldc.i4.4
    div
    conv.u2
    conv.i
    ldc.i4.s -18
    conv.u2
    ldc.i4 2147483647
    conv.u2
    xor
    conv.u2
    conv.i
    or
    conv.i4
    ldc.i4 -2147483648
    ldloc.0
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    ldloc.0
    ldarg.1
    call int32 [System.Runtime]System.Math::Max(int32, int32)
    rem.un
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    ldarg.0
    add
    starg.s 0
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    ldloc.0
    ldc.i4.s -5
    bgt IL_001d
  IL_00a4:
    ldc.i4.m1
    ldloc.s 5
    ldc.i8 5
    ldloca.s 5
    call int64 [System.Runtime]System.Math::BigMul(int64, int64, int64&)
    conv.i4
    call int32 [System.Runtime]System.Math::Max(int32, int32)
    ldarg.1
    ldc.i4.m1
    rem.un
    div.un
    ldarg.1
    sub
    starg.s 1
    ldc.i4 -2147483647
    ldarg.2
    conv.u2
    call uint16 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReverseEndianness(uint16)
    div.un
    ldloc.s 4
    ldloc.s 4
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    ldc.i4 -2147483648
    rem.un
    call int32 [System.Runtime]System.Math::Max(int32, int32)
    stloc.3
    ldarg.1
    ldc.i4 2147483647
    rem
    conv.u2
    conv.i
    ldarg.1
    conv.u2
    conv.i
    clt.un
    ldc.i4.7
    rem
    ldarg.0
    xor
    starg.s 0
    ldarg.2
    ldc.i4.6
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    ldloc.3
    call uint32 [System.Runtime]System.Math::Max(uint32, uint32)
    call int32 [System.Runtime]System.Numerics.BitOperations::TrailingZeroCount(uint32)
    conv.i8
    ldloc.s 5
    ldc.i8 9223372036854775807
    div
    ldarg.0
    conv.u4
    ldc.i4.0
    conv.u1
    or
    conv.u8
    call int64 [System.Runtime]System.Math::Min(int64, int64)
    ldloca.s 6
    call uint64 [System.Runtime]System.Math::BigMul(uint64, uint64, uint64&)
    conv.i4
    ldarg.0
    add
    ldarg.1
    xor
    ldarg.2
    add
    ldloc.3
    add
    ldloc.s 4
    add
    ldloc.s 5
    conv.i4
    add
    ldloc.s 6
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .zeroinit
    .try {
      ldarg.1
      conv.u1
      ldarg.2
      ldarg.3
      call int32 Program::M25(uint8, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001c
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001c
    }
  IL_001c:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.6
    ldc.i4.6
    ldc.i4.6
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.4
    ldc.i4.1
    ldc.i4.5
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.2
    ldc.i4.1
    ldc.i4.5
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.7
    ldc.i4 -2147483648
    ldc.i4.4
    ldc.i4 65536
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
