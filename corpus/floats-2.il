// A seed with shapes of the family 'floats'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int64 M5(float64) noinlining nooptimization {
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

  .method public static int32 M39(int32, float64, int32, int32, int32) noinlining {
    .maxstack 3
    .locals (valuetype G34`1<uint8> V_0)
    ldarg.1
    call int64 Program::M5(float64)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i4.4
    ldsfld int32 Program::Zero
    add
    call int32 Program::M40<valuetype E31>(int32)
    starg.s 3
    ldloca.s 0
    initobj valuetype G34`1<uint8>
    ldloca.s 0
    ldc.i4.3
    ldsfld int32 Program::Zero
    add
    call instance int32 valuetype G34`1<uint8>::M43(int32)
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    ckfinite
    ldc.r8 1.8446744073709552e+19
    rem
    call float64 [System.Runtime]System.Math::Abs(float64)
    conv.u8
    conv.i4
    ldarg.0
    add
    ldarg.1
    call int64 Program::M5(float64)
    conv.i4
    add
    ldarg.2
    add
    ldarg.3
    add
    ldarg.s 4
    add
    ret
  }

  .method public static int32 M40<U0>(int32) aggressiveinlining {
    ldarg.0
    brfalse.s IL_000c
    ldarg.0
    ldc.i4.1
    sub
    call int32 class G30`1<valuetype [System.Runtime]System.ValueTuple`2<!!0, int32>>::M41(int32)
    ret
  IL_000c:
    ldc.i4.s 24
    ret
  }

  .method public static int32 M42<U0>(int32) aggressiveinlining {
    ldarg.0
    brfalse.s IL_0021
    ldarg.0
    ldc.i4.1
    sub
    call int32 Program::M40<valuetype [System.Runtime]System.ValueTuple`2<!!0, int32>>(int32)
    ldc.r8 25.6
    ldc.r8 256.0
    clt.un
    add
    ret
  IL_0021:
    ldc.i4.s 18
    ret
  }

  .method public static void Test(float64, int32, int32, float64, int32, int32) noinlining nooptimization {
    .maxstack 5
    .zeroinit
    .try {
      ldarg.s 4
      ldarg.3
      ldarg.2
      ldarg.s 5
      ldarg.s 4
      call int32 Program::M39(int32, float64, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0020
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0020
    }
  IL_0020:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.r8 4.0
    ldc.i4.7
    ldc.i4.6
    ldc.r8 3.0
    ldc.i4.4
    ldc.i4.3
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.r8 6.0
    ldc.i4.1
    ldc.i4.1
    ldc.r8 4.0
    ldc.i4.1
    ldc.i4.2
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ldc.r8 3.0
    ldc.i4.6
    ldc.i4.1
    ldc.r8 2.0
    ldc.i4.5
    ldc.i4.5
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ldc.r8 127.5
    ldc.i4 -2138545747
    ldc.i4.6
    ldc.r8 (00 00 00 00 00 00 F0 FF)
    ldc.i4.5
    ldc.i4.4
    call void Program::Test(float64, int32, int32, float64, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public G30`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M41(int32) {
    ldarg.0
    brfalse.s IL_000c
    ldarg.0
    ldc.i4.1
    sub
    call int32 Program::M42<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>(int32)
    ret
  IL_000c:
    ldc.i4.s 27
    ret
  }
}

.class public sequential sealed E31 extends [System.Runtime]System.ValueType {}

.class public sequential sealed W33`2<T0, T1> extends [System.Runtime]System.ValueType {
  .field public !0 f0
}

.class public sequential sealed G34`1<T0> extends [System.Runtime]System.ValueType {
  .method public instance int32 M43(int32) {
    .maxstack 4
    .locals init (valuetype G34`1<valuetype W33`2<!0, int32>> V_0)
    ldarg.1
    brfalse.s IL_0028
    ldloca.s 0
    initobj valuetype G34`1<valuetype W33`2<!0, int32>>
    ldloca.s 0
    ldarg.1
    ldc.i4.1
    sub
    call instance int32 valuetype G34`1<valuetype W33`2<!0, int32>>::M43(int32)
    newobj instance void class G36`1<valuetype E40>::.ctor()
    ldc.i4.0
    ldsfld int32 Program::Zero
    add
    callvirt instance int32 class G36`1<valuetype E40>::M44(int32)
    add
    ret
  IL_0028:
    ldc.i4.s 99
    ret
  }
}

.class public sequential sealed W35`2<T0, T1> extends [System.Runtime]System.ValueType {}

.class public G36`1<T0> extends [System.Runtime]System.Object {
  .method public instance int32 M44(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_000c
    ldarg.1
    ldc.i4.1
    sub
    call int32 class G37`1<valuetype W35`2<!0, string>>::M46(int32)
    ret
  IL_000c:
    ldc.i4.s 33
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public G37`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M46(int32) aggressiveinlining {
    ldarg.0
    brfalse.s IL_0011
    newobj instance void G38::.ctor()
    ldarg.0
    ldc.i4.1
    sub
    callvirt instance int32 G38::M47<valuetype W35`2<!0, string>>(int32)
    ret
  IL_0011:
    ldc.i4.s 25
    ret
  }
}

.class public G38 extends [System.Runtime]System.Object {
  .method public newslot virtual instance int32 M47<U0>(int32) {
    ldarg.1
    brfalse.s IL_000c
    ldarg.1
    ldc.i4.1
    sub
    call int32 class G39`1<valuetype W35`2<!!0, string>>::M49(int32)
    ret
  IL_000c:
    ldc.i4.s 58
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public G39`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M49(int32) aggressiveinlining {
    ldarg.0
    brfalse.s IL_0011
    newobj instance void class G36`1<valuetype W35`2<!0, string>>::.ctor()
    ldarg.0
    ldc.i4.1
    sub
    callvirt instance int32 class G36`1<valuetype W35`2<!0, string>>::M44(int32)
    ret
  IL_0011:
    ldc.i4.s 94
    ret
  }
}

.class public sequential sealed E40 extends [System.Runtime]System.ValueType {}
