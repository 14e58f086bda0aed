// A seed with shapes of the family 'tailcalls'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M4(float64) noinlining nooptimization {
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

  .method public static int32 M28(float64, float64, float64) noinlining {
    .maxstack 12
    .locals init (int32 V_0)
    ldc.i4.1
    ldc.i4.7
    ldarg.1
    ldarg.2
    ldc.r8 1537507583.0
    ckfinite
    ldc.r8 9.223372036854776e+18
    rem
    conv.i8
    conv.i4
    ldloc.0
    ldloc.0
    ldloc.0
    ldc.r8 -6.0
    call float64 [System.Runtime]System.Math::Atan(float64)
    ckfinite
    ldc.r8 1.8446744073709552e+19
    rem
    call float64 [System.Runtime]System.Math::Abs(float64)
    conv.u
    conv.i4
    ldc.r8 -0.5
    ldarg.0
    call float64 [System.Runtime]System.Math::Abs(float64)
    conv.ovf.u2
    ldc.r8 -0.5
    call float64 Program::M29(int32, int32, float64, float64, int32, int32, int32, int32, int32, float64, int32, float64)
    ldarg.0
    sub
    starg.s 0
    ldarg.2
    ldarg.2
    call float64 [System.Runtime]System.Math::Min(float64, float64)
    ckfinite
    ldc.r8 32768.0
    rem
    conv.i2
    ldarg.0
    call int64 Program::M4(float64)
    conv.i4
    add
    ldarg.1
    call int64 Program::M4(float64)
    conv.i4
    xor
    ldarg.2
    call int64 Program::M4(float64)
    conv.i4
    add
    ldloc.0
    xor
    ret
  }

  .method public static float64 M29(int32, int32, float64, float64, int32, int32, int32, int32, int32, float64, int32, float64) {
    .maxstack 12
    .zeroinit
    ldarg.0
    ldc.i4.0
    ble.s IL_003b
    ldarg.0
    ldc.i4.1
    sub
    ldarg.s 5
    ldarg.s 9
    ldarg.s 11
    call float64 [System.Runtime]System.Math::Round(float64)
    ldarg.s 4
    ldarg.1
    ldarg.s 11
    ldarg.2
    ldc.r8 0.6666666666666666
    call float64 [System.Runtime]System.Math::FusedMultiplyAdd(float64, float64, float64)
    conv.ovf.u2
    ldarg.s 7
    ldarg.s 7
    ldarg.3
    ldarg.s 9
    call float64 [System.Runtime]System.Math::Truncate(float64)
    conv.ovf.i1
    ldarg.2
    call float64 Program::M29(int32, int32, float64, float64, int32, int32, int32, int32, int32, float64, int32, float64)
    ret
  IL_003b:
    ldarg.s 11
    call int64 Program::M4(float64)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 10
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 9
    call int64 Program::M4(float64)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 8
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 7
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 6
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 5
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 4
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    call int64 Program::M4(float64)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 11
    ldarg.2
    call float64 [System.Runtime]System.Math::Min(float64, float64)
    call float64 [System.Runtime]System.Math::Exp(float64)
    ret
  }

  .method public static void Test(float64, int32, int32, int32, int32, float64) noinlining nooptimization {
    .maxstack 3
    .zeroinit
    .try {
      ldarg.0
      ldarg.s 5
      ldarg.0
      call int32 Program::M28(float64, float64, float64)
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
    ldc.r8 1.0
    ldc.i4.6
    ldc.i4.4
    ldc.i4.2
    ldc.i4.6
    ldc.r8 5.0
    call void Program::Test(float64, int32, int32, int32, int32, float64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.r8 7.0
    ldc.i4.7
    ldc.i4.4
    ldc.i4.2
    ldc.i4.3
    ldc.r8 4.0
    call void Program::Test(float64, int32, int32, int32, int32, float64)
    ldc.r8 6.0
    ldc.i4.2
    ldc.i4.3
    ldc.i4.1
    ldc.i4.6
    ldc.r8 4.0
    call void Program::Test(float64, int32, int32, int32, int32, float64)
    ldc.r8 (00 00 00 00 00 00 00 80)
    ldc.i4 -2147483643
    ldc.i4.1
    ldc.i4.6
    ldc.i4.m1
    ldc.r8 0.3
    call void Program::Test(float64, int32, int32, int32, int32, float64)
    ldc.i4.s 100
    ret
  }
}
