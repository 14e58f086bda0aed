// A seed with shapes of the family 'aggregates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M2(float64) noinlining nooptimization {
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

  .method public static int64 M4(valuetype R2) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R2::f0
    conv.u8
    add
    ret
  }

  .method public static valuetype R2 M10(int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype R2 V_0)
    ldloca.s 0
    initobj R2
    ldloca.s 0
    ldarg.0
    ldc.i4.s -3
    add
    stfld int32 R2::f0
    ldloc.0
    ret
  }

  .method public static int32 M17(int32, int32, valuetype R2, int32, float64) noinlining {
    .maxstack 4
    .zeroinit
    ldarga.s 2
    ldarga.s 2
    cpobj R2
    ldarga.s 2
    ldarg.2
    stobj R2
    ldarga.s 2
    ldarga.s 2
    ldarga.s 2
    ldfld int32 R2::f0
    newobj instance void R2::.ctor(int32)
    call instance float64 R2::M18(valuetype R2)
    ckfinite
    ldc.r8 4294967296.0
    rem
    call float64 [System.Runtime]System.Math::Abs(float64)
    conv.u4
    stfld int32 R2::f0
    ldarg.s 4
    ldarg.s 4
    ldarg.s 4
    call float64 [System.Runtime]System.Math::FusedMultiplyAdd(float64, float64, float64)
    call float64 [System.Runtime]System.Math::Sqrt(float64)
    call float64 [System.Runtime]System.Math::Sin(float64)
    ldarg.s 4
    call float64 [System.Runtime]System.Math::Sqrt(float64)
    ldarga.s 2
    ldarg.2
    call instance float64 R2::M20(valuetype R2)
    ldarg.s 4
    call float64 [System.Runtime]System.Math::FusedMultiplyAdd(float64, float64, float64)
    cgt.un
    ldarg.0
    xor
    ldarg.1
    add
    ldarg.2
    call int64 Program::M4(valuetype R2)
    conv.i4
    add
    ldarg.3
    xor
    ldarg.s 4
    call int64 Program::M2(float64)
    conv.i4
    xor
    ret
  }

  .method public static void Test(int32, int32, float64, int32, int32, float64, int32, int32) noinlining nooptimization {
    .maxstack 5
    .locals init (valuetype R2 V_0, valuetype R2 V_1)
    ldarg.s 7
    call valuetype R2 Program::M10(int32)
    stloc.1
    .try {
      ldarg.s 4
      ldarg.3
      ldloc.1
      ldarg.s 6
      ldarg.s 5
      call int32 Program::M17(int32, int32, valuetype R2, int32, float64)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0028
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0028
    }
  IL_0028:
    ldloc.1
    call int64 Program::M4(valuetype R2)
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
    ldc.i4.s 10
    ldc.i4.5
    ldc.r8 3.0
    ldc.i4.6
    ldc.i4.6
    ldc.r8 2.0
    ldc.i4.4
    ldc.i4.s 9
    call void Program::Test(int32, int32, float64, int32, int32, float64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.8
    ldc.i4.1
    ldc.r8 2.0
    ldc.i4.6
    ldc.i4.4
    ldc.r8 5.0
    ldc.i4.4
    ldc.i4.s 10
    call void Program::Test(int32, int32, float64, int32, int32, float64, int32, int32)
    ldc.i4.s 14
    ldc.i4.6
    ldc.r8 1.0
    ldc.i4.5
    ldc.i4.2
    ldc.r8 2.0
    ldc.i4.6
    ldc.i4.8
    call void Program::Test(int32, int32, float64, int32, int32, float64, int32, int32)
    ldc.i4.s 13
    ldc.i4 145
    ldc.r8 1.7976931348623157e+308
    ldc.i4.2
    ldc.i4 -2147483648
    ldc.r8 1.0
    ldc.i4.1
    ldc.i4.m1
    call void Program::Test(int32, int32, float64, int32, int32, float64, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed R2 extends [System.Runtime]System.ValueType {
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.0
    ldarg.1
    stfld int32 R2::f0
    ret
  }

  .method public instance float64 M18(valuetype R2) aggressiveinlining {
    .maxstack 2
    .locals (valuetype R2 V_0, int32 V_1)
    ldc.i4.s 18
    stloc.1
    ldarga.s 1
    ldloca.s 0
    initobj R2
    ldloc.0
    stobj R2
    ldarga.s 1
    ldloc.1
    stfld int32 R2::f0
    ldc.r8 3.4028234663852886e+38
    ret
  }

  .method public instance float64 M20(valuetype R2) {
    .maxstack 3
    .locals (float64 V_0, valuetype R2 V_1, valuetype R2 V_2, float64 V_3, int32 V_4)
    ldc.r8 -1.0
    stloc.0
    ldloca.s 2
    initobj R2
    ldloc.2
    stloc.1
    ldc.r8 1.25
    stloc.3
    ldc.i4.4
    stloc.s 4
    ldloc.0
    ldloca.s 1
    ldc.r8 214748364.7
    call instance float64 R2::M21(float64)
    ldloc.0
    call float64 [System.Runtime]System.Math::Min(float64, float64)
    call float64 [System.Runtime]System.Math::Min(float64, float64)
    ldloc.3
    clt
    ldloc.s 4
    sub
    stloc.s 4
    ldloc.0
    ret
  }

  .method public instance float64 M21(float64) noinlining {
    .maxstack 3
    .locals init (valuetype R2 V_0, int32 V_1, valuetype R2 V_2)
    ldc.i4.s 17
    stloc.1
    ldloca.s 0
    ldloc.0
    call instance float64 R2::M22(valuetype R2)
    ldarg.1
    cgt.un
    stloc.1
    ldloca.s 0
    ldloca.s 2
    initobj R2
    ldloca.s 2
    ldloc.1
    stfld int32 R2::f0
    ldloc.2
    ldfld int32 R2::f0
    newobj instance void R2::.ctor(int32)
    stobj R2
    ldarg.1
    ret
  }

  .method public instance float64 M22(valuetype R2) {
    .maxstack 1
    .locals init (float64 V_0)
    ldc.r8 -2147483648.0
    stloc.0
    ldloc.0
    call float64 [System.Runtime]System.Math::Round(float64)
    ret
  }
}
