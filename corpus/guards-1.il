// A seed with shapes of the family 'guards'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Memory { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static void M24(int32, uint32, int32, int32) noinlining {
    .maxstack 3
    .locals init (int64 V_0, uint64 V_1, int16 V_2, uint64 V_3, int16 V_4)
    ldc.i8 0
    stloc.0
    ldc.i8 4
    stloc.1
    ldc.i4.m1
    stloc.2
    ldc.i4.6
    stloc.s 4
    ldarg.2
    ldc.i4.s -104
    bgt.s IL_0022
    ldc.i4.s -104
    starg.s 2
  IL_0022:
    ldarg.2
    ldc.i4.s -105
    blt.un.s IL_0041
    ldloc.0
    ldarg.2
    call uint64 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint64, int32)
    ldloc.0
    call int32 [System.Runtime]System.Numerics.BitOperations::LeadingZeroCount(uint64)
    conv.i8
    ldloca.s 1
    call uint64 [System.Runtime]System.Math::BigMul(uint64, uint64, uint64&)
    conv.i4
    conv.i2
    ldloc.2
    xor
    stloc.2
  IL_0041:
    ldarg.2
    ldc.i4.s -104
    bge.s IL_004a
    ldc.i4.s -105
    starg.s 2
  IL_004a:
    ldarg.0
    ldc.i4.5
    bne.un.s IL_0051
    ldc.i4.6
    starg.s 0
  IL_0051:
    ldarg.0
    ldc.i4.5
    ble.s IL_0075
    ldloc.0
    ldloc.0
    ldloca.s 3
    call uint64 [System.Runtime]System.Math::BigMul(uint64, uint64, uint64&)
    conv.i4
    ldc.i4 255
    ldc.i4.4
    call uint32 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint32, int32)
    call uint32 [System.Runtime]System.Numerics.BitOperations::RotateRight(uint32, int32)
    conv.i2
    ldloc.s 4
    sub
    stloc.s 4
  IL_0075:
    ldarg.2
    ldc.i4 255
    blt.s IL_00c1
    ldarg.3
    ldc.i4 1038736611
    bge.s IL_008c
    ldc.i4 1038736611
    starg.s 3
  IL_008c:
    ldarg.3
    ldc.i4 1038736613
    beq.s IL_00a7
    ldloc.s 4
    call int32 [System.Runtime]System.Numerics.BitOperations::Log2(uint32)
    conv.i2
    call int16 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReverseEndianness(int16)
    conv.i2
    ldloc.s 4
    sub
    stloc.s 4
  IL_00a7:
    ldarg.3
    ldc.i4 1038736612
    bgt.un.s IL_00c1
    ldc.i4.3
    ldc.i4 -2147483642
    call uint32 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint32, int32)
    call int32 [System.Runtime]System.Numerics.BitOperations::PopCount(uint32)
    starg.s 3
  IL_00c1:
    ldarg.2
    ldc.i4 256
    blt.un.s IL_00da
    ldarg.3
    ldc.i4.0
    ble.s IL_00d0
    ldarg.1
    conv.i2
    stloc.2
  IL_00d0:
    ldarg.3
    ldc.i4.0
    ble.un.s IL_00da
    ldloc.s 4
    ldarg.1
    sub
    starg.s 1
  IL_00da:
    ldarg.2
    ldc.i4 257
    bge.s IL_00e9
    ldc.i4 255
    starg.s 2
  IL_00e9:
    ldarg.0
    conv.i8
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
    ldarg.2
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.3
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.0
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.1
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.2
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.s 4
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.1
      ldarg.2
      ldarg.3
      ldarg.0
      call void Program::M24(int32, uint32, int32, int32)
      ldsfld int64 Program::Checksum
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0021
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0021
    }
  IL_0021:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.2
    ldc.i4.5
    ldc.i4.1
    ldc.i4.1
    ldc.i8 2
    call void Program::Test(int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 5
    .zeroinit
    ldc.i4.7
    ldc.i4.1
    ldc.i4.2
    ldc.i4.2
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.7
    ldc.i4.2
    ldc.i4.7
    ldc.i4.1
    ldc.i8 3
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4 -411145414
    ldc.i4 -2038329683
    ldc.i4 256
    ldc.i4 262
    ldc.i8 261
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
