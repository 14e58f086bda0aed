// A seed with shapes of the family 'devirtualization'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M54(uint16, uint16, int32, uint16) noinlining {
    .maxstack 3
    .locals init (int64 V_0, int64 V_1, class I14 V_2, int32 V_3)
    ldc.i8 7
    stloc.0
    ldloc.0
    ldloc.1
    add
    stloc.1
    ldarg.3
    ldc.i4 65535
    and
    ldarg.3
    ldc.i4.s 127
    and
    add.ovf
    ldarg.2
    sub
    starg.s 2
    ldarg.3
    ldc.i4.s 127
    and
    ldarg.2
    ldc.i4 32767
    and
    sub.ovf
    ldarg.2
    sub
    starg.s 2
    ldloc.1
    stloc.1
    call class I14 Program::M58()
    stloc.2
    ldloc.2
    ldloc.3
    callvirt instance int32 I14::M56(int32)
    ldarg.2
    xor
    starg.s 2
    ldarg.1
    ldc.i4 255
    and
    ldarg.3
    ldc.i4 32767
    and
    add.ovf
    conv.u2
    starg.s 1
    ldc.i4.6
    conv.u1
    ldarg.0
    conv.u1
    add
    ldc.i4.1
    shr.un
    ldloc.3
    xor
    stloc.3
    ldc.i4.s 92
    ldarg.2
    add
    starg.s 2
    ldc.i8 -4194303
    ldc.i8 127
    and
    ldloc.0
    ldc.i8 255
    and
    add.ovf.un
    ldloc.1
    sub
    stloc.1
    ldloc.3
    call int32 [System.Runtime]System.Numerics.BitOperations::PopCount(uint32)
    ldarg.2
    sub
    starg.s 2
    ldc.i4.5
    conv.u2
    ldarg.0
    xor
    starg.s 0
    ldarg.1
    ldloc.3
    xor
    stloc.3
    ldloc.3
    ldc.i4.s -2
    div
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    ldc.i4 65535
    and
    ldarg.0
    ldc.i4.s 127
    and
    mul.ovf
    stloc.3
    ldarg.2
    ldc.i4.s 127
    and
    ldarg.0
    ldc.i4.s 127
    and
    sub.ovf
    conv.u2
    ldarg.0
    add
    starg.s 0
    ldarg.1
    ldc.i4.s 23
    rem.un
    ldarg.2
    xor
    starg.s 2
    ldloc.3
    conv.u2
    starg.s 0
    ldloc.1
    ldc.i8 32767
    and
    ldloc.1
    ldc.i8 127
    and
    mul.ovf
    ldarg.0
    conv.i8
    add
    ldarg.1
    conv.i8
    add
    ldarg.2
    conv.u8
    add
    ldarg.3
    conv.u8
    add
    ldloc.0
    add
    ldloc.1
    add
    ldloc.3
    conv.u8
    xor
    ret
  }

  .method public static class I14 M58() aggressiveinlining {
    .maxstack 1
    .locals init (class I14 V_0)
    call class I14 Program::M59()
    stloc.0
    ldloc.0
    ret
  }

  .method public static class I14 M59() aggressiveinlining {
    newobj instance void Derived15::.ctor()
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64, int64) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.2
      conv.u2
      ldarg.3
      conv.u2
      ldarg.0
      ldarg.1
      conv.u2
      call int64 Program::M54(uint16, uint16, int32, uint16)
      call void [System.Console]System.Console::WriteLine(int64)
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
    ldc.i4.3
    ldc.i4.2
    ldc.i4.1
    ldc.i4.3
    ldc.i8 7
    ldc.i8 7
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i4.4
    ldc.i4.2
    ldc.i4.6
    ldc.i4.6
    ldc.i8 4
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.4
    ldc.i4.4
    ldc.i4.1
    ldc.i4.6
    ldc.i8 1
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.2
    ldc.i4.3
    ldc.i4.4
    ldc.i4 65536
    ldc.i8 65537
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.s 100
    ret
  }
}

.class public interface abstract I14 {
  .method public newslot abstract virtual instance int32 M56(int32) {}
}

.class public Derived15 extends [System.Runtime]System.Object implements I14 {
  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }

  .method public virtual instance int32 M56(int32) aggressiveinlining {
    ldarg.1
    ret
  }
}
