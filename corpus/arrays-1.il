// A seed with shapes of the family 'arrays'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32[] M2(int32) noinlining nooptimization {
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

  .method public static int64 M5(int32[]) noinlining nooptimization {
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

  .method public static int64 M9(valuetype [System.Runtime]System.Span`1<int32>) noinlining nooptimization {
    ldarga.s 0
    call instance !0[] valuetype [System.Runtime]System.Span`1<int32>::ToArray()
    call int64 Program::M5(int32[])
    ret
  }

  .method public static int32 M16(int32, int32[], int32) noinlining {
    .maxstack 6
    .locals init (valuetype [System.Runtime]System.Span`1<int32> V_0)
    ldc.i4.8
    call int32[] Program::M2(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.0
    .try {
      ldloc.0
      stloc.0
      ldc.i4.s 16
      newarr int32
      dup
      ldc.i4.0
      ldloca.s 0
      ldloca.s 0
      call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
      ldc.i4.3
      sub
      call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
      ldind.i4
      stelem.i4
      call int64 Program::M5(int32[])
      ldsfld int64 Program::Checksum
      ldc.i8 31
      mul
      add
      stsfld int64 Program::Checksum
      leave.s IL_007e
    }
    catch [System.Runtime]System.Exception {
      isinst [System.Runtime]System.IndexOutOfRangeException
      ldnull
      cgt.un
      starg.s 0
      .try {
        ldarg.1
        ldlen
        conv.i4
        ldarg.2
        xor
        starg.s 2
        ldarg.1
        ldarg.0
        ldc.i4.8
        rem.un
        readonly.
        ldelema int32
        ldind.i4
        ldc.i4.s 31
        and
        newarr int32
        starg.s 1
        leave.s IL_007c
      }
      finally {
        ldarg.1
        ldlen
        conv.i4
        ldc.i4.s 31
        and
        newarr int32
        starg.s 1
        endfinally
      }
    IL_007c:
      leave.s IL_007e
    }
  IL_007e:
    ldarg.0
    ldarg.0
    add
    ldarg.1
    call int64 Program::M5(int32[])
    conv.i4
    add
    ldarg.2
    xor
    ldloc.0
    call int64 Program::M9(valuetype [System.Runtime]System.Span`1<int32>)
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int64, int32) noinlining nooptimization {
    .maxstack 3
    .locals init (int32[] V_0, valuetype [System.Runtime]System.Span`1<int32> V_1,
        int32[] V_2, valuetype [System.Runtime]System.Span`1<int32> V_3)
    ldarg.0
    call int32[] Program::M2(int32)
    stloc.0
    .try {
      ldarg.1
      ldloc.0
      ldarg.2
      call int32 Program::M16(int32, int32[], int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0022
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0022
    }
  IL_0022:
    ldloc.0
    call int64 Program::M5(int32[])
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
    ldc.i4.s 13
    ldc.i4.5
    ldc.i4.3
    ldc.i4.7
    ldc.i4.s 14
    ldc.i8 5
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    ldc.i4.s 10
    ldc.i4.7
    ldc.i4.1
    ldc.i4.5
    ldc.i4.s 13
    ldc.i8 3
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ldc.i4.8
    ldc.i4.7
    ldc.i4.3
    ldc.i4.1
    ldc.i4.s 10
    ldc.i8 3
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ldc.i4.1
    ldc.i4 -32769
    ldc.i4.1
    ldc.i4.4
    ldc.i4.s 10
    ldc.i8 -1
    ldc.i4.0
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ldc.i4.s 100
    ret
  }
}
