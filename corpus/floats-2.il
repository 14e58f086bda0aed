// A seed with shapes of the family 'floats'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M20(float64) noinlining nooptimization {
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

  .method public static int64 M34(float64, float32, int32, float32, int32, int32, int32, float64) noinlining {
    .maxstack 2
    ldarg.s 7
    call float64 [System.Runtime]System.Math::Cos(float64)
    ckfinite
    ldc.r8 1.8446744073709552e+19
    rem
    call float64 [System.Runtime]System.Math::Abs(float64)
    conv.u8
    conv.i4
    call void Program::M35(int32)
    ldc.i8 7
    ldarg.0
    call int64 Program::M20(float64)
    add
    ldarg.1
    conv.r8
    call int64 Program::M20(float64)
    xor
    ldarg.2
    conv.u8
    add
    ldarg.3
    conv.r8
    call int64 Program::M20(float64)
    xor
    ldarg.s 4
    conv.i8
    add
    ldarg.s 5
    conv.i8
    xor
    ldarg.s 6
    conv.i8
    add
    ldarg.s 7
    call int64 Program::M20(float64)
    add
    ret
  }

  .method public static void M35(int32) aggressiveinlining {
    .maxstack 3
    .locals init (float32 V_0, int64 V_1)
    ldloc.0
    call float32 [System.Runtime]System.MathF::Truncate(float32)
    ldc.r4 10923.0
    ldloc.0
    call float32 [System.Runtime]System.MathF::Min(float32, float32)
    ceq
    conv.u8
    ldc.i8 87
    blt.s IL_0025
    ldarg.0
    call void Program::M36(int32)
  IL_0025:
    ldarg.0
    call void Program::M36(int32)
    ldloc.1
    ldloc.1
    and
    brtrue.s IL_0045
    ldloc.0
    ldloc.0
    call float32 [System.Runtime]System.MathF::Min(float32, float32)
    ckfinite
    ldc.r4 9.223372e+18
    rem
    conv.i8
    conv.i4
    call void Program::M38(int32)
  IL_0045:
    ldc.r4 -1638631700.0
    call float32 [System.Runtime]System.MathF::Round(float32)
    conv.ovf.i4
    call void Program::M40(int32)
    ret
  }

  .method public static void M36(int32) noinlining nooptimization {
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void M38(int32) aggressiveinlining {
    .maxstack 2
    .locals (float64 V_0)
    ldc.r8 3.5
    stloc.0
    ldc.i4 32767
    call void Program::M39(int32)
    ldloc.0
    ldc.r8 (00 00 00 00 00 00 00 80)
    bge.un.s IL_0026
    ldarg.0
    call void Program::M39(int32)
  IL_0026:
    ldarg.0
    brtrue.s IL_002f
    ldarg.0
    call void Program::M39(int32)
  IL_002f:
    ldarg.0
    call void Program::M39(int32)
    ret
  }

  .method public static void M39(int32) noinlining nooptimization {
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void M40(int32) aggressiveinlining {
    .maxstack 4
    .locals (float32 V_0, int64 V_1)
    ldc.r4 1.6666666
    stloc.0
    ldc.i8 32768
    stloc.1
    ldc.i4.s 72
    call void Program::M41(int32)
    ldloc.0
    ldc.r4 1.0
    ldloc.0
    ldloc.0
    call float32 [System.Runtime]System.MathF::FusedMultiplyAdd(float32, float32, float32)
    call float32 [System.Runtime]System.MathF::Floor(float32)
    ble.s IL_0031
    ldarg.0
    call void Program::M41(int32)
  IL_0031:
    ldloc.1
    ldc.i8 3
    ble.s IL_0043
    ldarg.0
    call void Program::M41(int32)
  IL_0043:
    ret
  }

  .method public static void M41(int32) noinlining nooptimization {
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void Test(int32, int64, int64, int32, float64, float64, int32, int32) noinlining nooptimization {
    .zeroinit
    .try {
      ldarg.s 5
      ldarg.s 4
      conv.r4
      ldarg.3
      ldarg.s 4
      conv.r4
      ldarg.s 6
      ldarg.s 7
      ldarg.3
      ldarg.s 4
      call int64 Program::M34(float64, float32, int32, float32, int32, int32, int32, float64)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0028
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0028
    }
  IL_0028:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.6
    ldc.i8 4
    ldc.i8 1
    ldc.i4.3
    ldc.r8 2.0
    ldc.r8 1.0
    ldc.i4.3
    ldc.i4.4
    call void Program::Test(int32, int64, int64, int32, float64, float64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .zeroinit
    ldc.i4.3
    ldc.i8 4
    ldc.i8 7
    ldc.i4.2
    ldc.r8 6.0
    ldc.r8 6.0
    ldc.i4.2
    ldc.i4.2
    call void Program::Test(int32, int64, int64, int32, float64, float64, int32, int32)
    ldc.i4.1
    ldc.i8 3
    ldc.i8 2
    ldc.i4.1
    ldc.r8 7.0
    ldc.r8 3.0
    ldc.i4.3
    ldc.i4.3
    call void Program::Test(int32, int64, int64, int32, float64, float64, int32, int32)
    ldc.i4 32768
    ldc.i8 238
    ldc.i8 32767
    ldc.i4 32769
    ldc.r8 1.6666666666666667
    ldc.r8 10922.333333333334
    ldc.i4.7
    ldc.i4.4
    call void Program::Test(int32, int64, int64, int32, float64, float64, int32, int32)
    ldc.i4.s 100
    ret
  }
}
