// A seed with shapes of the family 'objects'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static class C3 M4(int32) noinlining nooptimization {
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
    newobj instance void C3::.ctor(int32)
    ret
  }

  .method public static int64 M5(class I2) noinlining nooptimization {
    .maxstack 2
    ldc.i8 0
    ldarg.0
    isinst C3
    brfalse.s IL_0048
    ldc.i8 1
    add
    ldc.i8 31
    mul
    ldarg.0
    isinst C3
    ldfld int64 C3::f0
    add
    ldc.i8 31
    mul
    ldarg.0
    isinst C3
    ldfld int32 C3::f1
    conv.i8
    add
  IL_0048:
    ret
  }

  .method public static class I2 M16(int32) noinlining nooptimization {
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
    newobj instance void C3::.ctor(int32)
    ret
  }

  .method public static int32 M18(class I2, int32, int32, int32) noinlining {
    .maxstack 4
    .locals init (class C3 V_0)
    ldc.i4.s 9
    call class C3 Program::M4(int32)
    stloc.0
    ldloc.0
    stloc.0
    ldc.i4.0
    call void [System.Runtime]System.GC::Collect(int32)
    ldc.i4.s 10
    call class C3 Program::M4(int32)
    ldflda int64 C3::f0
    dup
    ldind.i8
    ldarg.0
    callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    ldtoken C3
    call class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    call bool [System.Runtime]System.Type::op_Inequality(class [System.Runtime]System.Type, class [System.Runtime]System.Type)
    conv.u8
    or
    stind.i8
    ldarg.0
    isinst C3
    ldnull
    ceq
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    add
    ldloc.0
    call int64 Program::M5(class I2)
    conv.i4
    xor
    ret
  }

  .method public static void Test(int32, int32, int64, float64, float64, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals (class I2 V_0, class C3 V_1, class C3 V_2, class I2 V_3)
    ldarg.s 7
    call class I2 Program::M16(int32)
    stloc.0
    .try {
      ldloc.0
      ldarg.1
      ldarg.s 5
      ldarg.s 6
      call int32 Program::M18(class I2, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0026
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0026
    }
  IL_0026:
    ldloc.0
    call int64 Program::M5(class I2)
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
    .maxstack 9
    ldc.i4.4
    ldc.i4.2
    ldc.i8 4
    ldc.r8 6.0
    ldc.r8 2.0
    ldc.i4.2
    ldc.i4.4
    ldc.i4.s 10
    ldc.i4.s 13
    call void Program::Test(int32, int32, int64, float64, float64, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 9
    .zeroinit
    ldc.i4.3
    ldc.i4.1
    ldc.i8 5
    ldc.r8 4.0
    ldc.r8 1.0
    ldc.i4.2
    ldc.i4.1
    ldc.i4.s 12
    ldc.i4.s 10
    call void Program::Test(int32, int32, int64, float64, float64, int32, int32, int32, int32)
    ldc.i4.4
    ldc.i4.4
    ldc.i8 3
    ldc.r8 6.0
    ldc.r8 6.0
    ldc.i4.7
    ldc.i4.2
    ldc.i4.s 14
    ldc.i4.s 13
    call void Program::Test(int32, int32, int64, float64, float64, int32, int32, int32, int32)
    ldc.i4 -633968530
    ldc.i4.6
    ldc.i8 53
    ldc.r8 0.0
    ldc.r8 128.5
    ldc.i4.4
    ldc.i4 8193
    ldc.i4.s 13
    ldc.i4.s 13
    call void Program::Test(int32, int32, int64, float64, float64, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public interface abstract I2 {}

.class public sealed C3 extends [System.Runtime]System.Object implements I2 {
  .field public int64 f0
  .field public int32 f1

  .method public specialname rtspecialname instance void .ctor(int32) noinlining {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldc.i4.5
    add
    conv.u8
    stfld int64 C3::f0
    ldarg.0
    ldarg.1
    ldc.i4.0
    add
    stfld int32 C3::f1
    ret
  }
}
