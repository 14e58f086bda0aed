// A seed with shapes of the family 'boxing'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M4(object) noinlining nooptimization {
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
    conv.i8
    ret
  IL_001d:
    ldc.i8 -2
    ret
  }

  .method public static valuetype [System.Runtime]System.Nullable`1<int32> M8(int32, int32, valuetype [System.Runtime]System.Nullable`1<int32>, object) noinlining {
    .maxstack 4
    .locals init (valuetype [System.Runtime]System.Nullable`1<int32>& V_0,
        object V_1, object V_2)
    ldarga.s 2
    stloc.0
    ldc.i4.s 10
    call object Program::M9(int32)
    stloc.1
    ldloc.0
    ldarg.3
    isinst valuetype [System.Runtime]System.Nullable`1<int32>
    brtrue.s IL_0017
    ldarg.2
    br.s IL_001d
  IL_0017:
    ldarg.3
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
  IL_001d:
    unaligned. 1
    stobj valuetype [System.Runtime]System.Nullable`1<int32>
    ldloca.s 1
    ldarg.3
    volatile.
    stind.ref
    ldarg.3
    isinst valuetype [System.Runtime]System.Nullable`1<int32>
    brtrue.s IL_0036
    ldarg.2
    br.s IL_003c
  IL_0036:
    ldarg.3
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
  IL_003c:
    starg.s 2
    ldloc.0
    ldarg.3
    isinst valuetype [System.Runtime]System.Nullable`1<int32>
    brtrue.s IL_004a
    ldarg.2
    br.s IL_0050
  IL_004a:
    ldarg.3
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
  IL_0050:
    volatile.
    stobj valuetype [System.Runtime]System.Nullable`1<int32>
    ldloca.s 1
    ldarga.s 3
    volatile.
    ldind.ref
    box object
    stloc.2
    ldloc.2
    unbox.any object
    volatile.
    stind.ref
    ldloca.s 1
    ldloc.1
    stind.ref
    ldloc.0
    ldarga.s 2
    mkrefany valuetype [System.Runtime]System.Nullable`1<int32>
    dup
    refanytype
    pop
    refanyval valuetype [System.Runtime]System.Nullable`1<int32>
    ldobj valuetype [System.Runtime]System.Nullable`1<int32>
    box valuetype [System.Runtime]System.Nullable`1<int32>
    castclass valuetype [System.Runtime]System.Nullable`1<int32>
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    stobj valuetype [System.Runtime]System.Nullable`1<int32>
    ldarga.s 2
    ldarga.s 2
    unaligned. 1
    ldobj valuetype [System.Runtime]System.Nullable`1<int32>
    unaligned. 1
    stobj valuetype [System.Runtime]System.Nullable`1<int32>
    ldloca.s 1
    ldarg.3
    unaligned. 4
    stind.ref
    ldloc.1
    isinst int32
    brtrue.s IL_00c1
    ldarg.1
    br.s IL_00c8
  IL_00c1:
    ldloc.1
    unbox int32
    ldind.i4
  IL_00c8:
    box int32
    stloc.1
    ldarg.2
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static object M9(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.3
    and
    brtrue.s IL_0018
    ldarg.0
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M10(int32)
    box valuetype [System.Runtime]System.Nullable`1<int32>
    br.s IL_0023
  IL_0018:
    ldarg.0
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M10(int32)
    box valuetype [System.Runtime]System.Nullable`1<int32>
  IL_0023:
    ret
  }

  .method public static valuetype [System.Runtime]System.Nullable`1<int32> M10(int32) noinlining nooptimization {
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

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals (object V_0, valuetype [System.Runtime]System.Nullable`1<int32> V_1,
        object V_2)
    ldarg.1
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M10(int32)
    stloc.1
    ldarg.1
    call object Program::M9(int32)
    stloc.2
    .try {
      ldarg.3
      ldarg.s 4
      ldloc.1
      ldloc.2
      call valuetype [System.Runtime]System.Nullable`1<int32> Program::M8(int32, int32, valuetype [System.Runtime]System.Nullable`1<int32>, object)
      box valuetype [System.Runtime]System.Nullable`1<int32>
      call int64 Program::M4(object)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0035
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0035
    }
  IL_0035:
    ldloc.1
    box valuetype [System.Runtime]System.Nullable`1<int32>
    call int64 Program::M4(object)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.2
    call int64 Program::M4(object)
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
    ldc.i4.s 14
    ldc.i4.s 11
    ldc.i4.6
    ldc.i4.5
    ldc.i4.1
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 15
    ldc.i4.s 13
    ldc.i4.2
    ldc.i4.7
    ldc.i4.7
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 13
    ldc.i4.s 14
    ldc.i4.1
    ldc.i4.4
    ldc.i4.2
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 9
    ldc.i4.s 14
    ldc.i4.3
    ldc.i4 -984573396
    ldc.i4.5
    ldc.i4 257
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
