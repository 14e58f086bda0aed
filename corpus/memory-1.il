// A seed with shapes of the family 'memory'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M0(int32, int32, int32, int64) noinlining {
    .maxstack 6
    .locals init (int64 V_0, int16 V_1)
    ldc.i8 3
    stloc.0
    ldc.i4 32767
    stloc.1
    ldarga.s 1
    ldarg.0
    ldc.i4.2
    unaligned. 1
    initblk
    ldloca.s 0
    ldarg.2
    ldarg.1
    ldc.i4.6
    and
    unaligned. 1
    initblk
    ldloca.s 0
    ldc.i4.1
    conv.i
    add
    ldarga.s 0
    ldc.i4.s 17
    ldc.i4.4
    and
    unaligned. 1
    cpblk
    ldc.i4.s 22
    conv.u
    localloc
    dup
    ldarg.1
    ldc.i4.s 20
    and
    conv.i
    add
    ldarga.s 0
    ldind.i2
    conv.i2
    stind.i2
    dup
    ldc.i4.s 15
    conv.i
    add
    ldloca.s 0
    ldind.i8
    conv.i4
    ldc.i4.s 66
    rem
    ldarga.s 3
    conv.u
    ldc.i4.4
    conv.i
    add
    ldobj uint8
    xor
    conv.i2
    stind.i2
    dup
    ldc.i4.1
    conv.i
    add
    ldloca.s 0
    ldobj int64
    conv.i4
    ldloca.s 0
    ldind.i8
    ldloc.0
    add
    ldloca.s 0
    ldobj int64
    ldc.i8 0
    or
    cgt
    cgt
    conv.i2
    stind.i2
    ldc.i4.s 20
    conv.i
    add
    ldind.i2
    stloc.1
    ldarga.s 2
    ldind.i4
    conv.u8
    ldarg.0
    conv.u8
    add
    ldarg.1
    conv.u8
    add
    ldarg.2
    conv.u8
    add
    ldarg.3
    xor
    ldloc.0
    add
    ldloc.1
    conv.i8
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int64, int64, int32) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.0
      ldarg.1
      ldarg.2
      ldarg.3
      call int64 Program::M0(int32, int32, int32, int64)
      call void [System.Console]System.Console::WriteLine(int64)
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
    ldc.i4.5
    ldc.i4.6
    ldc.i8 7
    ldc.i8 5
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int64, int64, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.i4.6
    ldc.i4.7
    ldc.i4.7
    ldc.i8 6
    ldc.i8 3
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int64, int64, int32)
    ldc.i4.4
    ldc.i4.6
    ldc.i4.2
    ldc.i8 3
    ldc.i8 3
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int64, int64, int32)
    ldc.i4.2
    ldc.i4.5
    ldc.i4.0
    ldc.i8 2224016211057071537
    ldc.i8 5
    ldc.i4.s 17
    call void Program::Test(int32, int32, int32, int64, int64, int32)
    ldc.i4.s 100
    ret
  }
}
