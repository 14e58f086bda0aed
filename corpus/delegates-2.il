// A seed with shapes of the family 'delegates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M5(int32, int32) noinlining {
    .maxstack 3
    .locals init (valuetype [System.Runtime]System.Span`1<int32> V_0,
        valuetype [System.Runtime]System.Span`1<int32> V_1,
        valuetype [System.Runtime]System.Span`1<int32> V_2)
    ldc.i4.s 9
    call int32[] Program::M6(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.0
    ldloca.s 0
    ldc.i4.7
    ldarg.0
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldc.i4 4194304
    stind.i4
    ldloca.s 0
    ldc.i4.6
    ldarg.0
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldc.i4.5
    stind.i4
    ldloca.s 0
    ldc.i4.5
    ldarg.0
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldc.i4 32773
    stind.i4
    ldloca.s 0
    ldc.i4.4
    ldarg.0
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldc.i4 65537
    stind.i4
    ldloca.s 0
    ldc.i4.1
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32)
    stloc.1
    ldloca.s 1
    call instance void valuetype [System.Runtime]System.Span`1<int32>::Clear()
    ldloca.s 0
    ldloca.s 0
    call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
    ldc.i4.1
    shr
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldind.i4
    ldarg.0
    add
    starg.s 0
    ldloca.s 0
    ldc.i4.0
    ldc.i4.8
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    stloc.2
    ldloca.s 2
    ldloca.s 0
    ldarg.0
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldind.i4
    ldc.i4.s 31
    and
    newarr int32
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    call instance bool valuetype [System.Runtime]System.Span`1<int32>::TryCopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloca.s 0
    ldloca.s 0
    call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
    ldc.i4.2
    sub
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldobj int32
    ldarg.0
    add
    ldarg.1
    add
    ret
  }

  .method public static int32[] M6(int32) noinlining nooptimization {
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
    bge.s IL_0026
    ldloc.0
    ldloc.1
    ldloc.1
    ldc.i4.1
    mul
    ldarg.0
    add
    stelem.i4
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0012
  IL_0026:
    ldloc.0
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 2
    .locals init (class [System.Runtime]System.Func`2<int32, int32> V_0,
        class [System.Runtime]System.Func`2<int32, int32> V_1,
        valuetype [System.Runtime]System.Span`1<int32> V_2)
    .try {
      ldarg.0
      ldarg.1
      call int32 Program::M5(int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001a
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001a
    }
  IL_001a:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.2
    ldc.i4.2
    ldc.i4.s 14
    ldc.i4.2
    ldc.i4.3
    ldc.i4.s 9
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.1
    ldc.i4.6
    ldc.i4.8
    ldc.i4.6
    ldc.i4.5
    ldc.i4.8
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.4
    ldc.i4.3
    ldc.i4.s 10
    ldc.i4.4
    ldc.i4.1
    ldc.i4.s 14
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.0
    ldc.i4.5
    ldc.i4.s 14
    ldc.i4 32768
    ldc.i4.0
    ldc.i4.s 13
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
