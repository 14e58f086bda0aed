// A seed with shapes of the family 'objects'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static class C7 M8(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.1
    rem
    switch (IL_0012)
  IL_0012:
    ldarg.0
    newobj instance void C7::.ctor(int32)
    ret
  }

  .method public static int64 M10(class I6) noinlining nooptimization {
    .maxstack 2
    ldc.i8 0
    ldarg.0
    isinst C7
    brfalse.s IL_0060
    ldc.i8 1
    add
    ldc.i8 31
    mul
    ldarg.0
    isinst C7
    ldfld int32 C7::f0
    conv.i8
    add
    ldc.i8 31
    mul
    ldarg.0
    isinst C7
    ldfld int32 C7::f1
    conv.u8
    add
    ldc.i8 31
    mul
    ldarg.0
    isinst C7
    ldfld int32 C7::f2
    conv.i8
    add
  IL_0060:
    ret
  }

  .method public static int64 M19(class C7, class C7) noinlining {
    .maxstack 4
    .locals init (int16& pinned V_0, int16 V_1, class I6 V_2, int32 V_3, int32 V_4,
        class C3 V_5)
    ldc.i4.s 10
    newobj instance void C7::.ctor(int32)
    stloc.2
    ldc.i4.s 10
    newobj instance void C4::.ctor(int32)
    stloc.s 5
    ldloca.s 1
    stloc.0
    ldloc.0
    conv.u
    dup
    ldind.i2
    ldloc.2
    isinst C7
    ldnull
    cgt.un
    sub
    stind.i2
    ldc.i4.0
    conv.u
    stloc.0
    ldc.i4.5
    ldc.i4.8
    or
    newobj instance void C3::.ctor(int32)
    ldflda int64 C3::f0
    dup
    ldind.i8
    ldarg.1
    ldfld int32 C7::f2
    ldc.i4.8
    or
    newobj instance void C3::.ctor(int32)
    ldfld int64 C3::f0
    sub
    stind.i8
    ldloc.s 4
    ldc.i4.8
    or
    newobj instance void C7::.ctor(int32)
    ldloc.2
    callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    ldtoken C7
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    call bool [System.Runtime]System.Type::op_Equality(class [System.Runtime]System.Type, class [System.Runtime]System.Type)
    callvirt instance void C7::M9(int32)
    ldloc.2
    isinst C7
    dup
    brtrue.s IL_0077
    pop
    ldarg.0
  IL_0077:
    ldloc.s 5
    ldfld int64 C3::f0
    conv.i4
    ldc.i4.8
    or
    newobj instance void C3::.ctor(int32)
    isinst C4
    ldnull
    cgt.un
    callvirt instance void C7::M9(int32)
    ldarg.0
    ldfld int32 C7::f2
    ldc.i4.8
    or
    newobj instance void C3::.ctor(int32)
    ldfld int64 C3::f0
    ldloc.1
    conv.i8
    add
    ldloc.3
    conv.i8
    add
    ldloc.s 4
    conv.i8
    add
    ret
  }

  .method public static void Test(int32, int32, int64, int64, int32, int32) noinlining nooptimization {
    .maxstack 3
    .locals init (class I6 V_0, class C3 V_1, class I6 V_2, class C7 V_3,
        class C7 V_4)
    ldarg.0
    call class C7 Program::M8(int32)
    stloc.s 4
    .try {
      ldloc.s 4
      ldloc.s 4
      call int64 Program::M19(class C7, class C7)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0024
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0024
    }
  IL_0024:
    ldloc.s 4
    call int64 Program::M10(class I6)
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
    ldc.i8 7
    ldc.i8 4
    ldc.i4.8
    ldc.i4.5
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.i4.s 12
    ldc.i4.4
    ldc.i8 6
    ldc.i8 2
    ldc.i4.8
    ldc.i4.6
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.s 9
    ldc.i4.4
    ldc.i8 1
    ldc.i8 1
    ldc.i4.s 13
    ldc.i4.6
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.5
    ldc.i4.s -17
    ldc.i8 -7889641523837142229
    ldc.i8 0
    ldc.i4.s 14
    ldc.i4.0
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public interface abstract I2 {}

.class public C3 extends [System.Runtime]System.Object implements I2 {
  .field public int64 f0

  .method public specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldc.i4 65536
    add
    conv.u8
    stfld int64 C3::f0
    ret
  }
}

.class public C4 extends C3 {
  .method public specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    ldarg.1
    call instance void C3::.ctor(int32)
    ret
  }
}

.class public interface abstract I6 {}

.class public C7 extends [System.Runtime]System.Object implements I6 {
  .field public int32 f0
  .field public int32 f1
  .field public int32 f2

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldc.i4.3
    add
    stfld int32 C7::f0
    ldarg.0
    ldarg.1
    ldc.i4.7
    add
    stfld int32 C7::f1
    ldarg.0
    ldarg.1
    ldc.i4.3
    add
    stfld int32 C7::f2
    ret
  }

  .method public newslot virtual instance void M9(int32) {
    ldarg.1
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }
}
