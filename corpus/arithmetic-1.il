// A seed with shapes of the family 'arithmetic'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M1(object) noinlining nooptimization {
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

  .method public static object M4(int32) noinlining nooptimization {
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
    br.s IL_001e
  IL_0013:
    ldarg.0
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M5(int32)
    box valuetype [System.Runtime]System.Nullable`1<int32>
  IL_001e:
    ret
  }

  .method public static valuetype [System.Runtime]System.Nullable`1<int32> M5(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    blt.s IL_000c
    ldarg.0
    box int32
    br.s IL_000d
  IL_000c:
    ldnull
  IL_000d:
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    ret
  }

  .method public static int32 M16(int32, int32, valuetype [System.Runtime]System.Nullable`1<int32>) noinlining {
    .maxstack 3
    .locals init (object V_0, int32 V_1)
    ldc.i4.s 10
    call object Program::M4(int32)
    stloc.0
    ldc.i4.4
    stloc.1
    ldarg.2
    box valuetype [System.Runtime]System.Nullable`1<int32>
    isinst valuetype [System.Runtime]System.Nullable`1<int32>
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    starg.s 2
    ldarg.2
    box valuetype [System.Runtime]System.Nullable`1<int32>
    stloc.0
    ldarg.0
    conv.u2
    stloc.1
    ldarg.0
    ldloc.1
    xor
    stloc.1
    ldc.i4.s 10
    call object Program::M4(int32)
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    starg.s 2
    ldloc.0
    isinst valuetype [System.Runtime]System.Nullable`1<int32>
    brtrue.s IL_0049
    ldc.i4.s 9
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M5(int32)
    br.s IL_004f
  IL_0049:
    ldloc.0
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
  IL_004f:
    starg.s 2
    ldloc.0
    isinst int32
    brtrue.s IL_005c
    ldc.i4.0
    br.s IL_0062
  IL_005c:
    ldloc.0
    unbox.any int32
  IL_0062:
    ldloc.1
    sub
    stloc.1
    ldc.i4 -2147483647
    box int32
    unbox.any int32
    ldarg.0
    add
    starg.s 0
    ldarg.0
    ldc.i4.2
    shl
    ldarg.0
    xor
    starg.s 0
    ldloc.0
    isinst valuetype [System.Runtime]System.Nullable`1<int32>
    brtrue.s IL_008a
    ldarg.2
    br.s IL_0090
  IL_008a:
    ldloc.0
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
  IL_0090:
    box valuetype [System.Runtime]System.Nullable`1<int32>
    call int64 Program::M1(object)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.0
    ldc.i4.6
    add
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i4.s 14
    ldarg.0
    add
    ldarg.1
    xor
    ldloc.0
    call int64 Program::M1(object)
    conv.i4
    add
    ldloc.1
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .locals (object V_0, valuetype [System.Runtime]System.Nullable`1<int32> V_1,
        object V_2, valuetype [System.Runtime]System.Nullable`1<int32> V_3)
    ldarg.0
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M5(int32)
    stloc.1
    .try {
      ldarg.s 5
      ldarg.1
      ldloc.1
      call int32 Program::M16(int32, int32, valuetype [System.Runtime]System.Nullable`1<int32>)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0023
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0023
    }
  IL_0023:
    ldloc.1
    box valuetype [System.Runtime]System.Nullable`1<int32>
    call int64 Program::M1(object)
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
    ldc.i4.s 9
    ldc.i4.4
    ldc.i4.2
    ldc.i4.2
    ldc.i4.s 12
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 15
    ldc.i4.4
    ldc.i4.5
    ldc.i4.7
    ldc.i4.s 15
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 13
    ldc.i4.3
    ldc.i4.5
    ldc.i4.1
    ldc.i4.s 12
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.5
    ldc.i4.2
    ldc.i4.m1
    ldc.i4.0
    ldc.i4.s 14
    ldc.i4 1526995244
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
