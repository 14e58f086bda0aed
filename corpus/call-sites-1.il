// A seed with shapes of the family 'call-sites'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M138(int32, int32, int32) noinlining {
    ldarg.2
    call valuetype S12`1<valuetype S11> Program::M139(int32)
    call valuetype S12`1<valuetype S11> Program::M140(valuetype S12`1<valuetype S11>)
    call valuetype S12`1<valuetype S11> Program::M141(valuetype S12`1<valuetype S11>)
    call int32 Program::M142(valuetype S12`1<valuetype S11>)
    ldarg.1
    xor
    starg.s 1
    call int32 Program::M143()
    starg.s 1
    ldarg.0
    call valuetype S9 Program::M144(int32)
    call valuetype S9 Program::M145(valuetype S9)
    call valuetype S9 Program::M146(valuetype S9)
    ldfld int32 S9::f0
    starg.s 1
    ldc.i4.0
    ldarg.0
    add
    ldarg.1
    xor
    ldarg.2
    xor
    ret
  }

  .method public static valuetype S12`1<valuetype S11> M139(int32) noinlining {
    .maxstack 1
    .locals init (valuetype S12`1<valuetype S11> V_0)
    ldloc.0
    ret
  }

  .method public static valuetype S12`1<valuetype S11> M140(valuetype S12`1<valuetype S11>) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldflda !0 valuetype S12`1<valuetype S11>::f2
    ldloc.0
    stfld int32 S11::f1
    ldarg.0
    ret
  }

  .method public static valuetype S12`1<valuetype S11> M141(valuetype S12`1<valuetype S11>) noinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4 -2147483647
    stloc.0
    ldarga.s 0
    ldflda !0 valuetype S12`1<valuetype S11>::f2
    ldloc.0
    stfld int32 S11::f1
    ldarg.0
    ret
  }

  .method public static int32 M142(valuetype S12`1<valuetype S11>) {
    ldarga.s 0
    ldflda !0 valuetype S12`1<valuetype S11>::f2
    ldfld int32 S11::f1
    ret
  }

  .method public static int32 M143() {
    .maxstack 2
    .locals init (valuetype S13 V_0, int32 V_1)
    ldloca.s 0
    initobj S13
    ldloca.s 0
    ldloc.1
    stfld int32 S13::f1
    ldloca.s 0
    ldfld int32 S13::f1
    ret
  }

  .method public static valuetype S9 M144(int32) noinlining {
    .maxstack 2
    .locals (valuetype S9 V_0, int32 V_1)
    ldc.i4.0
    stloc.1
    ldloca.s 0
    initobj S9
    ldloca.s 0
    ldloc.1
    stfld int32 S9::f2
    ldloc.0
    ret
  }

  .method public static valuetype S9 M145(valuetype S9) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S9::f0
    ldarg.0
    ret
  }

  .method public static valuetype S9 M146(valuetype S9) noinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.1
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S9::f0
    ldarg.0
    ret
  }

  .method public static void Test(int32, int32, int64, int32, int32) noinlining nooptimization {
    .maxstack 3
    .try {
      ldarg.s 4
      ldarg.3
      ldarg.0
      call int32 Program::M138(int32, int32, int32)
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
    ldc.i4.2
    ldc.i8 7
    ldc.i4.7
    ldc.i4.3
    call void Program::Test(int32, int32, int64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.3
    ldc.i4.3
    ldc.i8 3
    ldc.i4.2
    ldc.i4.4
    call void Program::Test(int32, int32, int64, int32, int32)
    ldc.i4.5
    ldc.i4.4
    ldc.i8 4
    ldc.i4.3
    ldc.i4.5
    call void Program::Test(int32, int32, int64, int32, int32)
    ldc.i4.7
    ldc.i4.0
    ldc.i8 174
    ldc.i4.m1
    ldc.i4.2
    call void Program::Test(int32, int32, int64, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S9 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public object f1
  .field public int32 f2
  .field public uint8 f3
  .field public uint8 f4
}

.class public explicit sealed S11 extends [System.Runtime]System.ValueType {
  .field [448] public object f0
  .field [10] public int32 f1
}

.class public sequential sealed S12`1<T0> extends [System.Runtime]System.ValueType {
  .field public !0 f0
  .field public !0 f1
  .field public !0 f2
  .field public !0 f3
  .field public object f4
}

.class public sequential sealed S13 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int32 f1
  .field public uint8 f2
}
