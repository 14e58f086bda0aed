// A seed with shapes of the family 'simd'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M8(int32[]) noinlining nooptimization {
    .maxstack 3
    .locals (int64 V_0, int32 V_1)
    ldarg.0
    brtrue.s IL_000d
    ldc.i8 -1
    ret
  IL_000d:
    ldc.i8 1
    stloc.0
    ldc.i4.0
    stloc.1
  IL_0019:
    ldloc.1
    ldarg.0
    ldlen
    conv.i4
    bge.s IL_0036
    ldarg.0
    ldloc.1
    ldelem.i4
    conv.i8
    ldloc.0
    ldc.i8 31
    mul
    add
    stloc.0
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0019
  IL_0036:
    ldloc.0
    ret
  }

  .method public static int32 M9(int32, int32, int32, int32, int32) noinlining {
    .maxstack 5
    .locals (int32[] V_0, int32[] V_1)
    ldc.i4.7
    newarr int32
    stloc.0
    ldc.i4.s 14
    newarr int32
    stloc.1
    ldloc.0
    ldarg.1
    ldc.i4.5
    rem.un
    ldelem int32
    ldc.i4.s 31
    and
    newarr int32
    stloc.0
    ldloc.0
    ldc.i4.2
    ldc.i8 1
    ldc.i4.s 14
    ldc.i4 160
    call uint64 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Bmi1/X64::BitFieldExtract(uint64, uint8, uint8)
    conv.i4
    stelem.i4
    ldloc.0
    ldarg.0
    ldloc.0
    ldlen
    conv.i4
    rem.un
    ldelema int32
    dup
    ldind.i4
    ldloc.0
    ldc.i4.m1
    ldloc.0
    ldlen
    conv.i4
    rem.un
    ldelem int32
    sub
    stind.i4
    ldloc.1
    ldloc.1
    ldlen
    conv.i4
    ldc.i4.2
    sub
    ldloc.0
    ldc.i4 33554431
    ldloc.0
    ldlen
    conv.i4
    rem.un
    ldelem int32
    call uint32 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Lzcnt::LeadingZeroCount(uint32)
    stelem.i4
    ldloc.0
    ldlen
    conv.i4
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    add
    ldarg.s 4
    add
    ldloc.0
    call int64 Program::M8(int32[])
    conv.i4
    xor
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 5
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint32> V_0,
        int32[] V_1, int32[] V_2,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint32> V_3)
    .try {
      ldarg.2
      ldarg.3
      ldarg.s 4
      ldarg.s 5
      ldarg.2
      call int32 Program::M9(int32, int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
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
    ldc.i4.s 14
    ldc.i4.s 12
    ldc.i4.6
    ldc.i4.4
    ldc.i4.7
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 14
    ldc.i4.s 14
    ldc.i4.6
    ldc.i4.7
    ldc.i4.3
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 11
    ldc.i4.s 10
    ldc.i4.6
    ldc.i4.5
    ldc.i4.6
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.0
    ldc.i4.s 15
    ldc.i4.1
    ldc.i4 33554432
    ldc.i4 33554426
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
