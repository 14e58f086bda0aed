// A seed with shapes of the family 'boxing'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Collections { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static object M19(int32) noinlining nooptimization {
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

  .method public static int64 M29(object) noinlining nooptimization {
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
    ldarg.0
    isinst int64
    brfalse.s IL_002c
    ldarg.0
    unbox.any int64
    ret
  IL_002c:
    ldc.i8 -2
    ret
  }

  .method public static int32 M39(int32, int32, int64, int64, int64) noinlining {
    .maxstack 5
    .locals init (object V_0, object V_1)
    ldc.i4.s 9
    call object Program::M19(int32)
    stloc.0
    ldc.i4.s 11
    call object Program::M19(int32)
    stloc.1
    ldarg.1
    ldarg.0
    xor
    starg.s 0
    ldloc.0
    stloc.0
    ldloc.0
    unbox int64
    ldind.i8
    ldarg.3
    sub
    starg.s 3
    ldarg.0
    box int32
    unbox int32
    ldind.i4
    starg.s 1
    ldloc.1
    isinst int32
    brtrue.s IL_003b
    ldc.i4.0
    br.s IL_0041
  IL_003b:
    ldloc.1
    unbox.any int32
  IL_0041:
    ldarg.1
    sub
    starg.s 1
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    ldloc.0
    isinst int32
    brtrue.s IL_0055
    ldarg.0
    br.s IL_005b
  IL_0055:
    ldloc.0
    unbox.any int32
  IL_005b:
    call class [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> class [System.Collections]System.Collections.Generic.EqualityComparer`1<int64>::get_Default()
    ldarg.2
    ldloc.0
    isinst int64
    brtrue.s IL_006c
    ldarg.3
    br.s IL_0072
  IL_006c:
    ldloc.0
    unbox.any int64
  IL_0072:
    callvirt instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int64>::Equals(!0, !0)
    callvirt instance bool class [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0, !0)
    ldarg.0
    add
    ldarg.1
    xor
    ldarg.2
    conv.i4
    add
    ldarg.3
    conv.i4
    add
    ldarg.s 4
    conv.i4
    xor
    ldloc.0
    call int64 Program::M29(object)
    conv.i4
    xor
    ldloc.1
    call int64 Program::M29(object)
    conv.i4
    xor
    ret
  }

  .method public static void Test(int32, int32, int64, int64, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 5
    .locals init (object V_0, object V_1)
    .try {
      ldarg.s 6
      ldarg.s 5
      ldarg.2
      ldarg.3
      ldarg.2
      call int32 Program::M39(int32, int32, int64, int64, int64)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001f
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001f
    }
  IL_001f:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    .zeroinit
    ldc.i4.s 11
    ldc.i4.s 9
    ldc.i8 122
    ldc.i8 -131
    ldc.i4.3
    ldc.i4.m1
    ldc.i4.7
    ldc.i4 -863552048
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.s 12
    ldc.i4.s 13
    ldc.i8 4
    ldc.i8 4
    ldc.i4.7
    ldc.i4.5
    ldc.i4.6
    ldc.i4.2
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .zeroinit
    ldc.i4.8
    ldc.i4.s 11
    ldc.i8 7
    ldc.i8 1
    ldc.i4.4
    ldc.i4.4
    ldc.i4.5
    ldc.i4.5
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.s 13
    ldc.i4.s 14
    ldc.i8 7
    ldc.i8 4
    ldc.i4.6
    ldc.i4.7
    ldc.i4.7
    ldc.i4.7
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.s 14
    ldc.i4.1
    ldc.i8 -4600429314908818358
    ldc.i8 5
    ldc.i4.3
    ldc.i4 -855967069
    ldc.i4.m1
    ldc.i4 -4096
    call void Program::Test(int32, int32, int64, int64, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
