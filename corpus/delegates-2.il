// A seed with shapes of the family 'delegates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M5(int64, int64) noinlining {
    .maxstack 3
    .locals init (int32 V_0)
    ldc.i4 -810110089
    stloc.0
    ldnull
    ldftn class [System.Runtime]System.Func`2<int32, int32> Program::M6(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Func`2<int32, int32>>::.ctor(object, native int)
    ldc.i4.1
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Func`2<int32, int32>>::Invoke(!0)
    ldloc.0
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.0
    ldarg.0
    add
    ldarg.1
    add
    ldloc.0
    conv.i8
    add
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M6(int32) {
    .maxstack 7
    .locals init (int64 V_0, class [System.Runtime]System.Func`2<int32, int32> V_1)
    newobj instance void D3::.ctor()
    dup
    ldc.i4.3
    stfld int32 D3::f0
    dup
    ldvirtftn instance int32 D3::M3(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
    stloc.1
    ldarg.0
    ldarg.0
    add
    starg.s 0
    ldarg.0
    ldarg.0
    ldarg.0
    ldloc.0
    ldloc.0
    ldloc.1
    ldftn class [System.Runtime]System.Func`2<int32, int32> Program::M7(int32, int32, int32, int64, int64, class [System.Runtime]System.Func`2<int32, int32>)
    calli class [System.Runtime]System.Func`2<int32, int32>(int32, int32, int32, int64, int64, class [System.Runtime]System.Func`2<int32, int32>)
    ldarg.0
    ldc.i4.6
    sub
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
    ldarg.0
    add
    starg.s 0
    ldc.i4.1
    ldc.i4 -2147483648
    and
    ldarg.0
    add
    starg.s 0
    ldloc.1
    stloc.1
    ldloc.1
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M7(int32, int32, int32, int64, int64, class [System.Runtime]System.Func`2<int32, int32>) {
    ldnull
    ldftn class [System.Runtime]System.Func`2<int32, int32> Program::M8(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Func`2<int32, int32>>::.ctor(object, native int)
    ldc.i4.4
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, class [System.Runtime]System.Func`2<int32, int32>>::Invoke(!0)
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M8(int32) noinlining {
    .maxstack 9
    .locals init (class [System.Runtime]System.Func`2<int32, int32> V_0)
    newobj instance void D2::.ctor()
    dup
    ldc.i4.3
    stfld int32 D2::f0
    dup
    ldvirtftn instance int32 D2::M0(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
    stloc.0
    ldarg.0
    ldarg.0
    conv.u2
    ldloc.0
    ldarg.0
    ldc.i4.7
    ldc.i4.1
    ldc.i4.5
    ldloc.0
    ldftn class [System.Runtime]System.Func`2<int32, int32> Program::M12(int32, int32, int32, int32, class [System.Runtime]System.Func`2<int32, int32>)
    calli class [System.Runtime]System.Func`2<int32, int32>(int32, int32, int32, int32, class [System.Runtime]System.Func`2<int32, int32>)
    ldc.i4 512
    ldarg.0
    sub
    ldnull
    ldftn class [System.Runtime]System.Func`2<int32, int32> Program::M13(int32, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>)
    newobj instance void class [System.Runtime]System.Func`4<int32, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>>::.ctor(object, native int)
    ldarg.0
    ldloc.0
    ldloc.0
    callvirt instance !3 class [System.Runtime]System.Func`4<int32, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>>::Invoke(!0, !1, !2)
    ldftn class [System.Runtime]System.Func`2<int32, int32> Program::M9(int32, int32, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, int32, class [System.Runtime]System.Func`2<int32, int32>)
    calli class [System.Runtime]System.Func`2<int32, int32>(int32, int32, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, int32, class [System.Runtime]System.Func`2<int32, int32>)
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M9(int32, int32, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, int32, class [System.Runtime]System.Func`2<int32, int32>) {
    .maxstack 3
    .locals (int64 V_0)
    ldc.i8 9223372036854775807
    stloc.0
    ldc.i4.0
    ldc.i4 33554431
    sub
    ldarg.0
    ldc.i4 -1767886034
    sub
    xor
    starg.s 0
    ldarg.2
    ldarg.0
    ldarg.0
    mul
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
    conv.i8
    ldloc.0
    sub
    stloc.0
    ldarg.s 5
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M12(int32, int32, int32, int32, class [System.Runtime]System.Func`2<int32, int32>) aggressiveinlining {
    .maxstack 2
    .locals (int64 V_0)
    ldc.i8 7
    stloc.0
    ldloc.0
    conv.u1
    conv.u8
    ldarg.1
    conv.i2
    conv.i8
    add
    ldloc.0
    add
    stloc.0
    ldarg.s 4
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M13(int32, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>) aggressiveinlining {
    ldarg.1
    starg.s 2
    ldarg.1
    ret
  }

  .method public static void Test(int64, int64, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    .try {
      ldarg.0
      ldarg.1
      call int64 Program::M5(int64, int64)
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
    ldc.i8 2
    ldc.i8 4
    ldc.i4.4
    ldc.i4.3
    ldc.i4.3
    ldc.i4.5
    call void Program::Test(int64, int64, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i8 1
    ldc.i8 3
    ldc.i4.1
    ldc.i4.4
    ldc.i4.3
    ldc.i4.3
    call void Program::Test(int64, int64, int32, int32, int32, int32)
    ldc.i8 3
    ldc.i8 6
    ldc.i4.7
    ldc.i4.3
    ldc.i4.6
    ldc.i4.1
    call void Program::Test(int64, int64, int32, int32, int32, int32)
    ldc.i8 -1
    ldc.i8 4611686018427387904
    ldc.i4 65536
    ldc.i4.3
    ldc.i4 -2147483648
    ldc.i4 65536
    call void Program::Test(int64, int64, int32, int32, int32, int32)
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
    mul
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
    xor
    dup
    conv.u8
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
