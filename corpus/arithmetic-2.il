// A seed with shapes of the family 'arithmetic'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32[] M4(int32) noinlining nooptimization {
    .maxstack 4
    .locals init (int32[] V_0, int32 V_1)
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.s 15
    and
    newarr int32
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
    conv.u
    ldloc.1
    ldc.i4.5
    mul
    ldarg.0
    add
    stelem.i4
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0012
  IL_0027:
    ldloc.0
    ret
  }

  .method public static int64 M8(valuetype [System.Runtime]System.Span`1<int32>) noinlining nooptimization {
    ldarga.s 0
    call instance !0[] valuetype [System.Runtime]System.Span`1<int32>::ToArray()
    call int64 Program::M10(int32[])
    ret
  }

  .method public static int64 M10(int32[]) noinlining nooptimization {
    .maxstack 3
    .locals (int64 V_0, int32 V_1)
    ldarg.0
    brtrue.s IL_000d
    ldc.i8 -1
    ret
  IL_000d:
    ldc.i8 1
    stloc.0
    ldc.i4.0
    stloc.1
  IL_0019:
    ldloc.1
    ldarg.0
    ldlen
    conv.i4
    bge.s IL_0036
    ldarg.0
    ldloc.1
    ldelem.i4
    conv.u8
    ldloc.0
    ldc.i8 31
    mul
    add
    stloc.0
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0019
  IL_0036:
    ldloc.0
    ret
  }

  .method public static int32 M13(int32, valuetype [System.Runtime]System.Span`1<int32>, int32, valuetype [System.Runtime]System.Span`1<int32>) noinlining {
    .maxstack 4
    .locals init (valuetype [System.Runtime]System.Span`1<int32> V_0, int32 V_1,
        valuetype [System.Runtime]System.Span`1<int32> V_2,
        valuetype [System.Runtime]System.Span`1<int32> V_3, int32[] V_4)
    ldc.i4.0
    stloc.1
    ldc.i4.2
    newarr int32
    stloc.s 4
    ldarga.s 3
    ldc.i4.1
    ldc.i4.8
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    stloc.0
    ldloca.s 0
    ldarga.s 3
    ldc.i4.1
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32)
    call instance bool valuetype [System.Runtime]System.Span`1<int32>::TryCopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    stloc.1
    ldarga.s 1
    ldc.i4.1
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32)
    stloc.2
    ldloca.s 2
    ldarga.s 3
    ldarg.2
    ldc.i4.8
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    call instance bool valuetype [System.Runtime]System.Span`1<int32>::TryCopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    ldloc.1
    xor
    stloc.1
    ldarg.3
    stloc.3
    ldloca.s 3
    ldloc.s 4
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    call instance bool valuetype [System.Runtime]System.Span`1<int32>::TryCopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    starg.s 2
    ldarga.s 1
    ldarga.s 1
    ldarg.0
    ldarga.s 1
    call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
    rem.un
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldind.i4
    ldc.i4.s 29
    shr.un
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldind.i4
    ldloc.s 4
    ldc.i4.4
    ldelem.i4
    ldc.i4.1
    sub
    add
    ldarg.0
    xor
    starg.s 0
    ldarg.2
    ldc.i4.6
    or
    ldarg.2
    add
    ldc.i4.s 35
    sub
    ldarg.0
    add
    ldarg.2
    xor
    ldloc.1
    xor
    ret
  }

  .method public static void Test(int32, int32, int32, int64, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 4
    .locals (valuetype [System.Runtime]System.Span`1<int32> V_0,
        valuetype [System.Runtime]System.Span`1<int32> V_1)
    ldarg.0
    call int32[] Program::M4(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.0
    ldarg.1
    call int32[] Program::M4(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.1
    .try {
      ldarg.2
      ldloc.1
      ldarg.s 4
      ldloc.0
      call int32 Program::M13(int32, valuetype [System.Runtime]System.Span`1<int32>, int32, valuetype [System.Runtime]System.Span`1<int32>)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0035
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0035
    }
  IL_0035:
    ldloc.0
    call int64 Program::M8(valuetype [System.Runtime]System.Span`1<int32>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.1
    call int64 Program::M8(valuetype [System.Runtime]System.Span`1<int32>)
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
    .zeroinit
    ldc.i4.0
    ldc.i4.s 12
    ldc.i4.s 33
    ldc.i8 1
    ldc.i4.4
    ldc.i4 -1339111613
    ldc.i4.2
    ldc.i8 5621222771003339849
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32, int64)
    ldc.i4.s 12
    ldc.i4.s 15
    ldc.i4.5
    ldc.i8 1
    ldc.i4.6
    ldc.i4.3
    ldc.i4.3
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 11
    ldc.i4.s 10
    ldc.i4.7
    ldc.i8 4
    ldc.i4.5
    ldc.i4.5
    ldc.i4.1
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32, int64)
    ldc.i4.s 15
    ldc.i4.s 14
    ldc.i4.2
    ldc.i8 3
    ldc.i4.2
    ldc.i4.1
    ldc.i4.5
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32, int64)
    ldc.i4.8
    ldc.i4.3
    ldc.i4.1
    ldc.i8 1
    ldc.i4.s 33
    ldc.i4.4
    ldc.i4.2
    ldc.i8 194
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
