// A seed with shapes of the family 'devirtualization'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int32 M26(int32, int32, int32, int32, int32) noinlining {
    .maxstack 3
    .locals (valuetype S3 V_0, valuetype S3 V_1, class Base27 V_2)
    ldsfld int32 Program::Zero
    brfalse.s IL_000e
    call int32 Program::M27()
    starg.s 2
  IL_000e:
    ldloca.s 0
    initobj S3
    ldloca.s 0
    ldarg.1
    stfld int32 S3::f4
    ldloca.s 0
    call void Program::M54(valuetype S3&)
    ldloc.0
    stloc.1
    ldloca.s 1
    ldfld int32 S3::f4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    call class I21 Program::M71()
    call class Base27 Program::M87()
    stloc.2
    ldloc.2
    ldarg.3
    callvirt instance int32 Base27::M76(int32)
    callvirt instance int32 I21::M56(int32)
    ldarg.0
    add
    ldarg.1
    xor
    ldarg.2
    add
    ldarg.3
    add
    ldarg.s 4
    add
    ret
  }

  .method public static int32 M27() {
    .maxstack 2
    .locals init (valuetype S11 V_0, int32 V_1)
    ldc.i4.4
    stloc.1
    ldloca.s 0
    ldloc.1
    stfld int32 S11::f0
    ldloca.s 0
    ldfld int32 S11::f0
    ret
  }

  .method public static void M54(valuetype S3&) aggressiveinlining {
    .maxstack 2
    .locals (int32 V_0)
    ldc.i4.0
    stloc.0
    ldarg.0
    ldloc.0
    stfld int32 S3::f0
    ret
  }

  .method public static class Base23 M62() aggressiveinlining {
    newobj instance void Derived24::.ctor()
    ret
  }

  .method public static valuetype S4 M66(int32) {
    .maxstack 2
    .locals init (valuetype S4 V_0)
    ldloca.s 0
    ldc.i4 539386879
    stfld int32 S4::f0
    ldloc.0
    ret
  }

  .method public static int32 M67(valuetype S4) noinlining {
    ldarga.s 0
    ldfld int32 S4::f0
    ret
  }

  .method public static class I25 M68() aggressiveinlining {
    call class I25 Program::M69()
    ret
  }

  .method public static class I25 M69() aggressiveinlining {
    call class I25 Program::M70()
    ret
  }

  .method public static class I25 M70() aggressiveinlining {
    .maxstack 1
    .locals init (class I25 V_0)
    newobj instance void Derived26::.ctor()
    stloc.0
    ldloc.0
    ret
  }

  .method public static class I21 M71() aggressiveinlining {
    call class I21 Program::M72()
    ret
  }

  .method public static class I21 M72() aggressiveinlining {
    .maxstack 1
    .locals init (class I21 V_0)
    newobj instance void Derived22::.ctor()
    call class I21 Program::M73(class I21)
    stloc.0
    ldloc.0
    ret
  }

  .method public static class I21 M73(class I21) aggressiveinlining {
    ldarg.0
    ret
  }

  .method public static class Base29 M82() aggressiveinlining {
    newobj instance void Derived30::.ctor()
    ret
  }

  .method public static class Base29 M83(class Base29) aggressiveinlining {
    .maxstack 1
    .locals init (class Base29 V_0)
    ldarg.0
    stloc.0
    ldloc.0
    ret
  }

  .method public static valuetype S4 M84(int32) aggressiveinlining {
    .maxstack 2
    .locals (valuetype S4 V_0)
    ldloca.s 0
    initobj S4
    ldloca.s 0
    ldc.i4.0
    stfld int32 S4::f0
    ldloc.0
    ret
  }

  .method public static valuetype S4 M85(valuetype S4) noinlining {
    .maxstack 2
    .locals init (int32 V_0)
    ldc.i4.3
    stloc.0
    ldarga.s 0
    ldloc.0
    stfld int32 S4::f0
    ldarg.0
    ret
  }

  .method public static int32 M86(valuetype S4) aggressiveinlining {
    ldarga.s 0
    ldfld int32 S4::f0
    ret
  }

  .method public static class Base27 M87() aggressiveinlining {
    .maxstack 1
    .locals init (class Base27 V_0)
    newobj instance void Derived28::.ctor()
    stloc.0
    ldloc.0
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 5
    .zeroinit
    .try {
      ldarg.1
      ldarg.2
      ldarg.3
      ldarg.0
      ldarg.1
      call int32 Program::M26(int32, int32, int32, int32, int32)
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
    ldc.i4.2
    ldc.i4.4
    ldc.i4.4
    ldc.i4.5
    ldc.i8 7
    call void Program::Test(int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.7
    ldc.i4.1
    ldc.i4.6
    ldc.i4.4
    ldc.i8 3
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.3
    ldc.i4.3
    ldc.i4.6
    ldc.i4.7
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4 32773
    ldc.i4.s 27
    ldc.i4.s 25
    ldc.i4.6
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S3 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public int32 f1
  .field public int64 f2
  .field public int64 f3
  .field public int32 f4
}

.class public sequential sealed S4 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 1949
  .field public int32 f0
}

.class public sequential sealed S11 extends [System.Runtime]System.ValueType {
  .field public int32 f0
}

.class public interface abstract I21 {
  .method public newslot abstract virtual instance int32 M56(int32) {}
}

.class public Derived22 extends [System.Runtime]System.Object implements I21 {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method public virtual instance int32 M56(int32) noinlining {
    .maxstack 3
    .locals init (class Base23 V_0)
    call class Base23 Program::M62()
    stloc.0
    ldloc.0
    call class I25 Program::M68()
    ldarg.1
    callvirt instance int32 I25::M64(int32)
    callvirt instance int32 Base23::M60(int32)
    ret
  }
}

.class public abstract Base23 extends [System.Runtime]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method public newslot abstract virtual instance int32 M60(int32) {}
}

.class public sealed Derived24 extends Base23 {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Base23::.ctor()
    ret
  }

  .method public virtual instance int32 M60(int32) noinlining {
    ldc.i4.4
    ret
  }
}

.class public interface abstract I25 {
  .method public newslot abstract virtual instance int32 M64(int32) {}
}

.class public Derived26 extends [System.Runtime]System.Object implements I25 {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method public virtual instance int32 M64(int32) noinlining {
    ldarg.1
    call valuetype S4 Program::M66(int32)
    call int32 Program::M67(valuetype S4)
    ret
  }
}

.class public abstract Base27 extends [System.Runtime]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method public newslot abstract virtual instance int32 M76(int32) {}
}

.class public sealed Derived28 extends Base27 {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Base27::.ctor()
    ret
  }

  .method public virtual instance int32 M76(int32) {
    call class Base29 Program::M82()
    call class Base29 Program::M83(class Base29)
    ldarg.1
    call valuetype S4 Program::M84(int32)
    call valuetype S4 Program::M85(valuetype S4)
    call int32 Program::M86(valuetype S4)
    callvirt instance int32 Base29::M80(int32)
    ret
  }
}

.class public abstract Base29 extends [System.Runtime]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method public newslot abstract virtual instance int32 M80(int32) {}
}

.class public Derived30 extends Base29 {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void Base29::.ctor()
    ret
  }

  .method public virtual instance int32 M80(int32) noinlining {
    ldarg.1
    ret
  }
}
