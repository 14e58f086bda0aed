// A seed with shapes of the family 'calls'.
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

  .method public static int32 M7(int32, int32, float32, float32, int32) noinlining {
    .maxstack 9
    ldarg.3
    ldc.r4 1.75
    mul
    dup
    cgt.un
    ldarg.2
    ldarg.s 4
    ldarg.0
    ldarg.0
    ldc.r4 471333470.0
    ldarg.2
    rem
    ckfinite
    ldc.r4 2147483600.0
    rem
    conv.i4
    ldarg.s 4
    ldarg.1
    ldarg.1
    call int32 Program::M13(int32)
    call int32 Program::M10(int32)
    call void Program::M8(int32, float32, int32, int32, int32, int32, int32, int32, int32)
    ldarg.1
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    conv.r8
    call int64 Program::M5(float64)
    conv.i4
    xor
    ldarg.3
    conv.r8
    call int64 Program::M5(float64)
    conv.i4
    add
    ldarg.s 4
    add
    ret
  }

  .method public static void M8(int32, float32, int32, int32, int32, int32, int32, int32, int32) {
    ldarg.1
    conv.r8
    call int64 Program::M5(float64)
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
    ret
  }

  .method public static int32 M9(float32, int32, int32, float32) aggressiveinlining {
    ldc.i4.1
    starg.s 2
    ldc.i4.m1
    ldarg.1
    add
    ldarg.3
    conv.r8
    call int64 Program::M5(float64)
    conv.i4
    add
    ret
  }

  .method public static int32 M10(int32) aggressiveinlining {
    .maxstack 5
    .locals (float32 V_0, float32 V_1)
    ldc.r4 -7.0
    stloc.0
    ldc.r4 756611500.0
    stloc.1
    ldarg.0
    ldc.r4 (00 00 00 80)
    ldarg.0
    ldarg.0
    ldloc.0
    call int32 Program::M9(float32, int32, int32, float32)
    xor
    ldloc.1
    ldarg.0
    ldarg.0
    ldloc.1
    call int32 Program::M9(float32, int32, int32, float32)
    xor
    ldc.r4 0.25
    ldarg.0
    ldarg.0
    ldloc.1
    call int32 Program::M9(float32, int32, int32, float32)
    xor
    ret
  }

  .method public static int32 M11(int32, int32) {
    .maxstack 3
    .locals init (float32 V_0, float32 V_1)
    ldc.r4 0.0
    stloc.0
    ldc.r4 2.0
    stloc.1
    ldarg.1
    call int32 Program::M10(int32)
    pop
    ldarg.1
    call int32 Program::M10(int32)
    pop
    ldarg.1
    call int32 Program::M10(int32)
    pop
    ldarg.1
    call int32 Program::M10(int32)
    pop
    ldloc.0
    ldloc.0
    sub
    ldc.r4 2.0
    ldc.r4 3.4028235e+38
    rem
    div
    conv.r8
    stloc.1
    ldloc.0
    ldloc.1
    sub
    ldloc.0
    ceq
    ldarg.1
    add
    ret
  }

  .method public static int32 M12(int32) aggressiveinlining {
    ldarg.0
    ldarg.0
    ldc.i4.s 33
    call int32 Program::M11(int32, int32)
    add
    ldarg.0
    ldarg.0
    call int32 Program::M11(int32, int32)
    xor
    ldarg.0
    ldarg.0
    call int32 Program::M11(int32, int32)
    add
    ret
  }

  .method public static int32 M13(int32) aggressiveinlining {
    ldc.i4.2
    ldc.i4.4
    call int32 Program::M12(int32)
    xor
    ldarg.0
    call int32 Program::M12(int32)
    xor
    ret
  }

  .method public static void Test(int32, int32, int32, int32, float64, float64) noinlining nooptimization {
    .maxstack 5
    .zeroinit
    .try {
      ldarg.2
      ldarg.3
      ldarg.s 4
      conv.r4
      ldarg.s 5
      conv.r4
      ldarg.2
      call int32 Program::M7(int32, int32, float32, float32, int32)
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
    ldc.i4 -2147483647
    ldc.i4.6
    ldc.i4.1
    ldc.i4.0
    ldc.r8 -2075572404.0
    ldc.r8 0.0
    call void Program::Test(int32, int32, int32, int32, float64, float64)
    ldc.i4.3
    ldc.i4.4
    ldc.i4.4
    ldc.i4.1
    ldc.r8 3.0
    ldc.r8 5.0
    call void Program::Test(int32, int32, int32, int32, float64, float64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i4.1
    ldc.i4.6
    ldc.i4.3
    ldc.i4.7
    ldc.r8 2.0
    ldc.r8 7.0
    call void Program::Test(int32, int32, int32, int32, float64, float64)
    ldc.i4.3
    ldc.i4.6
    ldc.i4.1
    ldc.i4.2
    ldc.r8 3.0
    ldc.r8 6.0
    call void Program::Test(int32, int32, int32, int32, float64, float64)
    ldc.i4.s 33
    ldc.i4.s 74
    ldc.i4.2
    ldc.i4.s 33
    ldc.r8 0.0
    ldc.r8 3.0
    call void Program::Test(int32, int32, int32, int32, float64, float64)
    ldc.i4.s 100
    ret
  }
}
