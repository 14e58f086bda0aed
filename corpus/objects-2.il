// A seed with shapes of the family 'objects'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M7(class I2) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    ldc.i8 0
    ldarg.0
    isinst C3
    brfalse.s IL_0031
    ldc.i8 1
    add
    ldc.i8 31
    mul
    ldarg.0
    isinst C3
    ldfld int64 C3::f0
    add
  IL_0031:
    ldarg.0
    isinst C4
    brfalse.s IL_0043
    ldc.i8 2
    add
  IL_0043:
    ret
  }

  .method public static class C3 M9(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.2
    rem
    switch (IL_0016, IL_001d)
  IL_0016:
    ldarg.0
    newobj instance void C3::.ctor(int32)
    ret
  IL_001d:
    ldarg.0
    newobj instance void C4::.ctor(int32)
    ret
  }

  .method public static int32 M31(int32, int32, int32) noinlining {
    .maxstack 5
    .locals (class C3 V_0, class C4 V_1)
    ldc.i4.8
    call class C3 Program::M9(int32)
    stloc.0
    ldc.i4.s 12
    newobj instance void C4::.ctor(int32)
    stloc.1
    ldloc.0
    ldfld int64 C3::f0
    conv.i4
    ldc.i4.8
    or
    newobj instance void C4::.ctor(int32)
    ldloc.0
    isinst C4
    ldnull
    cgt.un
    ldc.i4.8
    or
    newobj instance void C3::.ctor(int32)
    isinst C4
    ldnull
    ceq
    ldloc.0
    isinst C4
    ldnull
    ceq
    callvirt instance void C3::M11(int32, int32)
    ldloc.1
    isinst C4
    ldnull
    ceq
    ldc.i4.s 127
    and
    ldloc.0
    callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    ldtoken C4
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    call bool [System.Runtime]System.Type::op_Equality(class [System.Runtime]System.Type, class [System.Runtime]System.Type)
    ldc.i4 32767
    and
    ldarg.1
    ldc.i4.s 127
    and
    ldarg.1
    ldc.i4 255
    and
    sub.ovf
    ldc.i4.s 127
    and
    mul.ovf.un
    ldc.i4 255
    and
    sub.ovf
    ldarg.0
    add
    starg.s 0
    ldloc.0
    isinst C4
    ldnull
    cgt.un
    ldc.i4.s 127
    and
    ldloc.0
    isinst C4
    ldnull
    cgt.un
    ldc.i4 255
    and
    add.ovf
    ldarg.1
    call int32 [System.Runtime]System.Math::Max(int32, int32)
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    add
    ldloc.0
    call int64 Program::M7(class I2)
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32, int64, int64) noinlining nooptimization {
    .maxstack 3
    .locals init (class C3 V_0, class C3 V_1)
    .try {
      ldarg.1
      ldarg.2
      ldarg.3
      call int32 Program::M31(int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001b
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001b
    }
  IL_001b:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    .zeroinit
    ldc.i4.s 10
    ldc.i4.7
    ldc.i4.m1
    ldc.i4.0
    ldc.i4 355140706
    ldc.i4.s 12
    ldc.i8 1
    ldc.i8 -8589934596
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 14
    ldc.i4.4
    ldc.i4.7
    ldc.i4.1
    ldc.i4.5
    ldc.i4.s 12
    ldc.i8 5
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.8
    ldc.i4.3
    ldc.i4.6
    ldc.i4.6
    ldc.i4.6
    ldc.i4.s 14
    ldc.i8 6
    ldc.i8 2
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 9
    ldc.i4.4
    ldc.i4.3
    ldc.i4.5
    ldc.i4.5
    ldc.i4.s 12
    ldc.i8 3
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 14
    ldc.i4.7
    ldc.i4.2
    ldc.i4.1
    ldc.i4.s 79
    ldc.i4.s 14
    ldc.i8 -8589934593
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 100
    ret
  }
}

.class public interface abstract I2 {
  .method public newslot virtual instance void M4() {
    ret
  }
}

.class public C3 extends [System.Runtime]System.Object implements I2 {
  .field public int64 f0

  .method public specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldc.i4.s 9
    add
    conv.u8
    stfld int64 C3::f0
    ret
  }

  .method public instance void M11(int32, int32) {
    ldarg.0
    callvirt instance void I2::M4()
    ldarg.1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public newslot virtual instance void M29() {
    ret
  }
}

.class public sealed C4 extends C3 implements I2 {
  .method public specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    ldarg.1
    call instance void C3::.ctor(int32)
    ret
  }

  .method public virtual instance void M4() aggressiveinlining {
    ret
  }

  .method public virtual instance void M29() noinlining {
    .maxstack 2
    .locals init (class C4 V_0)
    ldc.i4.s 9
    newobj instance void C4::.ctor(int32)
    stloc.0
    ldloc.0
    isinst C4
    dup
    brtrue.s IL_0013
    pop
    ldloc.0
  IL_0013:
    callvirt instance void I2::M4()
    ret
  }
}
