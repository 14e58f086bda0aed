// A seed with shapes of the family 'memory'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64[] M5(int32) noinlining nooptimization {
    .maxstack 4
    .locals (int64[] V_0, int32 V_1)
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.s 15
    and
    newarr int64
    stloc.0
    ldc.i4.0
    stloc.1
  IL_0012:
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    bge.s IL_0027
    ldloc.0
    ldloc.1
    ldloc.1
    ldc.i4.5
    mul
    ldarg.0
    add
    conv.u8
    stelem.i8
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0012
  IL_0027:
    ldloc.0
    ret
  }

  .method public static int32 M11(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64>, int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64>) noinlining {
    .maxstack 4
    .locals init (valuetype [System.Runtime]System.Span`1<int64> V_0)
    ldc.i4.s 11
    call int64[] Program::M5(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int64>::op_Implicit(!0[])
    stloc.0
    ldc.i4.s 64
    ldarg.3
    ldc.i4.s 31
    and
    add
    conv.u
    localloc
    ldc.i4.8
    newobj instance void valuetype [System.Runtime]System.Span`1<int64>::.ctor(void*, int32)
    stloc.0
    ldc.i4.s 12
    conv.u
    localloc
    ldc.i4 129
    ldc.i4.8
    and
    conv.i
    add
    ldind.i4
    ldarg.2
    add
    starg.s 2
    ldc.i4.s 20
    conv.u
    localloc
    dup
    ldarg.0
    stind.i4
    dup
    ldarg.2
    ldc.i4.s 16
    and
    conv.i
    add
    ldarg.3
    stind.i4
    dup
    ldc.i4.7
    conv.i
    add
    ldarg.3
    stind.i4
    ldc.i4.s 12
    conv.i
    add
    ldind.i4
    ldarg.0
    xor
    starg.s 0
    ldarg.3
    ldarg.0
    xor
    ldarg.2
    add
    ldarg.3
    add
    ldarg.s 4
    call int64 Program::M12(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64>)
    conv.i4
    add
    ret
  }

  .method public static int64 M12(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64>) noinlining nooptimization {
    .maxstack 3
    .zeroinit
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<float64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    call int64 Program::M14(float64)
    add
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<float64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    call int64 Program::M14(float64)
    add
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.2
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<float64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    call int64 Program::M14(float64)
    add
    ldc.i8 31
    mul
    ldarg.0
    ldc.i4.3
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::GetElement<float64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    call int64 Program::M14(float64)
    add
    ret
  }

  .method public static int64 M14(float64) noinlining nooptimization {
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

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 5
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64> V_1)
    ldarg.s 5
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64> Program::M20(int32)
    stloc.1
    .try {
      ldarg.s 4
      ldloc.1
      ldarg.1
      ldarg.2
      ldloc.1
      call int32 Program::M11(int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64>, int32, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64>)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0026
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0026
    }
  IL_0026:
    ldloc.1
    call int64 Program::M12(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64> M20(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    mul
    conv.r8
    ldarg.0
    ldc.i4.5
    mul
    conv.r8
    ldarg.0
    ldc.i4.1
    mul
    conv.r8
    ldarg.0
    ldc.i4.s 127
    mul
    conv.r8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<float64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256::Create(float64, float64, float64, float64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.s 15
    ldc.i4.6
    ldc.i4.1
    ldc.i4.5
    ldc.i4.6
    ldc.i4.8
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 12
    ldc.i4.2
    ldc.i4.7
    ldc.i4.7
    ldc.i4.4
    ldc.i4.s 12
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 14
    ldc.i4.7
    ldc.i4.6
    ldc.i4.6
    ldc.i4.6
    ldc.i4.8
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.7
    ldc.i4 129
    ldc.i4 2146743623
    ldc.i4.5
    ldc.i4.s 32
    ldc.i4.s 13
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
