// A seed with shapes of the family 'structs'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int64 M18(int32, int32, int32) noinlining {
    .maxstack 2
    .locals (valuetype S9 V_0, valuetype S9 V_1, valuetype S11 V_2, valuetype S3 V_3)
    ldloca.s 0
    ldarg.1
    stfld int32 S9::f0
    ldloca.s 0
    ldarg.0
    stfld int32 S9::f1
    ldloca.s 0
    ldarg.2
    stfld int32 S9::f2
    ldloc.0
    stloc.1
    ldloca.s 1
    ldfld int32 S9::f2
    ldarg.2
    xor
    starg.s 2
    ldarg.2
    ldarg.0
    add
    starg.s 0
    call int32 Program::M19()
    starg.s 1
    ldc.i4.s 22
    call valuetype S6 Program::M20(int32)
    call valuetype S6 Program::M21(valuetype S6)
    call valuetype S6 Program::M22(valuetype S6)
    ldfld int32 S6::f0
    ldarg.1
    sub
    starg.s 1
    ldarg.1
    call valuetype S10 Program::M23(int32)
    call valuetype S10 Program::M24(valuetype S10)
    call valuetype S10 Program::M25(valuetype S10)
    call int32 Program::M26(valuetype S10)
    ldarg.1
    xor
    starg.s 1
    ldarg.2
    call valuetype S4 Program::M27(int32)
    call valuetype S4 Program::M28(valuetype S4)
    call valuetype S4 Program::M29(valuetype S4)
    call int32 Program::M30(valuetype S4)
    ldarg.2
    xor
    starg.s 2
    ldloca.s 2
    initobj S11
    ldloca.s 3
    ldarg.2
    stfld int32 S3::f0
    ldloca.s 3
    ldarg.1
    stfld int32 S3::f1
    ldloca.s 3
    ldarg.0
    stfld int32 S3::f2
    ldloca.s 3
    call void Program::M31(valuetype S3&)
    ldloca.s 3
    ldfld int32 S3::f0
    starg.s 1
    ldloca.s 2
    ldarg.0
    stfld int32 S11::f0
    ldsfld int32 Program::Zero
    brfalse.s IL_00c3
    call int32 Program::M32()
    starg.s 2
  IL_00c3:
    ldloca.s 2
    ldfld int32 S11::f0
    starg.s 2
    ldc.i8 -2251799813685247
    ldarg.0
    conv.i8
    add
    ldarg.1
    conv.u8
    xor
    ldarg.2
    conv.i8
    add
    ret
  }

  .method public static int32 M19() {
    .maxstack 2
    .locals init (valuetype S6 V_0)
    ldloca.s 0
    ldstr "held"
    stfld object S6::f1
    ldloca.s 0
    ldfld int32 S6::f0
    ret
  }

  .method public static valuetype S6 M20(int32) noinlining {
    .maxstack 2
    .locals (valuetype S6 V_0)
    ldloca.s 0
    initobj S6
    ldloca.s 0
    ldarg.0
    stfld int32 S6::f0
    ldloc.0
    ret
  }

  .method public static valuetype S6 M21(valuetype S6) {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S6::f0
    ldarg.0
    ret
  }

  .method public static valuetype S6 M22(valuetype S6) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S6::f0
    ldarg.0
    ret
  }

  .method public static valuetype S10 M23(int32) {
    .maxstack 2
    .locals init (valuetype S10 V_0)
    ldloca.s 0
    ldarg.0
    stfld int32 S10::f0
    ldloca.s 0
    ldarg.0
    stfld int32 S10::f1
    ldloc.0
    ret
  }

  .method public static valuetype S10 M24(valuetype S10) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4 -832914889
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S10::f0
    ldarg.0
    ret
  }

  .method public static valuetype S10 M25(valuetype S10) aggressiveinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S10::f0
    ldarg.0
    ret
  }

  .method public static int32 M26(valuetype S10) noinlining {
    ldarga.s 0
    ldfld int32 S10::f0
    ret
  }

  .method public static valuetype S4 M27(int32) noinlining {
    .maxstack 2
    .locals init (valuetype S4 V_0)
    ldloca.s 0
    ldarg.0
    stfld int32 S4::f0
    ldloc.0
    ret
  }

  .method public static valuetype S4 M28(valuetype S4) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.4
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S4::f0
    ldarg.0
    ret
  }

  .method public static valuetype S4 M29(valuetype S4) {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.3
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S4::f0
    ldarg.0
    ret
  }

  .method public static int32 M30(valuetype S4) noinlining {
    ldarga.s 0
    ldfld int32 S4::f0
    ret
  }

  .method public static void M31(valuetype S3&) aggressiveinlining {
    ldarg.0
    ldc.i4.s 32
    stfld int32 S3::f0
    ret
  }

  .method public static int32 M32() aggressiveinlining {
    .maxstack 1
    .locals init (valuetype S10 V_0)
    ldloca.s 0
    initobj S10
    ldloca.s 0
    ldfld int32 S10::f0
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .zeroinit
    .try {
      ldarg.1
      ldarg.2
      ldarg.3
      call int64 Program::M18(int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_001b
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001b
    }
  IL_001b:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.6
    ldc.i4.2
    ldc.i4 -8193
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.2
    ldc.i4.2
    ldc.i4.1
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.4
    ldc.i4.5
    ldc.i4.2
    ldc.i4.5
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.1
    ldc.i4.6
    ldc.i4.1
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4 -392900265
    ldc.i4.s 60
    ldc.i4.m1
    ldc.i4.5
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public explicit sealed S3 extends [System.Runtime]System.ValueType {
  .field [896] public int32 f0
  .field [0] public int32 f1
  .field [510] public int32 f2
}

.class public sequential sealed S4 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 55
  .field public int32 f0
}

.class public sequential sealed S6 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public object f1
}

.class public explicit sealed S9 extends [System.Runtime]System.ValueType {
  .field [65528] public int32 f0
  .field [64246] public int32 f1
  .field [12] public int32 f2
}

.class public sequential sealed S10 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 91
  .field public int32 f0
  .field public int32 f1
}

.class public sequential sealed S11 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public object f1
}
