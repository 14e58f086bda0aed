// A seed with shapes of the family 'delegates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M14(valuetype [System.Runtime]System.Span`1<int32>) noinlining nooptimization {
    ldarga.s 0
    call instance !0[] valuetype [System.Runtime]System.Span`1<int32>::ToArray()
    call int64 Program::M16(int32[])
    ret
  }

  .method public static int64 M16(int32[]) noinlining nooptimization {
    .maxstack 3
    .locals init (int64 V_0, int32 V_1)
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
    conv.i8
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

  .method public static int32[] M18(int32) noinlining nooptimization {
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
  IL_0026:
    ldloc.0
    ret
  }

  .method public static int64 M21(int8[]) noinlining nooptimization {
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
    ldelem.i1
    conv.i8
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

  .method public static int32 M22(int32, int32) noinlining {
    .maxstack 3
    .locals (valuetype [System.Runtime]System.Span`1<int32> V_0,
        valuetype [System.Runtime]System.Span`1<int32> V_1,
        class [System.Runtime]System.Func`2<int32, int32> V_2, int8[] V_3)
    ldc.i4.s 10
    call int32[] Program::M18(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.0
    newobj instance void D3::.ctor()
    dup
    ldc.i4 2097153
    stfld int32 D3::f0
    ldftn instance int32 D3::M3(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
    stloc.2
    ldc.i4.s 14
    newarr int8
    stloc.3
    ldloca.s 0
    ldc.i4.1
    ldc.i4.8
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    stloc.1
    ldloca.s 1
    call instance void valuetype [System.Runtime]System.Span`1<int32>::Clear()
    ldloc.2
    stloc.2
    ldloc.2
    ldloc.3
    ldc.i4.4
    ldelem.i1
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
    ldarg.0
    add
    ldarg.1
    add
    ldloc.0
    call int64 Program::M14(valuetype [System.Runtime]System.Span`1<int32>)
    conv.i4
    xor
    ldloc.2
    ldnull
    ceq
    conv.i8
    conv.i4
    add
    ldloc.3
    call int64 Program::M21(int8[])
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 2
    .locals init (valuetype [System.Runtime]System.Span`1<int32> V_0,
        class [System.Runtime]System.Func`2<int32, int32> V_1, int32[] V_2,
        int8[] V_3, int32[] V_4, int8[] V_5)
    .try {
      ldarg.1
      ldarg.2
      call int32 Program::M22(int32, int32)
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
    ldc.i4.s 10
    ldc.i4.s 26
    ldc.i4.m1
    ldc.i4.s 13
    ldc.i4 1024
    ldc.i4.5
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.8
    ldc.i4.1
    ldc.i4.7
    ldc.i4.s 13
    ldc.i4.4
    ldc.i4.5
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 11
    ldc.i4.3
    ldc.i4.3
    ldc.i4.s 10
    ldc.i4.4
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 15
    ldc.i4.3
    ldc.i4.6
    ldc.i4.s 14
    ldc.i4.5
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 14
    ldc.i4 170
    ldc.i4.7
    ldc.i4.s 12
    ldc.i4 -1541607833
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public D3 extends [System.Runtime]System.Object {
  .field public int32 f0

  .method public newslot virtual instance int32 M3(int32) {
    ldarg.0
    ldfld int32 D3::f0
    ldarg.1
    xor
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}
