// A seed with shapes of the family 'structs'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M107(int32, int32) noinlining {
    .maxstack 3
    .locals init (int64 V_0)
    ldc.i8 0
    stloc.0
    ldarg.0
    call valuetype S4 Program::M108(int32)
    call valuetype S4 Program::M109(valuetype S4)
    call int32 Program::M110(valuetype S4)
    ldarg.1
    xor
    starg.s 1
    ldarg.0
    call valuetype S13`1<valuetype S2> Program::M111(int32)
    call int32 Program::M112(valuetype S13`1<valuetype S2>)
    ldarg.1
    sub
    starg.s 1
    ldarg.1
    call valuetype S3 Program::M113(int32)
    call valuetype S3 Program::M114(valuetype S3)
    call valuetype S3 Program::M115(valuetype S3)
    call int32 Program::M116(valuetype S3)
    ldarg.1
    add
    starg.s 1
    ldarg.0
    call valuetype S8 Program::M117(int32)
    ldfld int32 S8::f1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i4.0
    starg.s 0
    ldc.i4.1
    call valuetype S11 Program::M118(int32)
    ldfld int32 S11::f0
    conv.u8
    stloc.0
    ldarg.1
    call valuetype S10 Program::M119(int32)
    call valuetype S10 Program::M120(valuetype S10)
    call valuetype S10 Program::M121(valuetype S10)
    ldfld int32 S10::f1
    ldarg.1
    xor
    starg.s 1
    ldc.i4 1005719589
    call valuetype S6 Program::M122(int32)
    ldfld int32 S6::f0
    conv.u8
    ldarg.0
    conv.u8
    add
    ldarg.1
    conv.u8
    add
    ldloc.0
    add
    ret
  }

  .method public static valuetype S4 M108(int32) aggressiveinlining {
    .maxstack 2
    .locals init (valuetype S4 V_0)
    ldloca.s 0
    ldstr "held"
    stfld object S4::f1
    ldloca.s 0
    ldarg.0
    stfld int32 S4::f2
    ldloc.0
    ret
  }

  .method public static valuetype S4 M109(valuetype S4) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S4::f0
    ldarg.0
    ret
  }

  .method public static int32 M110(valuetype S4) {
    ldarga.s 0
    ldfld int32 S4::f0
    ret
  }

  .method public static valuetype S13`1<valuetype S2> M111(int32) noinlining {
    .maxstack 1
    .locals (valuetype S13`1<valuetype S2> V_0)
    ldloca.s 0
    initobj valuetype S13`1<valuetype S2>
    ldloc.0
    ret
  }

  .method public static int32 M112(valuetype S13`1<valuetype S2>) aggressiveinlining {
    ldarga.s 0
    ldflda !0 valuetype S13`1<valuetype S2>::f1
    ldfld int32 S2::f0
    ret
  }

  .method public static valuetype S3 M113(int32) noinlining {
    .maxstack 1
    .locals init (valuetype S3 V_0)
    ldloca.s 0
    initobj S3
    ldloc.0
    ret
  }

  .method public static valuetype S3 M114(valuetype S3) {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S3::f1
    ldarg.0
    ret
  }

  .method public static valuetype S3 M115(valuetype S3) noinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4 129
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S3::f2
    ldarg.0
    ret
  }

  .method public static int32 M116(valuetype S3) {
    ldarga.s 0
    ldfld int32 S3::f1
    ret
  }

  .method public static valuetype S8 M117(int32) {
    .maxstack 1
    .locals (valuetype S8 V_0)
    ldloca.s 0
    initobj S8
    ldloc.0
    ret
  }

  .method public static valuetype S11 M118(int32) noinlining {
    .maxstack 2
    .locals (valuetype S11 V_0)
    ldloca.s 0
    initobj S11
    ldloca.s 0
    ldarg.0
    stfld int32 S11::f0
    ldloc.0
    ret
  }

  .method public static valuetype S10 M119(int32) noinlining {
    .maxstack 2
    .locals init (valuetype S10 V_0)
    ldloca.s 0
    ldarg.0
    stfld int32 S10::f1
    ldloc.0
    ret
  }

  .method public static valuetype S10 M120(valuetype S10) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S10::f2
    ldarg.0
    ret
  }

  .method public static valuetype S10 M121(valuetype S10) noinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.s 124
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S10::f1
    ldarg.0
    ret
  }

  .method public static valuetype S6 M122(int32) noinlining {
    .maxstack 2
    .locals init (valuetype S6 V_0)
    ldloca.s 0
    ldarg.0
    stfld int32 S6::f0
    ldloc.0
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64, int64) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    .try {
      ldarg.0
      ldarg.1
      call int64 Program::M107(int32, int32)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_001a
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001a
    }
  IL_001a:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    .maxstack 6
    .zeroinit
    ldc.i4 128
    ldc.i4 129
    ldc.i4.2
    ldc.i4 129
    ldc.i8 7093341442723450288
    ldc.i8 129
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.3
    ldc.i4.7
    ldc.i4.1
    ldc.i4.3
    ldc.i8 1
    ldc.i8 2
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.i4.5
    ldc.i4.2
    ldc.i4.7
    ldc.i4.6
    ldc.i8 5
    ldc.i8 4
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.5
    ldc.i4.6
    ldc.i4.6
    ldc.i4.4
    ldc.i8 5
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.s -51
    ldc.i4.0
    ldc.i4.3
    ldc.i4 128
    ldc.i8 0
    ldc.i8 -70368744177664
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S2 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 581
  .field public int32 f0
  .field public int32 f1
}

.class public sequential sealed S3 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int32 f1
  .field public int32 f2
}

.class public sequential sealed S4 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public object f1
  .field public int32 f2
}

.class public sequential sealed S6 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 673
  .field public int32 f0
}

.class public explicit sealed S8 extends [System.Runtime]System.ValueType {
  .field [800] public object f0
  .field [474] public int32 f1
}

.class public explicit sealed S10 extends [System.Runtime]System.ValueType {
  .field [288] public int32 f0
  .field [6] public int32 f1
  .field [12] public int32 f2
}

.class public sequential sealed S11 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int32 f1
  .field public int64 f2
  .field public uint8 f3
  .field public int32 f4
}

.class public sequential sealed S13`1<T0> extends [System.Runtime]System.ValueType {
  .field public !0 f0
  .field public !0 f1
  .field public !0 f2
  .field public int32 f3
}
