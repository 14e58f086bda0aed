// A seed with shapes of the family 'flow'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M1(float64) noinlining nooptimization {
    ldarga.s 0
    call instance int32 valuetype [System.Runtime]System.Double::GetHashCode()
    conv.i8
    ldc.i8 4294967296
    mul
    ldc.r8 1.0
    ldarg.0
    div
    starg.s 0
    ldarga.s 0
    call instance int32 valuetype [System.Runtime]System.Double::GetHashCode()
    conv.i8
    add
    ret
  }

  .method public static int32 M5(float32, float32, int32, int32) noinlining {
    .maxstack 3
    .locals init (int32 V_0, float32 V_1, int32 V_2)
    ldarg.1
    ldc.r4 1.0
    div
    starg.s 0
    ldarg.2
    ldc.i4.0
    beq.s IL_001c
    ldarg.2
    ldc.i4.4
    beq.s IL_001c
    ldarg.2
    ldc.i4.0
    beq.s IL_001c
    ldarg.2
    ldc.i4.5
    bne.un IL_00f4
  IL_001c:
    ldc.i4.s 16
    stloc.0
    ldloc.1
    ldarg.1
    neg
    bge.un.s IL_0030
  IL_0024:
    br.s IL_0026
  IL_0026:
    ldarg.1
    ldarg.0
    ceq
    ldarg.3
    xor
    starg.s 3
    br.s IL_0030
  IL_0030:
    ldc.i4.5
    stloc.2
    ldarg.2
    ldarg.2
    and
    brfalse.s IL_006f
  IL_0037:
    ldarg.1
    ldarg.0
    call float32 [System.Runtime]System.MathF::Max(float32, float32)
    ldarg.0
    sub
    starg.s 0
    ldloc.2
    ldc.i4.m1
    add
    stloc.2
    ldloc.2
    ldc.i4.0
    ble.s IL_0095
    br.s IL_006f
  IL_004c:
    ldloc.1
    conv.ovf.u4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.2
    ldc.i4.m1
    add
    stloc.2
    ldloc.2
    ldc.i4.0
    ble.s IL_0095
    ldarg.2
    brtrue.s IL_0037
  IL_006f:
    ldc.r4 (00 00 C0 7F)
    conv.ovf.i2
    ldarg.2
    xor
    starg.s 2
    ldloc.2
    ldc.i4.m1
    add
    stloc.2
    ldloc.2
    ldc.i4.0
    ble.s IL_0095
    ldloc.1
    dup
    cgt
    ldarg.0
    ckfinite
    ldc.r4 4294967300.0
    rem
    call float32 [System.Runtime]System.Math::Abs(float32)
    conv.u4
    beq.s IL_004c
  IL_0095:
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    ldloc.0
    ldc.i4.0
    ble.s IL_00f4
    ldarg.2
    switch (IL_0030, IL_00b3, IL_0024, IL_00b3)
  IL_00b3:
    ldarg.0
    ldloc.1
    clt.un
    starg.s 2
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    ldloc.0
    ldc.i4.0
    ble.s IL_00f4
    ldarg.2
    switch (IL_00cb)
  IL_00cb:
    ldc.r4 2.0
    conv.ovf.i1
    ldarg.3
    sub
    starg.s 3
    ldarg.2
    ldc.r4 7.0
    ckfinite
    ldc.r4 65536.0
    rem
    call float32 [System.Runtime]System.Math::Abs(float32)
    conv.u2
    beq.s IL_00ea
  IL_00ea:
    ldc.i4.0
    switch (IL_00f4)
  IL_00f4:
    ldarg.2
    ldarg.0
    conv.r8
    call int64 Program::M1(float64)
    conv.i4
    xor
    ldarg.1
    conv.r8
    call int64 Program::M1(float64)
    conv.i4
    add
    ldarg.2
    xor
    ldarg.3
    add
    ldloc.1
    conv.r8
    call int64 Program::M1(float64)
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, int32, int32, float64, float64, int32) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.3
      conv.r4
      ldarg.s 4
      conv.r4
      ldarg.1
      ldarg.2
      call int32 Program::M5(float32, float32, int32, int32)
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
    ldc.i4.6
    ldc.i4.4
    ldc.i4.6
    ldc.r8 7.0
    ldc.r8 6.0
    ldc.i4.4
    call void Program::Test(int32, int32, int32, float64, float64, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i4.3
    ldc.i4.1
    ldc.i4.1
    ldc.r8 4.0
    ldc.r8 5.0
    ldc.i4.5
    call void Program::Test(int32, int32, int32, float64, float64, int32)
    ldc.i4.4
    ldc.i4.5
    ldc.i4.6
    ldc.r8 7.0
    ldc.r8 6.0
    ldc.i4.1
    call void Program::Test(int32, int32, int32, float64, float64, int32)
    ldc.i4.5
    ldc.i4.0
    ldc.i4.0
    ldc.r8 -1.0
    ldc.r8 -715827882.6666666
    ldc.i4.4
    call void Program::Test(int32, int32, int32, float64, float64, int32)
    ldc.i4.s 100
    ret
  }
}
