// A seed with shapes of the family 'aggregates'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static valuetype R3 M19(int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype R3 V_0)
    ldloca.s 0
    initobj R3
    ldloca.s 0
    ldarg.0
    ldc.i4.s 20
    add
    conv.r8
    stfld float64 R3::f0
    ldloca.s 0
    ldarg.0
    ldc.i4.2
    add
    stfld int32 R3::f1
    ldloca.s 0
    ldarg.0
    ldc.i4.s -5
    add
    stfld uint32 R3::f2
    ldloc.0
    ret
  }

  .method public static int64 M21(valuetype R3) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld float64 R3::f0
    call int64 Program::M22(float64)
    add
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R3::f1
    conv.i8
    add
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld uint32 R3::f2
    conv.u8
    add
    ret
  }

  .method public static int64 M22(float64) noinlining nooptimization {
    ldarga.s 0
    call instance int32 valuetype [System.Runtime]System.Double::GetHashCode()
    conv.i8
    ldc.i8 4294967296
    mul
    ldc.r8 1.0
    ldarg.0
    div
    starg.s 0
    ldarga.s 0
    call instance int32 valuetype [System.Runtime]System.Double::GetHashCode()
    conv.i8
    add
    ret
  }

  .method public static int64 M32(int64, valuetype R3, int64, int32) noinlining {
    ldc.i4.3
    ldsfld int32 Program::Zero
    add
    call int32 Program::M33<object>(int32)
    starg.s 3
    ldc.i8 -134217727
    ldarg.0
    add
    ldarg.1
    call int64 Program::M21(valuetype R3)
    add
    ldarg.2
    add
    ldarg.3
    conv.u8
    add
    ret
  }

  .method public static int32 M33<U0>(int32) aggressiveinlining {
    .maxstack 5
    .locals init (valuetype R3 V_0)
    ldc.i4.8
    call valuetype R3 Program::M19(int32)
    stloc.0
    ldarg.0
    brfalse.s IL_002d
    ldarg.0
    ldc.i4.1
    sub
    call int32 Program::M34<class [System.Runtime]System.Tuple`1<!!0>>(int32)
    ldloca.s 0
    newobj instance void G15::.ctor()
    ldc.i4.3
    ldsfld int32 Program::Zero
    add
    callvirt instance int32 I16::M37<uint8>(int32)
    conv.i8
    call instance int32 R3::M36(int64)
    add
    ret
  IL_002d:
    ldc.i4.s 87
    ret
  }

  .method public static int32 M34<U0>(int32) aggressiveinlining {
    ldarg.0
    brfalse.s IL_001a
    ldarg.0
    ldc.i4.1
    sub
    call int32 Program::M35<class [System.Runtime]System.Tuple`1<!!0>>(int32)
    ldstr "probe"
    isinst !!0
    ldnull
    cgt.un
    add
    ret
  IL_001a:
    ldc.i4.s 45
    ret
  }

  .method public static int32 M35<U0>(int32) aggressiveinlining {
    .maxstack 3
    .locals init (!!0 V_0)
    ldarg.0
    brfalse.s IL_001e
    ldarg.0
    ldc.i4.1
    sub
    call int32 Program::M33<class [System.Runtime]System.Tuple`1<!!0>>(int32)
    ldloca.s 0
    initobj !!0
    ldloc.0
    box !!0
    ldnull
    cgt.un
    add
    ret
  IL_001e:
    ldc.i4.3
    ret
  }

  .method public static void Test(int64, int32, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 4
    .locals (valuetype R3 V_0)
    ldarg.s 4
    call valuetype R3 Program::M19(int32)
    stloc.0
    .try {
      ldarg.0
      ldloc.0
      ldarg.s 5
      ldarg.2
      call int64 Program::M32(int64, valuetype R3, int64, int32)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0025
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0025
    }
  IL_0025:
    ldloc.0
    call int64 Program::M21(valuetype R3)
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
    ldc.i8 1
    ldc.i4.4
    ldc.i4.2
    ldc.i4.3
    ldc.i4.s 9
    ldc.i8 3
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i8 7
    ldc.i4.3
    ldc.i4.5
    ldc.i4.6
    ldc.i4.s 12
    ldc.i8 6
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ldc.i8 6
    ldc.i4.6
    ldc.i4.6
    ldc.i4.2
    ldc.i4.s 12
    ldc.i8 2
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ldc.i8 0
    ldc.i4.m1
    ldc.i4.5
    ldc.i4.0
    ldc.i4.s 9
    ldc.i8 -1
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}

.class public explicit sealed U2 extends [System.Runtime]System.ValueType {
  .field [0] public native int f0
  .field [1] public int8 f1
  .field [2] public uint16 f2
  .field [6] public char f3
}

.class public sequential sealed R3 extends [System.Runtime]System.ValueType {
  .field public float64 f0
  .field public int32 f1
  .field public uint32 f2

  .method public instance int32 M36(int64) noinlining {
    .maxstack 2
    .locals init (valuetype U2 V_0, valuetype R3 V_1, int32 V_2)
    ldloc.0
    stloc.0
    ldloca.s 1
    initobj R3
    ldloca.s 0
    ldloc.0
    stobj U2
    ldloc.2
    ldarg.1
    conv.i4
    add
    ldloc.2
    add
    ret
  }
}

.class public G15 extends [System.Runtime]System.Object implements I16 {
  .method public newslot virtual instance int32 M37<U0>(int32) noinlining {
    ldarg.1
    brfalse.s IL_0011
    newobj instance void G15::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 I16::M37<class [System.Runtime]System.Tuple`3<!!0, !!0, !!0>>(int32)
    ret
  IL_0011:
    ldc.i4.s 20
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public interface abstract I16 {
  .method public newslot abstract virtual instance int32 M37<U0>(int32) {}
}
