// A seed with shapes of the family 'calls'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M0(string, int32, int64) noinlining {
    .maxstack 4
    .locals (valuetype [System.Runtime]System.Span`1<int32> V_0, int32[] V_1)
    ldc.i4.s 10
    call int32[] Program::M4(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.0
    ldc.i4.s 15
    newarr int32
    stloc.1
    ldloc.0
    ldloc.1
    ldloc.0
    ldarg.0
    call int32[] Program::M1(valuetype [System.Runtime]System.Span`1<int32>, int32[], valuetype [System.Runtime]System.Span`1<int32>, string)
    stloc.1
    ldloc.1
    ldc.i4 16777215
    ldc.i4.7
    and
    ldelem.i4
    ldarg.1
    add
    ldarg.2
    conv.i4
    add
    ldloc.1
    call int64 Program::M6(int32[])
    conv.i4
    add
    ret
  }

  .method public static int32[] M1(valuetype [System.Runtime]System.Span`1<int32>, int32[], valuetype [System.Runtime]System.Span`1<int32>, string) noinlining {
    .maxstack 3
    .locals init (int32 V_0, int32 V_1)
    ldarg.3
    ldloc.0
    callvirt instance char [System.Runtime]System.String::get_Chars(int32)
    stloc.1
    ldarga.s 0
    ldc.i4.7
    ldloc.1
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldc.i4.m1
    stind.i4
    ldarga.s 0
    ldc.i4.6
    ldloc.1
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldc.i4 -65541
    stind.i4
    ldarga.s 0
    ldc.i4.5
    ldloc.1
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldc.i4.2
    stind.i4
    ldloc.1
    ldc.i4.s 31
    and
    newarr int32
    ret
  }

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
  IL_0027:
    ldloc.0
    ret
  }

  .method public static int64 M6(int32[]) noinlining nooptimization {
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

  .method public static string M27(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldstr "abcABC012 éxyz[`"
    ldc.i4.0
    ldarg.0
    ldc.i4.s 15
    and
    callvirt instance string [System.Runtime]System.String::Substring(int32, int32)
    ret
  }

  .method public static int64 M70(string) noinlining nooptimization {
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
    callvirt instance int32 [System.Runtime]System.String::get_Length()
    bge.s IL_003d
    ldarg.0
    ldloc.1
    callvirt instance char [System.Runtime]System.String::get_Chars(int32)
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
  IL_003d:
    ldloc.0
    ret
  }

  .method public static void Test(int32, int32, int64, int32, int32, int64) noinlining nooptimization {
    .maxstack 3
    .locals init (string V_0, valuetype [System.Runtime]System.Span`1<int32> V_1,
        string V_2, valuetype [System.Runtime]System.Span`1<int32> V_3)
    ldarg.0
    call string Program::M27(int32)
    stloc.0
    .try {
      ldloc.0
      ldarg.1
      ldarg.2
      call int32 Program::M0(string, int32, int64)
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
    call int64 Program::M70(string)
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
    ldc.i4.s 15
    ldc.i4.3
    ldc.i8 3
    ldc.i4.s 9
    ldc.i4.4
    ldc.i8 1
    call void Program::Test(int32, int32, int64, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.i4.s 9
    ldc.i4.7
    ldc.i8 7
    ldc.i4.8
    ldc.i4.4
    ldc.i8 7
    call void Program::Test(int32, int32, int64, int32, int32, int64)
    ldc.i4.s 9
    ldc.i4.5
    ldc.i8 3
    ldc.i4.s 13
    ldc.i4.7
    ldc.i8 7
    call void Program::Test(int32, int32, int64, int32, int32, int64)
    ldc.i4.s 9
    ldc.i4 665619324
    ldc.i8 -7245581499549913349
    ldc.i4.s 15
    ldc.i4.1
    ldc.i8 7
    call void Program::Test(int32, int32, int64, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
