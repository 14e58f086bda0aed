// A seed with shapes of the family 'aggregates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M5(valuetype R3) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld valuetype R2 R3::f0
    call int64 Program::M6(valuetype R2)
    add
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R3::f1
    conv.u8
    add
    ret
  }

  .method public static int64 M6(valuetype R2) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R2::f0
    conv.u8
    add
    ret
  }

  .method public static valuetype R2 M9(int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype R2 V_0)
    ldloca.s 0
    initobj R2
    ldloca.s 0
    ldarg.0
    ldc.i4.2
    add
    stfld int32 R2::f0
    ldloc.0
    ret
  }

  .method public static object M10(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.3
    and
    brtrue.s IL_0018
    ldarg.0
    call valuetype R2 Program::M9(int32)
    box R2
    br.s IL_001e
  IL_0018:
    ldarg.0
    box int32
  IL_001e:
    ret
  }

  .method public static int64 M12(object) noinlining nooptimization {
    ldarg.0
    brtrue.s IL_000d
    ldc.i8 -1
    ret
  IL_000d:
    ldarg.0
    isinst int32
    brfalse.s IL_001d
    ldarg.0
    unbox.any int32
    conv.u8
    ret
  IL_001d:
    ldc.i8 -2
    ret
  }

  .method public static int32 M13(int32, valuetype R3, valuetype R2, valuetype R3) noinlining {
    .maxstack 4
    .locals init (valuetype R3 V_0, int32 V_1, valuetype R3 V_2, object V_3)
    ldc.i4.m1
    stloc.1
    ldc.i4.s 9
    call object Program::M10(int32)
    stloc.3
    ldloca.s 0
    ldarga.s 3
    ldfld valuetype R2 R3::f0
    stfld valuetype R2 R3::f0
    ldloca.s 0
    ldloc.1
    stfld int32 R3::f1
    ldloc.0
    starg.s 1
    ldloca.s 2
    initobj R3
    ldloca.s 2
    ldarg.3
    ldfld valuetype R2 R3::f0
    stfld valuetype R2 R3::f0
    ldloc.2
    starg.s 3
    ldarga.s 1
    ldarg.2
    stfld valuetype R2 R3::f0
    ldloc.3
    stloc.3
    ldarg.3
    ldfld valuetype R2 R3::f0
    starg.s 2
    ldarga.s 1
    ldflda int32 R3::f1
    dup
    ldind.i4
    ldarga.s 3
    ldflda int32 R3::f1
    ldarga.s 2
    ldfld int32 R2::f0
    constrained. int32
    callvirt instance bool class [System.Runtime]System.IEquatable`1<int32>::Equals(!0)
    add
    stind.i4
    ldarga.s 3
    ldflda valuetype R2 R3::f0
    ldfld int32 R2::f0
    ldarg.0
    add
    ldarg.1
    call int64 Program::M5(valuetype R3)
    conv.i4
    add
    ldarg.2
    call int64 Program::M6(valuetype R2)
    conv.i4
    add
    ldloc.1
    add
    ldloc.3
    call int64 Program::M12(object)
    conv.i4
    add
    ret
  }

  .method public static valuetype R3 M22(int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype R3 V_0)
    ldloca.s 0
    initobj R3
    ldloca.s 0
    ldarg.0
    call valuetype R2 Program::M9(int32)
    stfld valuetype R2 R3::f0
    ldloca.s 0
    ldarg.0
    ldc.i4 129
    add
    stfld int32 R3::f1
    ldloc.0
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals init (object V_0, valuetype R3 V_1, valuetype R2 V_2)
    ldarg.0
    call valuetype R3 Program::M22(int32)
    stloc.1
    ldarg.0
    call valuetype R2 Program::M9(int32)
    stloc.2
    .try {
      ldarg.2
      ldloc.1
      ldloc.2
      ldloc.1
      call int32 Program::M13(int32, valuetype R3, valuetype R2, valuetype R3)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_002a
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_002a
    }
  IL_002a:
    ldloc.1
    call int64 Program::M5(valuetype R3)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.2
    call int64 Program::M6(valuetype R2)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.s 14
    ldc.i4.3
    ldc.i4.2
    ldc.i4.7
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 10
    ldc.i4.4
    ldc.i4.6
    ldc.i4.4
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 13
    ldc.i4.7
    ldc.i4.1
    ldc.i4.2
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 11
    ldc.i4.6
    ldc.i4 185
    ldc.i4.5
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed R2 extends [System.Runtime]System.ValueType {
  .field public int32 f0
}

.class public sequential sealed R3 extends [System.Runtime]System.ValueType {
  .field public valuetype R2 f0
  .field public int32 f1
}
