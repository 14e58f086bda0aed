// A seed with shapes of the family 'generics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int64 M0(int32, float32, float64, int32) noinlining {
    .maxstack 4
    .zeroinit
    ldarg.1
    ldarg.1
    call float32 [System.Runtime]System.MathF::Max(float32, float32)
    ldc.r4 0.0
    call float32 [System.Runtime]System.MathF::Min(float32, float32)
    starg.s 2
    ldarg.1
    ldarg.1
    ldc.r4 (00 00 80 FF)
    ldarg.1
    call float32 [System.Runtime]System.MathF::FusedMultiplyAdd(float32, float32, float32)
    mul
    starg.s 2
    ldc.i4.2
    ldsfld int32 Program::Zero
    add
    call int32 Program::M4<int64>(int32)
    conv.r.un
    conv.r8
    starg.s 1
    newobj instance void G6::.ctor()
    ldc.i4.0
    ldsfld int32 Program::Zero
    add
    callvirt instance int32 I7::M9<string>(int32)
    conv.i8
    ldarg.0
    conv.u8
    xor
    ldarg.1
    conv.r8
    call int64 Program::M18(float64)
    add
    ldarg.2
    call int64 Program::M18(float64)
    xor
    ldarg.3
    conv.u8
    xor
    ret
  }

  .method public static int32 M4<U0>(int32) aggressiveinlining {
    ldarg.0
    brfalse.s IL_0011
    ldarg.0
    ldc.i4.1
    sub
    newobj instance void valuetype G3`1<valuetype W2`1<!!0>>::.ctor(int32)
    ldfld int32 valuetype G3`1<valuetype W2`1<!!0>>::f0
    ret
  IL_0011:
    ldc.i4.s 47
    ret
  }

  .method public static int64 M18(float64) noinlining nooptimization {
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

  .method public static void Test(int32, float64, float64, int32, int64, int32, int64, int32) noinlining nooptimization {
    .maxstack 4
    .try {
      ldarg.0
      ldarg.1
      conv.r4
      ldarg.2
      ldarg.3
      call int64 Program::M0(int32, float32, float64, int32)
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
    .zeroinit
    ldc.i4.1
    ldc.r8 (00 00 00 00 00 00 F0 7F)
    ldc.r8 1.0
    ldc.i4.1
    ldc.i8 -60
    ldc.i4 -2147483647
    ldc.i8 4503599627370497
    ldc.i4 2147483647
    call void Program::Test(int32, float64, float64, int32, int64, int32, int64, int32)
    ldc.i4.3
    ldc.r8 6.0
    ldc.r8 3.0
    ldc.i4.5
    ldc.i8 4
    ldc.i4.3
    ldc.i8 1
    ldc.i4.3
    call void Program::Test(int32, float64, float64, int32, int64, int32, int64, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.1
    ldc.r8 7.0
    ldc.r8 4.0
    ldc.i4.3
    ldc.i8 6
    ldc.i4.6
    ldc.i8 2
    ldc.i4.1
    call void Program::Test(int32, float64, float64, int32, int64, int32, int64, int32)
    ldc.i4.6
    ldc.r8 5.0
    ldc.r8 4.0
    ldc.i4.2
    ldc.i8 1
    ldc.i4.5
    ldc.i8 3
    ldc.i4.6
    call void Program::Test(int32, float64, float64, int32, int64, int32, int64, int32)
    ldc.i4.0
    ldc.r8 -99.0
    ldc.r8 450359962737050.1
    ldc.i4.m1
    ldc.i8 2147483647
    ldc.i4 2147483643
    ldc.i8 -6363850405319004587
    ldc.i4.s 33
    call void Program::Test(int32, float64, float64, int32, int64, int32, int64, int32)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed W2`1<T0> extends [System.Runtime]System.ValueType {}

.class public sequential sealed G3`1<T0> extends [System.Runtime]System.ValueType {
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) {
    ldarg.1
    brfalse.s IL_0017
    ldarg.0
    newobj instance void class G4`1<valuetype W2`1<!0>>::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 class G4`1<valuetype W2`1<!0>>::M6(int32)
    stfld int32 valuetype G3`1<!0>::f0
    ret
  IL_0017:
    ldarg.0
    ldc.i4.s 81
    stfld int32 valuetype G3`1<!0>::f0
    ret
  }
}

.class public G4`1<T0> extends [System.Runtime]System.Object {
  .method public instance int32 M6(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_000c
    ldarg.1
    ldc.i4.1
    sub
    call int32 Program::M4<valuetype W2`1<!0>>(int32)
    ret
  IL_000c:
    ldc.i4.s 22
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public W5`1<T0> extends [System.Runtime]System.Object {}

.class public G6 extends [System.Runtime]System.Object implements I7 {
  .method public newslot virtual instance int32 M9<U0>(int32) {
    ldarg.1
    brfalse.s IL_0011
    newobj instance void class G8`1<class W5`1<!!0>>::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 I9::M12(int32)
    ret
  IL_0011:
    ldc.i4.s 10
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public interface abstract I7 {
  .method public newslot abstract virtual instance int32 M9<U0>(int32) {}
}

.class public G8`1<T0> extends [System.Runtime]System.Object implements I9 {
  .method public newslot virtual instance int32 M12(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_001a
    newobj instance void G10::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 G10::M15<class W5`1<!0>>(int32)
    ldc.i4.1
    newarr !0
    ldlen
    conv.i4
    add
    ret
  IL_001a:
    ldc.i4.s 94
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public interface abstract I9 {
  .method public newslot abstract virtual instance int32 M12(int32) {}
}

.class public G10 extends [System.Runtime]System.Object {
  .method public newslot virtual instance int32 M15<U0>(int32) {
    .maxstack 3
    .locals (valuetype G11`1<class W5`1<!!0>> V_0)
    ldarg.1
    brfalse.s IL_0016
    ldloca.s 0
    initobj valuetype G11`1<class W5`1<!!0>>
    ldloca.s 0
    ldarg.1
    ldc.i4.1
    sub
    call instance int32 valuetype G11`1<class W5`1<!!0>>::M17(int32)
    ret
  IL_0016:
    ldc.i4.s 19
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public sequential sealed G11`1<T0> extends [System.Runtime]System.ValueType {
  .method public instance int32 M17(int32) {
    ldarg.1
    brfalse.s IL_0011
    newobj instance void G6::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 I7::M9<class W5`1<!0>>(int32)
    ret
  IL_0011:
    ldc.i4.0
    ret
  }
}
