// A seed with shapes of the family 'boxing'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M3(object) noinlining nooptimization {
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

  .method public static object M7(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.3
    and
    brtrue.s IL_0013
    ldarg.0
    box int32
    br.s IL_0019
  IL_0013:
    ldarg.0
    box int32
  IL_0019:
    ret
  }

  .method public static int32 M17(int32, int32, float64, object) noinlining {
    .maxstack 4
    .locals init (valuetype [System.Runtime]System.Nullable`1<int32> V_0,
        float32 V_1, object V_2)
    ldarg.2
    ldarg.2
    ldc.r8 2.0
    div
    sub
    box float64
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    stloc.0
    ldloc.1
    dup
    cgt.un
    conv.r.un
    conv.r4
    ldloc.1
    ldc.r4 0.5
    sub
    ldarg.3
    unbox.any float32
    mul
    sub
    box float32
    starg.s 3
    ldarg.2
    dup
    cgt
    conv.i1
    conv.r4
    ldarg.3
    isinst int32
    brtrue.s IL_0045
    ldarg.0
    br.s IL_004b
  IL_0045:
    ldarg.3
    unbox.any int32
  IL_004b:
    conv.r.un
    conv.r4
    div
    dup
    clt.un
    ldarg.0
    add
    starg.s 0
    ldloc.1
    ckfinite
    ldc.r4 9.223372e+18
    rem
    conv.i8
    ldc.i8 -2048
    and
    conv.r.un
    conv.r8
    ldarg.2
    ldarg.2
    div
    ldarg.0
    conv.i2
    conv.r8
    mul
    sub
    box float64
    castclass valuetype [System.Runtime]System.Nullable`1<int32>
    stloc.2
    ldloc.2
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    stloc.0
    ldarg.3
    box object
    unbox.any float64
    ldc.r8 (00 00 00 00 00 00 00 80)
    add
    starg.s 2
    ldc.r4 32767.0
    ldloc.1
    ldc.r4 2.0
    add
    ldarg.3
    unbox.any native int
    ldc.i8 -2048
    conv.i
    and
    conv.r4
    add
    div
    conv.r8
    call int64 Program::M4(float64)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    ldc.r8 (00 00 00 00 00 00 F8 7F)
    cgt.un
    box int32
    unbox int32
    ldobj int32
    ldarg.0
    xor
    ldarg.1
    xor
    ldarg.2
    call int64 Program::M4(float64)
    conv.i4
    add
    ldloc.1
    conv.r8
    call int64 Program::M4(float64)
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, float64, float64, int32, int32, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 4
    .locals init (object V_0, object V_1,
        valuetype [System.Runtime]System.Nullable`1<int32> V_2)
    ldarg.0
    call object Program::M7(int32)
    stloc.0
    .try {
      ldarg.3
      ldarg.s 4
      ldarg.1
      ldloc.0
      call int32 Program::M17(int32, int32, float64, object)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0024
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0024
    }
  IL_0024:
    ldloc.0
    call int64 Program::M3(object)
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
    .maxstack 9
    .zeroinit
    ldc.i4.s 13
    ldc.r8 7.0
    ldc.r8 5.0
    ldc.i4.2
    ldc.i4.1
    ldc.i4.1
    ldc.i4.1
    ldc.i4.8
    ldc.i8 6
    call void Program::Test(int32, float64, float64, int32, int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 9
    .zeroinit
    ldc.i4.s 13
    ldc.r8 1.0
    ldc.r8 2.0
    ldc.i4.4
    ldc.i4.6
    ldc.i4.6
    ldc.i4.6
    ldc.i4.s 12
    ldc.i8 4
    call void Program::Test(int32, float64, float64, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 12
    ldc.r8 4.0
    ldc.r8 6.0
    ldc.i4.3
    ldc.i4.5
    ldc.i4.7
    ldc.i4.6
    ldc.i4.s 14
    ldc.i8 6
    call void Program::Test(int32, float64, float64, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 13
    ldc.r8 2.0
    ldc.r8 18.0
    ldc.i4.5
    ldc.i4.2
    ldc.i4.4
    ldc.i4.0
    ldc.i4.3
    ldc.i8 1023
    call void Program::Test(int32, float64, float64, int32, int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
