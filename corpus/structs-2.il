// A seed with shapes of the family 'structs'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M63(int32, int32) noinlining {
    .maxstack 3
    .locals init (int32 V_0, valuetype S5 V_1, valuetype S6 V_2, valuetype S2 V_3,
        valuetype S6 V_4, int32 V_5, valuetype S4 V_6)
    ldc.i4.0
    stloc.0
  IL_0002:
    ldloca.s 2
    initobj S6
    ldloca.s 2
    ldstr "held"
    stfld object S6::f4
    ldloca.s 2
    ldloc.0
    stfld int32 S6::f3
    ldloca.s 2
    ldfld int32 S6::f0
    starg.s 1
    ldloca.s 1
    ldc.i4.3
    stfld int32 S5::f0
    ldloc.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloca.s 1
    ldfld int32 S5::f0
    ldarg.0
    add
    starg.s 0
    ldc.i4 961885906
    call valuetype S2 Program::M64(int32)
    call valuetype S2 Program::M65(valuetype S2)
    ldfld int32 S2::f0
    ldarg.0
    sub
    starg.s 0
    ldloc.0
    ldc.i4.3
    add
    stloc.0
    ldloc.0
    ldc.i4.1
    blt.s IL_0002
    ldloca.s 3
    initobj S2
    ldloca.s 3
    ldarg.0
    stfld int32 S2::f2
    ldloca.s 4
    ldarg.1
    stfld int32 S6::f3
    ldarg.0
    call valuetype S8 Program::M66(int32)
    call valuetype S8 Program::M67(valuetype S8)
    call valuetype S8 Program::M68(valuetype S8)
    call int32 Program::M69(valuetype S8)
    ldloc.s 5
    add
    stloc.s 5
    ldloca.s 4
    ldfld int32 S6::f3
    ldloc.s 5
    sub
    stloc.s 5
    ldloca.s 6
    initobj S4
    ldloca.s 6
    ldarg.0
    stfld int32 S4::f1
    ldloca.s 6
    ldfld int32 S4::f1
    ldloc.s 5
    add
    stloc.s 5
    ldloca.s 4
    ldfld int32 S6::f0
    ldarg.1
    xor
    starg.s 1
    ldloca.s 3
    ldfld int32 S2::f2
    stloc.s 5
    ldarg.1
    call valuetype S6 Program::M70(int32)
    call valuetype S6 Program::M71(valuetype S6)
    ldfld int32 S6::f0
    ldarg.0
    xor
    ldarg.1
    add
    ldloc.s 5
    xor
    ret
  }

  .method public static valuetype S2 M64(int32) noinlining {
    .maxstack 1
    .locals (valuetype S2 V_0)
    ldloca.s 0
    initobj S2
    ldloc.0
    ret
  }

  .method public static valuetype S2 M65(valuetype S2) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldarga.s 0
    ldloc.0
    stfld int32 S2::f2
    ldarg.0
    ret
  }

  .method public static valuetype S8 M66(int32) aggressiveinlining {
    .maxstack 2
    .locals init (valuetype S8 V_0)
    ldloca.s 0
    ldc.i4.s 107
    stfld int32 S8::f2
    ldloc.0
    ret
  }

  .method public static valuetype S8 M67(valuetype S8) noinlining {
    ldarga.s 0
    ldc.i4.2
    stfld int32 S8::f0
    ldarg.0
    ret
  }

  .method public static valuetype S8 M68(valuetype S8) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.4
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S8::f0
    ldarg.0
    ret
  }

  .method public static int32 M69(valuetype S8) noinlining {
    ldarga.s 0
    ldfld int32 S8::f2
    ret
  }

  .method public static valuetype S6 M70(int32) noinlining {
    .maxstack 2
    .locals (valuetype S6 V_0)
    ldloca.s 0
    initobj S6
    ldloca.s 0
    ldstr "held"
    stfld object S6::f4
    ldloca.s 0
    ldc.i4 1073741823
    stfld int32 S6::f0
    ldloc.0
    ret
  }

  .method public static valuetype S6 M71(valuetype S6) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4 8388607
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S6::f0
    ldarg.0
    ret
  }

  .method public static void Test(int32, int32, int32, int64, int32, int64) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    .try {
      ldarg.0
      ldarg.1
      call int32 Program::M63(int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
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
    ldc.i4.0
    ldc.i4 33554432
    ldc.i4.2
    ldc.i8 0
    ldc.i4.1
    ldc.i8 -1
    call void Program::Test(int32, int32, int32, int64, int32, int64)
    ldc.i4.5
    ldc.i4.3
    ldc.i4.2
    ldc.i8 6
    ldc.i4.3
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int64, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i4.4
    ldc.i4.3
    ldc.i4.4
    ldc.i8 1
    ldc.i4.6
    ldc.i8 4
    call void Program::Test(int32, int32, int32, int64, int32, int64)
    ldc.i4.5
    ldc.i4.6
    ldc.i4.2
    ldc.i8 1
    ldc.i4.5
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int64, int32, int64)
    ldc.i4.6
    ldc.i4 4194303
    ldc.i4.m1
    ldc.i8 -281474976710655
    ldc.i4 -1399114311
    ldc.i8 1073741823
    call void Program::Test(int32, int32, int32, int64, int32, int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S2 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public object f1
  .field public int32 f2
  .field public object f3
}

.class public sequential sealed S4 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int32 f1
  .field public int64 f2
}

.class public sequential sealed S5 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int64 f1
  .field public uint8 f2
}

.class public sequential sealed S6 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int64 f1
  .field public int64 f2
  .field public int32 f3
  .field public object f4
}

.class public sequential sealed S8 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public uint8 f1
  .field public int32 f2
}
