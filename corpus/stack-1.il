// A seed with shapes of the family 'stack'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int64 M10(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ldc.i8 31
    mul
    ldarg.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<int64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::AsInt64<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.1
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<int64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    add
    ret
  }

  .method public static int32 M17(int32, int32) noinlining {
    .maxstack 5
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_0,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_1,
        int32 V_2,
        valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_3)
    ldc.i8 3
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    stloc.0
    ldc.i4.s 10
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> Program::M18(int32)
    stloc.1
    ldc.i8 0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64)
    stloc.3
    ldsfld int32 Program::Zero
    brfalse.s IL_002e
    break
  IL_002e:
    ldloc.0
    ldloc.0
    ldloc.1
    stloc.0
    stloc.0
    stloc.1
    ldloc.2
    ldarg.0
    stloc.2
    starg.s 0
    ldarg.1
    ldloc.2
    ldloc.2
    starg.s 1
    stloc.2
    stloc.2
    ldloc.0
    dup
    stloc.0
    ldloc.0
    ldloc.1
    stloc.0
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::ShiftLeftLogical(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::ToScalar<uint64>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>)
    conv.i4
    ldarg.1
    add
    starg.s 1
    ldloc.1
    ldloc.1
    ldloc.0
    stloc.1
    stloc.1
    stloc.0
    ldloc.0
    ldloc.0
    ldloc.1
    ldc.i8 8263323569666933112
    ldc.i8 2
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::Subtract(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    stloc.0
    stloc.0
    stloc.0
    ldloc.2
    ldarg.1
    ldloc.2
    stloc.2
    starg.s 1
    stloc.2
    ldloc.2
    starg.s 1
    ldloc.2
    ldarg.0
    ldarg.1
    stloc.2
    starg.s 0
    starg.s 1
    ldloc.3
    ldloc.0
    ldloc.1
    stloc.3
    stloc.0
    stloc.1
    ldarg.1
    ldarg.1
    starg.s 1
    starg.s 1
    ldloc.0
    ldloc.1
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse2::And(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldloc.0
    call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Sse41::TestC(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldarg.0
    ldarg.1
    ldloc.2
    xor
    stloc.2
    ldloc.0
    call int64 Program::M10(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    add
    starg.s 1
    ldarg.1
    ldarg.0
    xor
    starg.s 0
    ldloc.2
    add
    stloc.2
    ldc.i4.6
    ldarg.0
    add
    ldarg.1
    add
    ldloc.1
    call int64 Program::M10(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64>)
    conv.i4
    add
    ldloc.2
    xor
    ret
  }

  .method public static valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> M18(int32) noinlining nooptimization {
    ldarg.0
    ldc.i4.3
    mul
    conv.i8
    ldarg.0
    ldc.i4 129
    mul
    conv.u8
    call valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 2
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint64> V_0)
    .try {
      ldarg.3
      ldarg.s 4
      call int32 Program::M17(int32, int32)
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
    ldc.i4.s 12
    ldc.i4.3
    ldc.i4.7
    ldc.i4.4
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.s 9
    ldc.i4.2
    ldc.i4.3
    ldc.i4.3
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 12
    ldc.i4.3
    ldc.i4.2
    ldc.i4.6
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.2
    ldc.i4.m1
    ldc.i4.6
    ldc.i4.1
    ldc.i4 129
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
