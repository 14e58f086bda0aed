// A seed with shapes of the family 'floats'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int64 M3(float64) noinlining nooptimization {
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

  .method public static int32 M47(int32, int32) noinlining {
    .maxstack 3
    .locals (float32 V_0, float32 V_1, float64 V_2, valuetype G22`1<int32> V_3)
    ldc.r4 (00 00 80 FF)
    stloc.0
    ldc.r4 0.0
    stloc.1
    ldc.r8 2.0
    stloc.2
    ldloc.0
    neg
    conv.r8
    stloc.1
    ldloc.0
    ldloc.0
    mul
    stloc.2
    ldloca.s 3
    initobj valuetype G22`1<int32>
    ldloca.s 3
    ldc.i4.0
    ldsfld int32 Program::Zero
    add
    constrained. valuetype G22`1<int32>
    callvirt instance int32 I23::M48(int32)
    starg.s 0
    newobj instance void G27::.ctor()
    ldc.i4.1
    ldsfld int32 Program::Zero
    add
    callvirt instance int32 I28::M53<valuetype E29>(int32)
    ldarg.0
    add
    ldarg.1
    add
    ldloc.0
    conv.r8
    call int64 Program::M3(float64)
    conv.i4
    add
    ldloc.1
    conv.r8
    call int64 Program::M3(float64)
    conv.i4
    xor
    ldloc.2
    call int64 Program::M3(float64)
    conv.i4
    add
    ret
  }

  .method public static void Test(float64, float64, int32, int32, int32, int64, int32, int64) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    .try {
      ldarg.s 4
      ldarg.3
      call int32 Program::M47(int32, int32)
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
    ldc.r8 1.0
    ldc.r8 2.0
    ldc.i4.2
    ldc.i4.6
    ldc.i4.3
    ldc.i8 3
    ldc.i4.6
    ldc.i8 7
    call void Program::Test(float64, float64, int32, int32, int32, int64, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .zeroinit
    ldc.r8 4.0
    ldc.r8 2.0
    ldc.i4.5
    ldc.i4.3
    ldc.i4.7
    ldc.i8 4
    ldc.i4.6
    ldc.i8 5
    call void Program::Test(float64, float64, int32, int32, int32, int64, int32, int64)
    ldc.r8 4.0
    ldc.r8 4.0
    ldc.i4.2
    ldc.i4.4
    ldc.i4.1
    ldc.i8 5
    ldc.i4.2
    ldc.i8 4
    call void Program::Test(float64, float64, int32, int32, int32, int64, int32, int64)
    ldc.r8 1.0
    ldc.r8 0.0
    ldc.i4.1
    ldc.i4.1
    ldc.i4.m1
    ldc.i8 29
    ldc.i4.5
    ldc.i8 -1
    call void Program::Test(float64, float64, int32, int32, int32, int64, int32, int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed G22`1<T0> extends [System.Runtime]System.ValueType implements I23 {
  .method public newslot virtual instance int32 M48(int32) aggressiveinlining {
    .maxstack 3
    .locals init (valuetype G24`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>> V_0)
    ldarg.1
    brfalse.s IL_0025
    ldloca.s 0
    initobj valuetype G24`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>
    ldloca.s 0
    ldarg.1
    ldc.i4.1
    sub
    constrained. valuetype G24`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>
    callvirt instance int32 I25::M50(int32)
    ldc.i4.1
    newarr !0
    ldlen
    conv.i4
    add
    ret
  IL_0025:
    ldc.i4.s 80
    ret
  }
}

.class public interface abstract I23 {
  .method public newslot abstract virtual instance int32 M48(int32) {}
}

.class public sequential sealed G24`1<T0> extends [System.Runtime]System.ValueType implements I25 {
  .method public newslot virtual instance int32 M50(int32) aggressiveinlining {
    .maxstack 3
    .locals init (valuetype G22`1<!0[]> V_0, float64 V_1)
    ldc.r8 0.7
    stloc.1
    ldarg.1
    brfalse.s IL_002f
    ldloca.s 0
    initobj valuetype G22`1<!0[]>
    ldloca.s 0
    ldarg.1
    ldc.i4.1
    sub
    constrained. valuetype G22`1<!0[]>
    callvirt instance int32 I23::M48(int32)
    ldloc.1
    ckfinite
    call int64 [System.Runtime]System.BitConverter::DoubleToInt64Bits(float64)
    conv.i4
    add
    ret
  IL_002f:
    ldc.i4.s 39
    ret
  }
}

.class public interface abstract I25 {
  .method public newslot abstract virtual instance int32 M50(int32) {}
}

.class public sequential sealed W26`1<T0> extends [System.Runtime]System.ValueType {}

.class public G27 extends [System.Runtime]System.Object implements I28 {
  .method public newslot virtual instance int32 M53<U0>(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0011
    newobj instance void G27::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 I28::M53<valuetype W26`1<!!0>>(int32)
    ret
  IL_0011:
    ldc.i4.s 28
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public interface abstract I28 {
  .method public newslot abstract virtual instance int32 M53<U0>(int32) {}
}

.class public sequential sealed E29 extends [System.Runtime]System.ValueType {}
