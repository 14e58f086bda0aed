// A seed with shapes of the family 'retention'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int64 M39(int64, int32, int32, int32) noinlining {
    .maxstack 3
    .locals init (int32 V_0)
    ldc.i4.3
    ldsfld int32 Program::Zero
    add
    call int32 Program::M40<int32>(int32)
    ldarg.1
    add
    starg.s 1
    newobj instance void class G25`1<int64>::.ctor()
    ldc.i4.3
    ldsfld int32 Program::Zero
    add
    callvirt instance int32 class G25`1<int64>::M41(int32)
    stloc.0
    ldc.i4 1042353697
    ldarg.1
    sub
    starg.s 1
    ldc.i8 255
    ldarg.0
    add
    ldarg.1
    conv.i8
    xor
    ldarg.2
    conv.i8
    add
    ldarg.3
    conv.u8
    add
    ldloc.0
    conv.u8
    xor
    ret
  }

  .method public static int32 M40<U0>(int32) noinlining {
    ldarg.0
    brfalse.s IL_000c
    ldarg.0
    ldc.i4.1
    sub
    call int32 Program::M40<valuetype W24`3<!!0, !!0, string>>(int32)
    ret
  IL_000c:
    ldc.i4.s 58
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64, int64) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.s 5
      ldarg.3
      ldarg.0
      ldarg.1
      call int64 Program::M39(int64, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0020
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave IL_0020
    }
  IL_0020:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.5
    ldc.i4.3
    ldc.i4.3
    ldc.i4.3
    ldc.i8 1
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.i4.5
    ldc.i4.2
    ldc.i4.1
    ldc.i4.2
    ldc.i8 5
    ldc.i8 2
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4 3
    ldc.i4.7
    ldc.i4.3
    ldc.i4.4
    ldc.i8 2
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.3
    ldc.i4 133842903
    ldc.i4.m1
    ldc.i4 -16384
    ldc.i8 256
    ldc.i8 166
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed W24`3<T0, T1, T2> extends [System.Runtime]System.ValueType {
  .field public !0 f0
}

.class public G25`1<T0> extends [System.Runtime]System.Object {
  .method public instance int32 M41(int32) {
    ldarg.1
    brfalse.s IL_0012
    newobj instance void class G25`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::.ctor()
    ldarg.1
    ldc.i4.s 1
    sub
    callvirt instance int32 class G25`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::M41(int32)
    ret
  IL_0012:
    ldc.i4.s 79
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}
