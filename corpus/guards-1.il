// A seed with shapes of the family 'guards'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M40(int64, int32, int32) noinlining {
    .maxstack 3
    ldarg.1
    ldc.i4.2
    bne.un.s IL_0051
    ldarg.2
    ldc.i4 32763
    ble.s IL_0013
    ldc.i4 32762
    starg.s 2
  IL_0013:
    ldarg.2
    ldc.i4 32763
    blt.s IL_002b
    ldarg.2
    call valuetype S2 Program::M41(int32)
    ldfld int32 S2::f1
    conv.i8
    ldarg.0
    sub
    starg.s 0
  IL_002b:
    ldarg.2
    ldc.i4 32763
    blt.s IL_0051
    ldc.i8 6
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
  IL_0051:
    ldarg.1
    ldc.i4.3
    bgt.un.s IL_006d
    ldc.i4 32769
    call valuetype S4 Program::M42(int32)
    call valuetype S4 Program::M43(valuetype S4)
    call int32 Program::M44(valuetype S4)
    ldarg.1
    sub
    starg.s 1
  IL_006d:
    ldarg.2
    ldc.i4.2
    ble.un.s IL_00b0
    ldarg.1
    ldc.i4.m1
    blt.s IL_0078
    ldc.i4.0
    starg.s 1
  IL_0078:
    ldarg.1
    ldc.i4.m1
    beq.s IL_009c
    ldarg.1
    ldc.i4.0
    bne.un.s IL_0083
    ldc.i4.0
    br.s IL_0084
  IL_0083:
    ldc.i4.1
  IL_0084:
    ldc.i4.0
    ceq
    ldarg.1
    ldc.i4.1
    bne.un.s IL_008e
    ldc.i4.0
    br.s IL_008f
  IL_008e:
    ldc.i4.1
  IL_008f:
    ldc.i4.0
    ceq
    and
    ldc.i4.5
    ldc.i4.s 25
    ceq
    or
    conv.i8
    starg.s 0
  IL_009c:
    ldarg.1
    ldc.i4.s -2
    ble.un.s IL_00b0
    ldarg.2
    call valuetype S4 Program::M45(int32)
    ldfld int32 S4::f0
    ldarg.2
    add
    starg.s 2
  IL_00b0:
    ldarg.2
    ldc.i4.1
    blt.s IL_00c8
    ldc.i4.4
    call valuetype S3 Program::M46(int32)
    call valuetype S3 Program::M47(valuetype S3)
    ldfld int32 S3::f0
    ldarg.1
    add
    starg.s 1
  IL_00c8:
    ldarg.2
    call valuetype S6 Program::M48(int32)
    call valuetype S6 Program::M49(valuetype S6)
    call int32 Program::M50(valuetype S6)
    conv.i8
    ldarg.0
    xor
    ldarg.1
    conv.i8
    add
    ldarg.2
    conv.i8
    add
    ret
  }

  .method public static valuetype S2 M41(int32) noinlining {
    .maxstack 2
    .locals init (valuetype S2 V_0)
    ldloca.s 0
    ldarg.0
    stfld int32 S2::f0
    ldloca.s 0
    ldarg.0
    stfld int32 S2::f1
    ldloc.0
    ret
  }

  .method public static valuetype S4 M42(int32) noinlining {
    .maxstack 2
    .locals (valuetype S4 V_0)
    ldloca.s 0
    initobj S4
    ldloca.s 0
    ldarg.0
    stfld int32 S4::f0
    ldloc.0
    ret
  }

  .method public static valuetype S4 M43(valuetype S4) noinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.m1
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S4::f0
    ldarg.0
    ret
  }

  .method public static int32 M44(valuetype S4) noinlining {
    ldarga.s 0
    ldfld int32 S4::f0
    ret
  }

  .method public static valuetype S4 M45(int32) noinlining {
    .maxstack 2
    .locals init (valuetype S4 V_0)
    ldloca.s 0
    ldarg.0
    stfld int32 S4::f0
    ldloc.0
    ret
  }

  .method public static valuetype S3 M46(int32) aggressiveinlining {
    .maxstack 2
    .locals init (valuetype S3 V_0)
    ldloca.s 0
    initobj S3
    ldloca.s 0
    ldarg.0
    stfld int32 S3::f0
    ldloc.0
    ret
  }

  .method public static valuetype S3 M47(valuetype S3) {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.6
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S3::f2
    ldarg.0
    ret
  }

  .method public static valuetype S6 M48(int32) noinlining {
    .maxstack 2
    .locals init (valuetype S6 V_0)
    ldloca.s 0
    ldstr "held"
    stfld object S6::f0
    ldloc.0
    ret
  }

  .method public static valuetype S6 M49(valuetype S6) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.2
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S6::f1
    ldarg.0
    ret
  }

  .method public static int32 M50(valuetype S6) noinlining {
    ldarga.s 0
    ldfld int32 S6::f1
    ret
  }

  .method public static void Test(int32, int32, int64, int64, int32, int32) noinlining nooptimization {
    .maxstack 3
    .try {
      ldarg.2
      ldarg.s 5
      ldarg.0
      call int64 Program::M40(int64, int32, int32)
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
    ldc.i4.1
    ldc.i4 32774
    ldc.i8 -6454557971430956521
    ldc.i8 7
    ldc.i4.s -2
    ldc.i4.4
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.1
    ldc.i4.4
    ldc.i8 4
    ldc.i8 7
    ldc.i4.1
    ldc.i4.4
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i4.1
    ldc.i4.7
    ldc.i8 5
    ldc.i8 5
    ldc.i4.5
    ldc.i4.2
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.6
    ldc.i4.5
    ldc.i8 4
    ldc.i8 5
    ldc.i4.7
    ldc.i4.3
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.2
    ldc.i4.5
    ldc.i8 27
    ldc.i8 6
    ldc.i4.3
    ldc.i4.2
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S2 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 92
  .field public int32 f0
  .field public int32 f1
}

.class public explicit sealed S3 extends [System.Runtime]System.ValueType {
  .field [40] public int32 f0
  .field [0] public int32 f1
  .field [34] public int32 f2
}

.class public sequential sealed S4 extends [System.Runtime]System.ValueType {
  .field public int32 f0
}

.class public explicit sealed S6 extends [System.Runtime]System.ValueType {
  .field [752] public object f0
  .field [6] public int32 f1
  .field [300] public int32 f2
}
