// A seed with shapes of the family 'generics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M139(int32, int32, int32) noinlining {
    .maxstack 3
    .locals init (valuetype S46 V_0, valuetype S12 V_1, valuetype S12 V_2,
        valuetype G47`1<uint8> V_3, valuetype S10 V_4)
    ldarg.0
    call valuetype S45 Program::M140(int32)
    call valuetype S45 Program::M141(valuetype S45)
    call valuetype S45 Program::M142(valuetype S45)
    call int32 Program::M143(valuetype S45)
    starg.s 0
    ldloca.s 0
    ldarg.1
    stfld int32 S46::f0
    ldloca.s 0
    ldfld int32 S46::f0
    starg.s 0
    ldarg.2
    call valuetype S4 Program::M144(int32)
    call valuetype S4 Program::M145(valuetype S4)
    ldfld int32 S4::f0
    starg.s 1
    ldloca.s 1
    ldarg.2
    stfld int32 S12::f0
    ldloc.1
    stloc.2
    ldloca.s 2
    ldfld int32 S12::f0
    starg.s 2
    ldloca.s 3
    initobj valuetype G47`1<uint8>
    ldloca.s 3
    ldc.i4.4
    call instance int32 valuetype G47`1<uint8>::M146(int32)
    starg.s 1
    ldloca.s 4
    call void Program::M151(valuetype S10&)
    ldloca.s 4
    ldfld int32 S10::f0
    ldarg.1
    add
    starg.s 1
    ldarg.2
    call valuetype S13 Program::M152(int32)
    call valuetype S13 Program::M153(valuetype S13)
    call int32 Program::M154(valuetype S13)
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    call valuetype S12 Program::M155(int32)
    call valuetype S12 Program::M156(valuetype S12)
    ldfld int32 S12::f0
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    add
    ret
  }

  .method public static valuetype S45 M140(int32) {
    .maxstack 2
    .locals init (valuetype S45 V_0)
    ldloca.s 0
    initobj S45
    ldloca.s 0
    ldstr "held"
    stfld object S45::f3
    ldloc.0
    ret
  }

  .method public static valuetype S45 M141(valuetype S45) noinlining {
    ldarga.s 0
    ldc.i4 2147483647
    stfld int32 S45::f0
    ldarg.0
    ret
  }

  .method public static valuetype S45 M142(valuetype S45) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S45::f0
    ldarg.0
    ret
  }

  .method public static int32 M143(valuetype S45) aggressiveinlining {
    ldarga.s 0
    ldfld int32 S45::f0
    ret
  }

  .method public static valuetype S4 M144(int32) {
    .maxstack 2
    .locals init (valuetype S4 V_0)
    ldloca.s 0
    ldarg.0
    stfld int32 S4::f0
    ldloc.0
    ret
  }

  .method public static valuetype S4 M145(valuetype S4) {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.s -31
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S4::f0
    ldarg.0
    ret
  }

  .method public static valuetype S8 M147(int32) {
    .maxstack 2
    .locals init (valuetype S8 V_0)
    ldloca.s 0
    ldc.i4.s -19
    stfld int32 S8::f0
    ldloca.s 0
    ldarg.0
    stfld int32 S8::f1
    ldloca.s 0
    ldc.i4.7
    stfld int32 S8::f2
    ldloca.s 0
    ldc.i4.7
    stfld int32 S8::f3
    ldloc.0
    ret
  }

  .method public static valuetype S8 M148(valuetype S8) noinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.1
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S8::f2
    ldarg.0
    ret
  }

  .method public static valuetype S8 M149(valuetype S8) noinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.s -9
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S8::f0
    ldarg.0
    ret
  }

  .method public static int32 M150(valuetype S8) noinlining {
    ldarga.s 0
    ldfld int32 S8::f1
    ret
  }

  .method public static void M151(valuetype S10&) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.1
    stloc.0
    ldarg.0
    ldloc.0
    stfld int32 S10::f0
    ret
  }

  .method public static valuetype S13 M152(int32) {
    .maxstack 2
    .locals init (valuetype S13 V_0)
    ldloca.s 0
    initobj S13
    ldloca.s 0
    ldarg.0
    stfld int32 S13::f0
    ldloc.0
    ret
  }

  .method public static valuetype S13 M153(valuetype S13) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S13::f2
    ldarg.0
    ret
  }

  .method public static int32 M154(valuetype S13) {
    ldarga.s 0
    ldfld int32 S13::f0
    ret
  }

  .method public static valuetype S12 M155(int32) noinlining {
    .maxstack 1
    .locals (valuetype S12 V_0)
    ldloca.s 0
    initobj S12
    ldloc.0
    ret
  }

  .method public static valuetype S12 M156(valuetype S12) noinlining {
    ldarga.s 0
    ldc.i4.1
    stfld int32 S12::f1
    ldarg.0
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .try {
      ldarg.3
      ldarg.0
      ldarg.1
      call int32 Program::M139(int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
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
    ldc.i4 -2147483647
    ldc.i4.2
    ldc.i4.s -8
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.5
    ldc.i4.3
    ldc.i4.2
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.4
    ldc.i4.3
    ldc.i4.7
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.6
    ldc.i4.4
    ldc.i4.4
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4 -827943481
    ldc.i4 -2147483647
    ldc.i4.3
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S4 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 3157
  .field public int32 f0
}

.class public explicit sealed S8 extends [System.Runtime]System.ValueType {
  .field [344] public int32 f0
  .field [286] public int32 f1
  .field [206] public int32 f2
  .field [74] public int32 f3
}

.class public sequential sealed S10 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 51
  .field public int32 f0
}

.class public sequential sealed S12 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int32 f1
  .field public uint8 f2
}

.class public explicit sealed S13 extends [System.Runtime]System.ValueType {
  .field [576] public int32 f0
  .field [44] public int32 f1
  .field [8] public int32 f2
  .field [12] public int32 f3
}

.class public sequential sealed S45 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public uint8 f1
  .field public uint8 f2
  .field public object f3
}

.class public sequential sealed S46 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 21300
  .field public int32 f0
}

.class public sequential sealed G47`1<T0> extends [System.Runtime]System.ValueType {
  .method public instance int32 M146(int32) aggressiveinlining {
    .maxstack 3
    .locals init (valuetype G47`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>> V_0,
        int32 V_1)
    ldarg.1
    brfalse.s IL_002c
    ldloca.s 0
    initobj valuetype G47`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>
    ldloca.s 0
    ldarg.1
    ldc.i4.1
    sub
    call instance int32 valuetype G47`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::M146(int32)
    ldloc.1
    call valuetype S8 Program::M147(int32)
    call valuetype S8 Program::M148(valuetype S8)
    call valuetype S8 Program::M149(valuetype S8)
    call int32 Program::M150(valuetype S8)
    add
    ret
  IL_002c:
    ldc.i4.s 44
    ret
  }
}
