// A seed with shapes of the family 'numerics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M0(int32, int64, int8, int32, int8) noinlining {
    .maxstack 4
    .locals init (int32 V_0, uint64 V_1, int32 V_2, int32 V_3)
    ldc.i4.1
    stloc 3
    ldc.i4.m1
    conv.i8
    conv.i2
    conv.u1
    conv.u8
    ldarg.s 1
    ldarg.1
    call int64 [System.Runtime]System.Math::Min(int64, int64)
    conv.i4
    conv.u1
    conv.u8
    cgt.un
    ldc.i4.4
    rem.un
    ldc.i4.s 127
    and
    conv.i
    conv.u4
    conv.ovf.i2.un
    conv.i1
    starg.s 2
    ldc.i4 2147483647
    stloc.0
    br.s IL_004c
  IL_002a:
    ldc.i4.s -1
    ldc.i8 0
    conv.i8
    conv.i
    ldarg.1
    conv.i8
    conv.i
    clt.un
    rem
    conv.ovf.u
    conv.ovf.u2.un
    conv.i1
    ldc.i4.s 127
    and
    conv.i4
    conv.ovf.u8
    conv.ovf.i4
    starg.s 3
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
  IL_004c:
    ldloc.0
    ldc.i4 2147483641
    bgt.s IL_002a
    ldarg.2
    conv.u2
    ldarg.s 4
    conv.u2
    cgt.un
    conv.u8
    ldarg.2
    conv.i4
    conv.i8
    ldc.i4 -2147483648
    conv.i4
    conv.i8
    mul
    ldc.i4.8
    shr.un
    ldloca.s 1
    call uint64 [System.Runtime]System.Math::BigMul(uint64, uint64, uint64&)
    conv.i
    conv.i4
    conv.u4
    ldarg.s 4
    conv.i2
    conv.i8
    ldc.i8 67
    conv.u8
    ldloc.1
    conv.u8
    clt.un
    conv.i2
    conv.i8
    sub
    conv.i4
    conv.u1
    conv.u8
    ldarg.3
    conv.u1
    conv.u8
    mul
    conv.i4
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    starg.s 0
    ldc.i4.0
    stloc.2
  IL_0099:
    ldc.i4.5
    ldloc.2
    ldc.i4.s 127
    and
    conv.ovf.u4.un
    rem.un
    conv.u2
    conv.i
    ldloc.2
    conv.u8
    conv.u2
    conv.i2
    conv.u2
    conv.i
    add
    ldc.i4.s 32
    shr.un
    conv.i8
    conv.i4
    ldloc.s 3
    sub
    stloc.3
    ldloc.2
    conv.i4
    ldc.i8 63
    conv.i8
    conv.i
    ldc.i8 3
    conv.i8
    conv.i
    mul
    conv.i8
    conv.i8
    conv.i4
    clt
    ldloc.3
    xor
    stloc 3
    ldarg.3
    ldc.i4.0
    mul
    starg.s 0
    ldarg.3
    ldc.i4.2
    shl
    starg.s 3
    ldarg.3
    ldc.i4.m1
    add
    starg.s 3
    ldloc.2
    ldc.i4.3
    add
    stloc.2
    ldloc.2
    ldc.i4.2
    blt.s IL_0099
    ldarg.3
    ldarg.0
    xor
    ldarg.1
    conv.i4
    add
    ldarg 2
    add
    ldarg.s 3
    xor
    ldarg.s 4
    add
    ldloc.1
    conv.i4
    xor
    ldloc.3
    add
    ret
  }

  .method public static void Test(int32, int64, int32, int32, int32) noinlining nooptimization {
    .maxstack 5
    .zeroinit
    .try {
      ldarg.0
      ldarg.1
      ldarg.2
      conv.i1
      ldarg.3
      ldarg.0
      conv.i1
      call int32 Program::M0(int32, int64, int8, int32, int8)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001f
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001f
    }
  IL_001f:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.0
    ldc.i8 2
    ldc.i4.s 64
    ldc.i4.s 65
    ldc.i4.2
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.1
    ldc.i8 7
    ldc.i4.7
    ldc.i4.2
    ldc.i4.1
    call void Program::Test(int32, int64, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.3
    ldc.i8 1
    ldc.i4.1
    ldc.i4.2
    ldc.i4.2
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.3
    ldc.i8 6
    ldc.i4.7
    ldc.i4.4
    ldc.i4.3
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.m1
    ldc.i8 7
    ldc.i4.m1
    ldc.i4.s 63
    ldc.i4.5
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
