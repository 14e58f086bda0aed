// A seed with shapes of the family 'boxing'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M0(valuetype R2, object, int32, valuetype [System.Runtime]System.Nullable`1<int32>) noinlining {
    .maxstack 2
    .locals (valuetype R3 V_0, valuetype R3 V_1, valuetype R3 V_2, native int V_3,
        object V_4, object V_5)
    ldloca.s 2
    initobj R3
    ldloc.2
    stloc.1
    ldc.i8 -91
    conv.i
    stloc.3
    ldloca.s 0
    ldloc.1
    ldfld valuetype R2 R3::f0
    stfld valuetype R2 R3::f0
    ldloca.s 0
    ldloca.s 1
    ldfld float32 R3::f1
    box float32
    unbox.any float32
    stfld float32 R3::f1
    ldloca.s 0
    ldc.i4.m1
    stfld int32 R3::f2
    ldloca.s 0
    ldarg.3
    stfld valuetype [System.Runtime]System.Nullable`1<int32> R3::f3
    ldloca.s 0
    ldloc.3
    stfld native uint R3::f4
    ldloca.s 0
    ldarg.2
    stfld int32 R3::f5
    ldloca.s 0
    ldc.i4.8
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M1(int32)
    box valuetype [System.Runtime]System.Nullable`1<int32>
    castclass valuetype [System.Runtime]System.Nullable`1<int32>
    stloc.s 4
    ldloc.s 4
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    stfld valuetype [System.Runtime]System.Nullable`1<int32> R3::f6
    ldloc.0
    stloc.1
    ldloca.s 1
    ldfld int32 R3::f5
    conv.u8
    box int64
    stloc.s 5
    ldloc.s 5
    unbox.any int64
    ldarg.2
    conv.i8
    add
    ldloc.3
    conv.i8
    xor
    ret
  }

  .method public static valuetype [System.Runtime]System.Nullable`1<int32> M1(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    blt.s IL_000c
    ldarg.0
    box int32
    br.s IL_000d
  IL_000c:
    ldnull
  IL_000d:
    unbox.any valuetype [System.Runtime]System.Nullable`1<int32>
    ret
  }

  .method public static object M3(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.3
    and
    brtrue.s IL_0013
    ldarg.0
    box int32
    br.s IL_0019
  IL_0013:
    ldarg.0
    box int32
  IL_0019:
    ret
  }

  .method public static valuetype R2 M4(int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype R2 V_0)
    ldloca.s 0
    initobj R2
    ldloca.s 0
    ldarg.0
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M1(int32)
    stfld valuetype [System.Runtime]System.Nullable`1<int32> R2::f0
    ldloca.s 0
    ldarg.0
    ldc.i4.s 36
    add
    stfld int32 R2::f1
    ldloc.0
    ret
  }

  .method public static int64 M7(object) noinlining nooptimization {
    ldarg.0
    brtrue.s IL_000d
    ldc.i8 -1
    ret
  IL_000d:
    ldarg.0
    isinst int32
    brfalse.s IL_001d
    ldarg.0
    unbox.any int32
    conv.u8
    ret
  IL_001d:
    ldc.i8 -2
    ret
  }

  .method public static int64 M9(valuetype R2) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld valuetype [System.Runtime]System.Nullable`1<int32> R2::f0
    box valuetype [System.Runtime]System.Nullable`1<int32>
    call int64 Program::M7(object)
    add
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R2::f1
    conv.i8
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int64, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .locals init (valuetype R2 V_0, object V_1,
        valuetype [System.Runtime]System.Nullable`1<int32> V_2,
        valuetype [System.Runtime]System.Nullable`1<int32> V_3, valuetype R3 V_4)
    ldarg.0
    call valuetype R2 Program::M4(int32)
    stloc.0
    ldarg.0
    call object Program::M3(int32)
    stloc.1
    ldarg.0
    call valuetype [System.Runtime]System.Nullable`1<int32> Program::M1(int32)
    stloc.2
    .try {
      ldloc.0
      ldloc.1
      ldarg.1
      ldloc.2
      call int64 Program::M0(valuetype R2, object, int32, valuetype [System.Runtime]System.Nullable`1<int32>)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0031
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0031
    }
  IL_0031:
    ldloc.0
    call int64 Program::M9(valuetype R2)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.1
    call int64 Program::M7(object)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.2
    box valuetype [System.Runtime]System.Nullable`1<int32>
    call int64 Program::M7(object)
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
    ldc.i4.s 15
    ldc.i4.2
    ldc.i4.s 14
    ldc.i8 7
    ldc.i4.4
    ldc.i4.5
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    .zeroinit
    ldc.i4.s 11
    ldc.i4.5
    ldc.i4.s 15
    ldc.i8 4
    ldc.i4.6
    ldc.i4.7
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32)
    ldc.i4.8
    ldc.i4.3
    ldc.i4.s 11
    ldc.i8 4
    ldc.i4.3
    ldc.i4.2
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32)
    ldc.i4.2
    ldc.i4.5
    ldc.i4.s 10
    ldc.i8 36
    ldc.i4 134217728
    ldc.i4.7
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int64, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed R2 extends [System.Runtime]System.ValueType {
  .field public valuetype [System.Runtime]System.Nullable`1<int32> f0
  .field public int32 f1
}

.class public sequential sealed R3 extends [System.Runtime]System.ValueType {
  .field public valuetype R2 f0
  .field public float32 f1
  .field public int32 f2
  .field public valuetype [System.Runtime]System.Nullable`1<int32> f3
  .field public native uint f4
  .field public int32 f5
  .field public valuetype [System.Runtime]System.Nullable`1<int32> f6
}
