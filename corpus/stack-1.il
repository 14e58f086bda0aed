// A seed with shapes of the family 'stack'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static void M18(int32, int32, int32, int32, int32) noinlining {
    .maxstack 4
    .zeroinit
    ldarg.0
    ldc.i4 2147483647
    rem.un
    ldarg.3
    add
    starg.s 3
    ldarg.0
    ldarg.2
    starg.s 0
    starg.s 2
    ldarg.2
    ldarg.3
    starg.s 2
    starg.s 3
    ldarg.1
    ldarg.1
    ldarg.0
    starg.s 1
    starg.s 1
    starg.s 0
    ldarg.s 4
    ldarg.2
    starg.s 4
    starg.s 2
    ldarg.2
    ldarg.1
    ldarg.1
    starg.s 2
    starg.s 1
    starg.s 1
    ldarg.3
    ldarg.1
    sub
    starg.s 1
    ldarg.s 4
    ldarg.2
    starg.s 4
    starg.s 2
    ldarg.0
    ldarg.3
    starg.s 0
    starg.s 3
    ldc.i4 129
    ldarg.2
    ldarg.1
    blt.s IL_0062
    ldarg.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
  IL_0062:
    ldc.i4 131
    rem
    starg.s 1
    ldarg.3
    ldc.i4.7
    ldc.i4 -2147483648
    div
    ldarg.3
    ldarg.s 4
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    ldarg.3
    brfalse.s IL_007f
    pop
    ldarg.3
  IL_007f:
    bge.s IL_0083
    pop
    ldarg.0
  IL_0083:
    ldc.i4 255
    and
    ldarg.3
    ldc.i4.s 127
    and
    add.ovf
    ldarg.3
    sub
    starg.s 3
    ldarg.3
    ldarg.s 4
    ldarg.s 4
    starg.s 3
    starg.s 4
    starg.s 4
    ldarg.3
    ldarg.s 4
    ldarg.3
    starg.s 3
    starg.s 4
    starg.s 3
    ldarg.2
    ldarg.2
    sub
    starg.s 2
    ldarg.3
    ldarg.0
    starg.s 3
    starg.s 0
    ldarg.0
    call int32 [System.Runtime]System.Numerics.BitOperations::TrailingZeroCount(uint32)
    ldc.i4.s 127
    and
    ldc.i4 1947154967
    ldc.i4.5
    div
    ldc.i4 255
    and
    mul.ovf
    ldc.i4.7
    div
    ldarg.3
    ldc.i4.7
    div.un
    ldarg.2
    ldc.i4.7
    beq.s IL_00d6
    pop
    ldc.i4.m1
    ldc.i4.1
    div.un
  IL_00d6:
    ldc.i4.3
    rem.un
    starg.s 3
    ldarg.0
    sub
    starg.s 0
    ldarg.3
    ldarg.3
    starg.s 3
    starg.s 3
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
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.3
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 5
    .zeroinit
    .try {
      ldarg.0
      ldarg.1
      ldarg.2
      ldarg.3
      ldarg.0
      call void Program::M18(int32, int32, int32, int32, int32)
      ldsfld int64 Program::Checksum
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0022
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0022
    }
  IL_0022:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.s 127
    ldc.i4.4
    ldc.i4.4
    ldc.i4 129
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.7
    ldc.i4.4
    ldc.i4.3
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.3
    ldc.i4.5
    ldc.i4.5
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.6
    ldc.i4.2
    ldc.i4.4
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.4
    ldc.i4 128
    ldc.i4.1
    ldc.i4.s 127
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
