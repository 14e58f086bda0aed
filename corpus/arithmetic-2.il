// A seed with shapes of the family 'arithmetic'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M5(int32[0...,0...]) noinlining nooptimization {
    .maxstack 4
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
    callvirt instance int32 [System.Runtime]System.Array::get_Length()
    bge.s IL_0042
    ldarg.0
    ldloc.1
    ldc.i4.4
    rem
    ldloc.1
    ldc.i4.4
    div
    call instance int32 int32[0...,0...]::Get(int32, int32)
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
  IL_0042:
    ldloc.0
    ret
  }

  .method public static int32[0...,0...] M12(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldc.i4.4
    ldarg.0
    ldc.i4.s 15
    and
    newobj instance void int32[0...,0...]::.ctor(int32, int32)
    ret
  }

  .method public static int64 M14(int32, int32, int64) noinlining {
    .maxstack 7
    .locals (int32[0...,0...] V_0, int64 V_1)
    ldc.i4.s 9
    call int32[0...,0...] Program::M12(int32)
    stloc.0
    ldc.i8 32767
    stloc.1
    ldloc.0
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.1
    call instance int32 int32[0...,0...]::Get(int32, int32)
    conv.u8
    ldloc.1
    xor
    stloc.1
    ldloc.0
    ldarg.1
    ldarg.0
    call instance int32& int32[0...,0...]::Address(int32, int32)
    dup
    ldind.i4
    ldarg.1
    xor
    stind.i4
    ldloc.0
    stloc.0
    ldloc.0
    stloc.0
    ldloc.0
    ldarg.1
    ldc.i4.3
    and
    ldc.i4.s 12
    call int32[0...,0...] Program::M12(int32)
    ldarg.1
    ldc.i4.3
    and
    ldarg.0
    ldc.i4.3
    and
    call instance int32 int32[0...,0...]::Get(int32, int32)
    ldc.i4.5
    rem.un
    ldc.i4.s 10
    call int32[0...,0...] Program::M12(int32)
    ldarg.0
    ldc.i4.3
    and
    ldc.i4.s 52
    ldc.i4.7
    and
    call instance int32 int32[0...,0...]::Get(int32, int32)
    call instance void int32[0...,0...]::Set(int32, int32, int32)
    ldloc.0
    ldc.i4 67108864
    ldc.i4.3
    and
    ldc.i4.1
    call instance int32 int32[0...,0...]::Get(int32, int32)
    conv.i8
    ldloc.1
    xor
    stloc.1
    ldc.i8 7
    ldarg.0
    conv.u8
    xor
    ldarg.1
    conv.u8
    add
    ldarg.2
    add
    ldloc.0
    call int64 Program::M5(int32[0...,0...])
    add
    ldloc.1
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64, int32, int64, int32) noinlining nooptimization {
    .maxstack 3
    .locals (string V_0, string V_1, int32[0...,0...] V_2, int32[0...,0...] V_3)
    .try {
      ldarg.2
      ldarg.s 5
      ldarg.s 6
      call int64 Program::M14(int32, int32, int64)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_001d
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001d
    }
  IL_001d:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.s 10
    ldc.i4.s 15
    ldc.i4.7
    ldc.i4.7
    ldc.i8 5
    ldc.i4.6
    ldc.i8 7
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32, int64, int32, int64, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .zeroinit
    ldc.i4.s 13
    ldc.i4.8
    ldc.i4.4
    ldc.i4.7
    ldc.i8 4
    ldc.i4.7
    ldc.i8 7
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32, int64, int32, int64, int32)
    ldc.i4.s 14
    ldc.i4.s 10
    ldc.i4.4
    ldc.i4.5
    ldc.i8 7
    ldc.i4.6
    ldc.i8 1
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int64, int32, int64, int32)
    ldc.i4.m1
    ldc.i4.1
    ldc.i4.s 12
    ldc.i4 32769
    ldc.i8 -4
    ldc.i4.0
    ldc.i8 11
    ldc.i4.m1
    call void Program::Test(int32, int32, int32, int32, int64, int32, int64, int32)
    ldc.i4.s 100
    ret
  }
}
