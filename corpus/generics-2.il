// A seed with shapes of the family 'generics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int32 M37(int64, int32, int32, int32, int32, int32, int32, int32) noinlining {
    ldc.i4.1
    ldsfld int32 Program::Zero
    add
    newobj instance void valuetype G35`1<object>::.ctor(int32)
    ldfld int32 valuetype G35`1<object>::f0
    ldarg.s 5
    add
    starg.s 5
    ldarg.s 4
    ldarg.0
    conv.i4
    add
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    add
    ldarg.s 4
    xor
    ldarg.s 5
    add
    ldarg.s 6
    xor
    ldarg.s 7
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64) noinlining nooptimization {
    .zeroinit
    .try {
      ldarg.s 4
      ldarg.2
      ldarg.3
      ldarg.0
      ldarg.1
      ldarg.2
      ldarg.3
      ldarg.0
      call int32 Program::M37(int64, int32, int32, int32, int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0021
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0021
    }
  IL_0021:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.1
    ldc.i4.5
    ldc.i4.1
    ldc.i4.7
    ldc.i8 -16385
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.4
    ldc.i4.4
    ldc.i4.1
    ldc.i4.7
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 5
    .zeroinit
    ldc.i4.4
    ldc.i4.2
    ldc.i4.3
    ldc.i4.6
    ldc.i8 7
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.7
    ldc.i4.4
    ldc.i4.1
    ldc.i4.2
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.1
    ldc.i4 65536
    ldc.i4.s 65
    ldc.i4 65530
    ldc.i8 4294967296
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed G35`1<T0> extends [System.Runtime]System.ValueType {
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0017
    ldarg.0
    ldarg.1
    ldc.i4.1
    sub
    newobj instance void valuetype G36`1<!0[]>::.ctor(int32)
    ldfld int32 valuetype G36`1<!0[]>::f0
    stfld int32 valuetype G35`1<!0>::f0
    ret
  IL_0017:
    ldarg.0
    ldc.i4.s 14
    stfld int32 valuetype G35`1<!0>::f0
    ret
  }
}

.class public sequential sealed G36`1<T0> extends [System.Runtime]System.ValueType {
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0024
    ldarg.0
    ldarg.1
    ldc.i4.1
    sub
    newobj instance void valuetype G37`1<!0[]>::.ctor(int32)
    ldfld int32 valuetype G37`1<!0[]>::f0
    ldc.i4.0
    ldsfld int32 Program::Zero
    add
    call int32 class G39`1<int32>::M42(int32)
    add
    stfld int32 valuetype G36`1<!0>::f0
    ret
  IL_0024:
    ldarg.0
    ldc.i4.s 32
    stfld int32 valuetype G36`1<!0>::f0
    ret
  }
}

.class public sequential sealed G37`1<T0> extends [System.Runtime]System.ValueType {
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0017
    ldarg.0
    ldarg.1
    ldc.i4.1
    sub
    newobj instance void valuetype G38`1<!0[]>::.ctor(int32)
    ldfld int32 valuetype G38`1<!0[]>::f0
    stfld int32 valuetype G37`1<!0>::f0
    ret
  IL_0017:
    ldarg.0
    ldc.i4.s 9
    stfld int32 valuetype G37`1<!0>::f0
    ret
  }
}

.class public sequential sealed G38`1<T0> extends [System.Runtime]System.ValueType {
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0017
    ldarg.0
    ldarg.1
    ldc.i4.1
    sub
    newobj instance void valuetype G35`1<!0[]>::.ctor(int32)
    ldfld int32 valuetype G35`1<!0[]>::f0
    stfld int32 valuetype G38`1<!0>::f0
    ret
  IL_0017:
    ldarg.0
    ldc.i4.s 49
    stfld int32 valuetype G38`1<!0>::f0
    ret
  }
}

.class public G39`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M42(int32) aggressiveinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.3
    stloc.0
    ldarg.0
    brfalse.s IL_0010
    ldarg.0
    ldc.i4.1
    sub
    call int32 class G40`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::M43(int32)
    ldloc.0
    add
    ret
  IL_0010:
    ldc.i4.s 87
    ret
  }
}

.class public G40`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M43(int32) aggressiveinlining {
    .maxstack 3
    .locals init (!0 V_0)
    ldarg.0
    brfalse.s IL_001e
    ldarg.0
    ldc.i4.1
    sub
    call int32 class G41`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::M44(int32)
    ldloca.s 0
    initobj !0
    ldloc.0
    box !0
    ldnull
    cgt.un
    add
    ret
  IL_001e:
    ldc.i4.s 63
    ret
  }
}

.class public G41`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M44(int32) aggressiveinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.4
    stloc.0
    ldarg.0
    brfalse.s IL_0010
    ldarg.0
    ldc.i4.1
    sub
    call int32 class G39`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::M42(int32)
    ldloc.0
    add
    ret
  IL_0010:
    ldc.i4.s 100
    ret
  }
}
