// A seed with shapes of the family 'arrays'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M3(string) noinlining nooptimization {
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

  .method public static int32[] M5(int32) noinlining nooptimization {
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

  .method public static int64 M8(int32, int32) noinlining {
    .maxstack 5
    .locals init (int32[] V_0, int32 V_1, int64 V_2, int64[][] V_3, string V_4)
    ldc.i4.s 12
    call int32[] Program::M5(int32)
    stloc.0
    ldc.i4.s 10
    newarr int64[]
    stloc.3
    ldstr "abcABC"
    stloc.s 4
    ldloc.0
    ldloc.0
    ldloc.0
    ldc.i4 8388608
    ldc.i4.s 29
    shr.un
    ldelem.i4
    ldc.i4.s 29
    shr.un
    ldelem.i4
    ldc.i4.8
    rem.un
    readonly.
    ldelema int32
    ldind.i4
    ldc.i4.3
    and
    stloc.1
    ldloc.1
    ldc.i4.1
    sub
    conv.i8
    stloc.2
    br.s IL_0076
  IL_003b:
    ldloc.3
    ldloc.2
    conv.i4
    ldelem.ref
    ldloc.2
    conv.i4
    conv.u
    ldc.i8 2
    stelem.i8
    ldloc.3
    ldloc.2
    conv.i4
    ldelem int64[]
    ldloc.2
    conv.i4
    ldelema int64
    dup
    ldind.i8
    ldc.i8 39
    and
    stind.i8
    ldloc.0
    stloc.0
    ldloc.2
    ldc.i8 1
    sub
    stloc.2
  IL_0076:
    ldloc.2
    ldc.i8 1
    bge.s IL_003b
    ldloc.s 4
    ldstr "ab"
    ldc.i4.4
    callvirt instance bool [System.Runtime]System.String::EndsWith(string, valuetype [System.Runtime]System.StringComparison)
    conv.i8
    ldarg.0
    conv.i8
    add
    ldarg.1
    conv.i8
    xor
    ldloc.s 4
    call int64 Program::M3(string)
    xor
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int64, int32) noinlining nooptimization {
    .maxstack 2
    .locals (int32[] V_0, int64[] V_1, string V_2, int64[] V_3, int32[] V_4,
        int64[][] V_5, string V_6)
    .try {
      ldarg.2
      ldarg.3
      call int64 Program::M8(int32, int32)
      call void [System.Console]System.Console::WriteLine(int64)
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
    ldc.i4.s 15
    ldc.i4.s 13
    ldc.i4.6
    ldc.i4.5
    ldc.i4.5
    ldc.i8 6
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    ldc.i4.s 14
    ldc.i4.s 13
    ldc.i4.3
    ldc.i4.6
    ldc.i4.6
    ldc.i8 1
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ldc.i4.s 15
    ldc.i4.s 13
    ldc.i4.7
    ldc.i4.4
    ldc.i4.1
    ldc.i8 3
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ldc.i4.2
    ldc.i4.1
    ldc.i4.s 39
    ldc.i4.2
    ldc.i4.6
    ldc.i8 1
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32, int64, int32)
    ldc.i4.s 100
    ret
  }
}
