// A seed with shapes of the family 'objects'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static class C3 M6(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.4
    rem
    switch (IL_001e, IL_0025, IL_002c, IL_0033)
  IL_001e:
    ldarg.0
    newobj instance void C3::.ctor(int32)
    ret
  IL_0025:
    ldarg.0
    newobj instance void C4::.ctor(int32)
    ret
  IL_002c:
    ldarg.0
    newobj instance void C5::.ctor(int32)
    ret
  IL_0033:
    ldarg.0
    newobj instance void C6::.ctor(int32)
    ret
  }

  .method public static class C8 M21(int32) noinlining nooptimization {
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
    newobj instance void C8::.ctor(int32)
    ret
  IL_001d:
    ldarg.0
    newobj instance void C9::.ctor(int32)
    ret
  }

  .method public static int32 M27(int32, int32, int32, int32) noinlining {
    .maxstack 2
    .locals init (class C3 V_0, class C8 V_1)
    ldc.i4.s 9
    call class C3 Program::M6(int32)
    stloc.0
    ldc.i4.8
    call class C8 Program::M21(int32)
    stloc.1
    ldsfld int32 Program::Zero
    brfalse.s IL_0017
    break
  IL_0017:
    ldsfld int32 Program::Zero
    brfalse.s IL_001f
    break
  IL_001f:
    ldc.i4.0
    call void [System.Runtime]System.GC::Collect(int32)
    ldsfld int32 Program::Zero
    brfalse.s IL_002d
    break
  IL_002d:
    ldloc.0
    stloc.0
    ldsfld int32 Program::Zero
    brfalse.s IL_0037
    break
  IL_0037:
    ldsfld int32 Program::Zero
    brfalse.s IL_003f
    break
  IL_003f:
    ldloc.0
    ldloc.1
    ldfld int32 C8::f2
    call instance class C8 C3::M28(int32)
    stloc.1
    ldloc.0
    ldfld int32 C3::f0
    ldarg.0
    add
    ldarg.1
    xor
    ldarg.2
    xor
    ldarg.3
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals init (class C8 V_0, class C3 V_1, class C8 V_2, class C3 V_3)
    .try {
      ldarg.1
      ldarg.s 5
      ldarg.3
      ldarg.2
      call int32 Program::M27(int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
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
    ldc.i4.s 9
    ldc.i4.s -3
    ldc.i4.4
    ldc.i4.s 13
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 12
    ldc.i4.4
    ldc.i4.5
    ldc.i4.6
    ldc.i4.s 9
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 11
    ldc.i4.3
    ldc.i4.6
    ldc.i4.2
    ldc.i4.8
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 11
    ldc.i4.4
    ldc.i4.1
    ldc.i4.4
    ldc.i4.s 15
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.m1
    ldc.i4.2
    ldc.i4.4
    ldc.i4.0
    ldc.i4.0
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public interface abstract I2 {}

.class public C3 extends [System.Runtime]System.Object implements I2 {
  .field public int32 f0
  .field public int32 f1

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldc.i4 -2147483648
    add
    stfld int32 C3::f0
    ldarg.0
    ldarg.1
    ldc.i4.s -6
    add
    stfld int32 C3::f1
    ret
  }

  .method public instance class C8 M28(int32) {
    .maxstack 1
    .locals (class C9 V_0)
    ldc.i4.s 11
    newobj instance void C9::.ctor(int32)
    stloc.0
    ldloc.0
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

.class public C5 extends C4 {
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    ldarg.1
    call instance void C4::.ctor(int32)
    ldarg.0
    ldarg.1
    ldc.i4.2
    add
    stfld int32 C5::f0
    ret
  }
}

.class public sealed C6 extends C3 {
  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.0
    ldarg.1
    call instance void C3::.ctor(int32)
    ret
  }
}

.class public interface abstract I7 {}

.class public C8 extends [System.Runtime]System.Object implements I7 {
  .field public int32 f0
  .field public class C3 f1
  .field public int32 f2

  .method public specialname rtspecialname instance void .ctor(int32) {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ldarg.0
    ldarg.1
    ldc.i4.7
    add
    stfld int32 C8::f0
    ldarg.0
    ldarg.1
    call class C3 Program::M6(int32)
    stfld class C3 C8::f1
    ldarg.0
    ldarg.1
    ldc.i4.m1
    add
    stfld int32 C8::f2
    ret
  }
}

.class public sealed C9 extends C8 {
  .field public class C3 f0

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.0
    ldarg.1
    call instance void C8::.ctor(int32)
    ldarg.0
    ldarg.1
    call class C3 Program::M6(int32)
    stfld class C3 C9::f0
    ret
  }
}
