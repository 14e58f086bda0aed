// A seed with shapes of the family 'aggregates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M2(valuetype U2) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld native uint U2::f0
    conv.i8
    add
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld native uint U2::f1
    conv.i8
    add
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int16 U2::f2
    conv.u8
    add
    ret
  }

  .method public static int64 M4(valuetype R3) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R3::f0
    conv.u8
    add
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R3::f1
    conv.i8
    add
    ret
  }

  .method public static int64 M5(valuetype R4) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld valuetype R3 R4::f0
    call int64 Program::M4(valuetype R3)
    add
    ret
  }

  .method public static int32 M6(int32, int32, int32, int32) noinlining {
    .maxstack 5
    .locals (valuetype R4 V_0, valuetype U2 V_1, valuetype U2 V_2, valuetype R3 V_3,
        valuetype R3 V_4, valuetype U2 V_5, valuetype U2 V_6, native int V_7)
    ldc.i4.8
    call valuetype R4 Program::M7(int32)
    stloc.0
    ldloca.s 2
    initobj U2
    ldloc.2
    stloc.1
    ldloca.s 4
    initobj R3
    ldloc.s 4
    stloc.3
    ldloca.s 6
    initobj U2
    ldloc.s 6
    stloc.s 5
    ldc.i8 3
    conv.i
    stloc.s 7
    ldloca.s 0
    initobj R4
    ldloca.s 1
    ldloca.s 0
    ldflda valuetype R3 R4::f0
    ldfld int32 R3::f1
    conv.i
    stfld native uint U2::f1
    ldloc.1
    stloc.1
    ldloca.s 0
    ldfld valuetype R3 R4::f0
    pop
    ldarg.0
    pop
    ldloca.s 3
    ldfld int32 R3::f1
    ldarg.2
    switch (IL_007b, IL_0098, IL_0092, IL_007b)
    br.s IL_0098
  IL_007b:
    ldarg.0
    ldloca.s 5
    ldflda native uint U2::f1
    dup
    ldind.i
    ldloc.s 7
    sub
    stind.i
    ldloca.s 0
    ldloc.3
    stfld valuetype R3 R4::f0
    sub
  IL_0092:
    ldc.i4 -2147483647
    sub
  IL_0098:
    pop
    ldloca.s 5
    ldfld native uint U2::f0
    conv.i4
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    xor
    ldloc.0
    call int64 Program::M5(valuetype R4)
    conv.i4
    xor
    ldloc.1
    call int64 Program::M2(valuetype U2)
    conv.i4
    add
    ldloc.s 7
    conv.i4
    xor
    ret
  }

  .method public static valuetype R4 M7(int32) noinlining nooptimization {
    .maxstack 2
    .locals (valuetype R4 V_0)
    ldloca.s 0
    initobj R4
    ldloca.s 0
    ldarg.0
    call valuetype R3 Program::M8(int32)
    stfld valuetype R3 R4::f0
    ldloc.0
    ret
  }

  .method public static valuetype R3 M8(int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype R3 V_0)
    ldloca.s 0
    initobj R3
    ldloca.s 0
    ldarg.0
    ldc.i4.2
    add
    stfld int32 R3::f0
    ldloca.s 0
    ldarg.0
    ldc.i4.m1
    add
    stfld int32 R3::f1
    ldloc.0
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals init (valuetype R3 V_0, valuetype U2 V_1, valuetype R3 V_2)
    .try {
      ldarg.2
      ldarg.3
      ldarg.1
      ldarg.s 4
      call int32 Program::M6(int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001d
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001d
    }
  IL_001d:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.s 11
    ldc.i4.1
    ldc.i4.6
    ldc.i4.1
    ldc.i4.3
    ldc.i4.s 9
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 12
    ldc.i4.7
    ldc.i4.7
    ldc.i4.6
    ldc.i4.2
    ldc.i4.s 9
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 14
    ldc.i4.3
    ldc.i4.6
    ldc.i4.7
    ldc.i4.2
    ldc.i4.s 14
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 10
    ldc.i4.2
    ldc.i4.s -46
    ldc.i4.m1
    ldc.i4 2147483647
    ldc.i4.s 11
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public explicit sealed U2 extends [System.Runtime]System.ValueType {
  .field [0] public native uint f0
  .field [0] public native uint f1
  .field [2] public int16 f2
}

.class public sequential sealed R3 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int32 f1
}

.class public sequential sealed R4 extends [System.Runtime]System.ValueType {
  .field public valuetype R3 f0
}
