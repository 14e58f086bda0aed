// A seed with shapes of the family 'floats'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M5(float64) noinlining nooptimization {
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

  .method public static int32 M18(int32, int32, int32, int32) noinlining {
    .maxstack 4
    .locals init (int32 V_0, int32 V_1, float32 V_2, float64 V_3, float32 V_4,
        int32 V_5, int32 V_6, int32 V_7)
    ldc.r4 3.4028235e+38
    stloc.2
    ldc.i4.s 11
    stloc.1
    ldc.i4.s 19
    stloc.0
    br.s IL_0052
  IL_000e:
    ldloc.1
    ldc.i4.1
    sub
    stloc.1
    ldloc.1
    ldc.i4.0
    blt.s IL_0056
    ldc.r4 1.0
    ckfinite
    ldc.r4 128.0
    rem
    conv.i1
    conv.i8
    ldc.i8 -2048
    and
    conv.r.un
    conv.r8
    stloc.2
    ldloc.2
    ldc.r4 -1.0
    call float32 [System.Runtime]System.MathF::Max(float32, float32)
    ldloc.2
    ldloc.3
    ldloc.2
    call float32 [System.Runtime]System.MathF::FusedMultiplyAdd(float32, float32, float32)
    call float32 [System.Runtime]System.MathF::Max(float32, float32)
    ldloc.s 4
    add
    stloc.s 4
    ldloc.0
    ldc.i4.4
    add
    stloc.0
  IL_0052:
    ldloc.0
    ldarg.0
    blt.s IL_000e
  IL_0056:
    ldloc.3
    call float32 [System.Runtime]System.MathF::Floor(float32)
    ckfinite
    call int32 [System.Runtime]System.BitConverter::SingleToInt32Bits(float32)
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    ldc.r4 9.0
    call float32 [System.Runtime]System.MathF::Max(float32, float32)
    ckfinite
    ldc.r4 32768.0
    rem
    conv.i2
    ldarg.1
    xor
    starg.s 1
    ldc.i4.0
    stloc.s 5
  IL_0092:
    ldloc.3
    conv.ovf.u2
    starg.s 2
    ldloc.s 4
    ldloc.3
    call float32 [System.Runtime]System.MathF::Max(float32, float32)
    call float32 [System.Runtime]System.MathF::Tanh(float32)
    ldloc.2
    add
    stloc.2
    ldloc.3
    ckfinite
    ldc.r8 65536.0
    rem
    call float64 [System.Runtime]System.Math::Abs(float64)
    conv.u2
    conv.r.un
    conv.r8
    ldloc.3
    sub
    stloc.3
    ldloc.s 5
    ldc.i4.1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.4
    ble.s IL_0092
    ldc.i4.s 11
    stloc.s 7
    ldarg.1
    stloc.s 6
    br.s IL_0123
  IL_00d1:
    ldloc.s 7
    ldc.i4.m1
    add
    stloc.s 7
    ldloc.s 7
    ldc.i4.0
    blt.s IL_0128
    ldloc.3
    ldloc.3
    call float64 [System.Runtime]System.Math::Ceiling(float64)
    call float64 [System.Runtime]System.Math::Min(float64, float64)
    call int64 Program::M5(float64)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    ldc.r8 0.0
    ldloc.3
    call float64 [System.Runtime]System.Math::FusedMultiplyAdd(float64, float64, float64)
    ckfinite
    call int64 [System.Runtime]System.BitConverter::DoubleToInt64Bits(float64)
    conv.i4
    ldarg.3
    add
    starg.s 3
    ldloc.s 6
    ldc.i4.1
    sub
    stloc.s 6
  IL_0123:
    ldc.i4.0
    ldloc.s 6
    blt.s IL_00d1
  IL_0128:
    ldloc.s 4
    ldloc.s 4
    ldc.r4 109022970.0
    call float32 [System.Runtime]System.MathF::FusedMultiplyAdd(float32, float32, float32)
    conv.ovf.u2
    ldarg.0
    xor
    ldarg.1
    add
    ldarg.2
    xor
    ldarg.3
    add
    ldloc.2
    conv.r8
    call int64 Program::M5(float64)
    conv.i4
    add
    ldloc.3
    call int64 Program::M5(float64)
    conv.i4
    add
    ldloc.s 4
    conv.r8
    call int64 Program::M5(float64)
    conv.i4
    xor
    ret
  }

  .method public static void Test(float64, int32, int32, float64, int32, int32) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.2
      ldarg.s 5
      ldarg.s 4
      ldarg.1
      call int32 Program::M18(int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001e
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001e
    }
  IL_001e:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.r8 3.0
    ldc.i4.6
    ldc.i4.5
    ldc.r8 3.0
    ldc.i4.5
    ldc.i4.7
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.r8 3.0
    ldc.i4.6
    ldc.i4.5
    ldc.r8 2.0
    ldc.i4.1
    ldc.i4.1
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ldc.r8 4.0
    ldc.i4.6
    ldc.i4.6
    ldc.r8 6.0
    ldc.i4.2
    ldc.i4.4
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ldc.r8 -696648154.6666666
    ldc.i4.s 19
    ldc.i4.0
    ldc.r8 127.0
    ldc.i4.s 18
    ldc.i4.4
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ldc.i4.s 100
    ret
  }
}
