// A seed with shapes of the family 'delegates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M5(class [System.Runtime]System.Func`2<int32, int32>, int32, int32, class [System.Runtime]System.Func`2<int32, int32>, int32, class [System.Runtime]System.Func`2<int32, int32>, int32, int32) noinlining {
    .maxstack 4
    .locals (int32 V_0)
    ldarg.3
    starg.s 3
    ldarg.s 5
    ldarg.0
    ldarg.0
    starg.s 3
    starg.s 5
    pop
    ldarg.s 5
    starg.s 5
    ldarg.1
    ldarg.1
    starg.s 1
    starg.s 1
    ldarg.2
    ldarg.1
    sub
    starg.s 1
    ldarg.s 5
    pop
    ldarg.s 4
    ldc.i4.3
    stloc.0
    ldarg.3
    ldarg.2
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
  IL_0029:
    ldloc.0
    dup
    starg.s 7
    add
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    ldloc.0
    ldc.i4.0
    bgt.s IL_0029
    starg.s 4
    pop
    ldnull
    ldftn class [System.Runtime]System.Func`2<int32, int32> Program::M7(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Func`2<int32, int32>>::.ctor(object, native int)
    ldarg.s 6
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Func`2<int32, int32>>::Invoke(!0)
    newobj instance void D2::.ctor()
    dup
    ldc.i4.0
    stfld int32 D2::f0
    ldftn instance int32 D2::M0(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
    ldarg.s 6
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
    ldarg.0
    ldnull
    ceq
    conv.i8
    conv.i4
    xor
    ldarg.1
    xor
    ldarg.2
    xor
    ldarg.3
    ldnull
    ceq
    conv.i8
    conv.i4
    add
    ldarg.s 4
    xor
    ldarg.s 6
    add
    ldarg.s 7
    add
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M7(int32) noinlining {
    .maxstack 3
    .locals init (class [System.Runtime]System.Func`2<int32, int32> V_0)
    ldc.i4.8
    call class [System.Runtime]System.Func`2<int32, int32> Program::M8(int32)
    stloc.0
    ldarg.0
    ldc.i4 65535
    ldarg.0
    add
    starg.s 0
    ldarg.0
    sub
    starg.s 0
    ldloc.0
    ldloc.0
    stloc.0
    dup
    stloc.0
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M8(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.3
    and
    brtrue.s IL_0024
    newobj instance void D3::.ctor()
    dup
    ldarg.0
    stfld int32 D3::f0
    ldftn instance int32 D3::M3(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
    br.s IL_003b
  IL_0024:
    newobj instance void D2::.ctor()
    dup
    ldarg.0
    stfld int32 D2::f0
    ldftn instance int32 D2::M0(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
  IL_003b:
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .locals (class [System.Runtime]System.Func`2<int32, int32> V_0,
        class [System.Runtime]System.Func`2<int32, int32> V_1)
    ldarg.0
    call class [System.Runtime]System.Func`2<int32, int32> Program::M8(int32)
    stloc.0
    ldarg.1
    call class [System.Runtime]System.Func`2<int32, int32> Program::M8(int32)
    stloc.1
    .try {
      ldloc.0
      ldarg.2
      ldarg.3
      ldloc.1
      ldarg.s 4
      ldloc.1
      ldarg.s 5
      ldarg.2
      call int32 Program::M5(class [System.Runtime]System.Func`2<int32, int32>, int32, int32, class [System.Runtime]System.Func`2<int32, int32>, int32, class [System.Runtime]System.Func`2<int32, int32>, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0030
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0030
    }
  IL_0030:
    ldloc.0
    ldnull
    ceq
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.1
    ldnull
    ceq
    conv.i8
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
    ldc.i4.s 15
    ldc.i4.5
    ldc.i4.4
    ldc.i4.7
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 9
    ldc.i4.s 14
    ldc.i4.6
    ldc.i4.7
    ldc.i4.5
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 9
    ldc.i4.s 11
    ldc.i4.6
    ldc.i4.6
    ldc.i4.7
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.8
    ldc.i4.s 9
    ldc.i4 65536
    ldc.i4.m1
    ldc.i4.1
    ldc.i4.5
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public D2 extends [System.Runtime]System.Object {
  .field public int32 f0

  .method public newslot virtual instance int32 M0(int32) {
    ldarg.0
    ldfld int32 D2::f0
    ldarg.1
    xor
    dup
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public D3 extends [System.Runtime]System.Object {
  .field public int32 f0

  .method public newslot virtual instance int32 M3(int32) {
    ldarg.0
    ldfld int32 D3::f0
    ldarg.1
    mul
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}
