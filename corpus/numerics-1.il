// A seed with shapes of the family 'numerics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M33(int32, native int, uint32, uint64) noinlining {
    .maxstack 5
    .locals (uint64 V_0, int32 V_1, native int V_2, int64 V_3)
    ldc.i8 17
    stloc.0
    ldc.i4.3
    stloc.1
    ldc.i8 4
    conv.i
    stloc.2
    ldc.i8 33
    stloc.3
    ldc.i8 1058911802532477616
    stloc.0
    ldc.i8 35
    ldc.i8 5
    conv.i
    ldarg.1
    call native uint [System.Runtime]System.Math::Min(native uint, native uint)
    conv.i8
    add.ovf.un
    ldarg.3
    xor
    starg.s 3
    ldarg.2
    ldc.i4.7
    ldc.i4.s 34
    div
    ldarg.2
    conv.ovf.i2.un
    conv.i8
    conv.ovf.i4.un
    conv.ovf.u1
    conv.ovf.u1
    call uint32 [System.Runtime]System.Numerics.BitOperations::RotateLeft(uint32, int32)
    call int32 [System.Runtime]System.Math::Min(int32, int32)
    ldloc.1
    sub
    stloc.1
    ldc.i8 2
    conv.i
    ldc.i8 -97
    conv.i
    ldarg.1
    mul.ovf.un
    ldarg.1
    call native uint [System.Runtime]System.Math::Min(native uint, native uint)
    conv.i4
    conv.ovf.i2
    conv.ovf.i1
    conv.i
    add.ovf.un
    ldloc.2
    sub
    stloc.2
    ldc.i4.7
    ldloc.1
    conv.i1
    conv.i1
    ldarg.0
    ldarg.2
    call int32 [System.Runtime]System.Math::Max(int32, int32)
    conv.i1
    conv.i1
    call int8 [System.Runtime]System.Math::Max(int8, int8)
    conv.i
    ldc.i8 -1125899906842623
    conv.i
    call native uint [System.Runtime]System.Math::Max(native uint, native uint)
    conv.i4
    rem
    starg.s 0
    ldloc.2
    ldarg.1
    add
    starg.s 1
    ldc.i4.s 35
    conv.ovf.u2.un
    conv.ovf.i2.un
    conv.i
    ldloc.2
    ldc.i8 9223372036854775807
    conv.i
    div.un
    ldc.i8 4
    conv.i
    rem
    call native int [System.Runtime]System.Math::Max(native int, native int)
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.3
    call int64 [System.Runtime]System.Math::Abs(int64)
    ldloc.3
    xor
    stloc.3
    ldc.i4 511
    ldloc.1
    add
    stloc.1
    ldarg.0
    ldarg.2
    add
    starg.s 2
    ldloc.3
    call int32 [System.Runtime]System.Numerics.BitOperations::PopCount(uint64)
    conv.u8
    ldc.i8 127
    and
    ldarg.3
    conv.u1
    conv.i4
    conv.i
    conv.i8
    ldloc.3
    call int64 [System.Runtime]System.Math::Max(int64, int64)
    ldc.i8 32767
    and
    ldc.i8 2
    ldloc.0
    ldc.i8 18
    add.ovf
    sub.ovf.un
    ldc.i8 127
    and
    mul.ovf
    ldc.i8 127
    and
    mul.ovf
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.0
    ldc.i8 20
    div
    ldloc.1
    call uint64 [System.Runtime]System.Numerics.BitOperations::RotateRight(uint64, int32)
    call int64 [System.Runtime]System.Math::Abs(int64)
    ldc.i8 1
    ldloca.s 3
    call int64 [System.Runtime]System.Math::BigMul(int64, int64, int64&)
    ldarg.0
    conv.i8
    add
    ldarg.1
    conv.i8
    xor
    ldarg.2
    conv.i8
    add
    ldarg.3
    add
    ldloc.0
    xor
    ldloc.1
    conv.i8
    add
    ldloc.2
    conv.i8
    add
    ldloc.3
    add
    ret
  }

  .method public static void Test(int32, int32, int64, int64, int32, int32) noinlining nooptimization {
    .maxstack 4
    .try {
      ldarg.0
      ldarg.2
      conv.i
      ldarg.s 4
      ldarg.2
      call int64 Program::M33(int32, native int, uint32, uint64)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_001e
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001e
    }
  IL_001e:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.4
    ldc.i4.7
    ldc.i8 3
    ldc.i8 2
    ldc.i4.1
    ldc.i4.3
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i4.4
    ldc.i4.5
    ldc.i8 5
    ldc.i8 3
    ldc.i4.1
    ldc.i4.7
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.6
    ldc.i4.4
    ldc.i8 5
    ldc.i8 4
    ldc.i4.5
    ldc.i4.7
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.m1
    ldc.i4.m1
    ldc.i8 34
    ldc.i8 5
    ldc.i4.1
    ldc.i4.0
    call void Program::Test(int32, int32, int64, int64, int32, int32)
    ldc.i4.s 100
    ret
  }
}
