// A seed with shapes of the family 'exceptions'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M7(int32, int32, int32, int32) noinlining {
    .maxstack 3
    .locals (int64 V_0)
    ldc.i8 4
    stloc.0
  IL_000a:
    ldloc.0
    ldloc.0
    sub
    stloc.0
  IL_000e:
    ldloc.0
    ldloc.0
    xor
    stloc.0
  IL_0012:
    ldarg.1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i4.7
    starg.s 1
    newobj instance void [System.Runtime]System.DivideByZeroException::.ctor()
    throw
  IL_0032:
    ldc.i4.5
    ldarg.1
    xor
    starg.s 1
    ldc.i4 1969655923
    ldarg.2
    and
    brtrue.s IL_0046
    newobj instance void [System.Runtime]System.NullReferenceException::.ctor()
    throw
  IL_0046:
    endfinally
  IL_0047:
    ldarg.3
    ldarg.2
    sub
    starg.s 2
    endfinally
  IL_004d:
    endfinally
  IL_004e:
    newobj instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
    throw
  IL_0054:
    isinst [System.Runtime]System.OverflowException
    ldnull
    cgt.un
    ldarg.3
    sub
    starg.s 3
    ldarg.1
    starg.s 1
    ldarg.3
    ldarg.0
    clt
    endfilter
  IL_0069:
    pop
    ldloc.0
    ldloc.0
    sub
    stloc.0
    ldarg.3
    ldarg.2
    and
    brtrue.s IL_0075
    rethrow
  IL_0075:
    leave.s IL_00e4
  IL_0077:
    isinst [System.Runtime]System.InvalidCastException
    ldnull
    cgt.un
    ldarg.0
    add
    starg.s 0
    ldarg.2
    ldarg.2
    xor
    starg.s 2
    ldc.i4.7
    ldc.i4.0
    cgt.un
    endfilter
  IL_008e:
    pop
    ldarg.3
    ldarg.3
    add
    starg.s 3
    ldloc.0
    ldc.i8 35184372088831
    blt.un.s IL_00a6
    newobj instance void [System.Runtime]System.InvalidCastException::.ctor()
    throw
  IL_00a6:
    leave.s IL_00e4
  IL_00a8:
    pop
    ldarg.2
    ldarg.0
    sub
    starg.s 0
    ldarg.1
    ldarg.1
    xor
    starg.s 1
    leave.s IL_00e4
  IL_00b5:
    pop
    ldarg.2
    ldarg.2
    xor
    starg.s 2
    ldloc.0
    ldloc.0
    sub
    stloc.0
    ldarg.0
    ldc.i4.m1
    bgt.un.s IL_00c5
    rethrow
  IL_00c5:
    leave.s IL_00e4
  IL_00c7:
    pop
    ldarg.2
    starg.s 0
    ldarg.1
    ldarg.2
    cgt
    endfilter
  IL_00d1:
    isinst [System.Runtime]System.IndexOutOfRangeException
    ldnull
    cgt.un
    ldarg.1
    sub
    starg.s 1
    ldarg.0
    ldarg.2
    add
    starg.s 2
    leave.s IL_00e4
  IL_00e4:
    ldarg.1
    ldarg.0
    xor
    starg.s 0
    leave.s IL_010f
  IL_00eb:
    pop
    ldloc.0
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldc.i4.1
    endfilter
  IL_0105:
    pop
    ldloc.0
    ldloc.0
    add
    stloc.0
    ldarg.2
    starg.s 3
    leave.s IL_010f
  IL_010f:
    ldarg.2
    ldarg.0
    xor
    ldarg.1
    xor
    ldarg.2
    add
    ldarg.3
    add
    ldloc.0
    conv.i4
    xor
    ret
    .try IL_0012 to IL_0032 finally handler IL_0032 to IL_0047
    .try IL_0012 to IL_0047 finally handler IL_0047 to IL_004d
    .try IL_0012 to IL_004d fault handler IL_004d to IL_004e
    .try IL_000e to IL_0054 filter IL_0054 handler IL_0069 to IL_0077
    .try IL_000e to IL_0054 filter IL_0077 handler IL_008e to IL_00a8
    .try IL_000e to IL_00a8 catch [System.Runtime]System.NullReferenceException handler IL_00a8 to IL_00b5
    .try IL_000e to IL_00b5 catch [System.Runtime]System.Exception handler IL_00b5 to IL_00c7
    .try IL_000e to IL_00b5 filter IL_00c7 handler IL_00d1 to IL_00e4
    .try IL_000a to IL_00eb filter IL_00eb handler IL_0105 to IL_010f
  }

  .method public static void Test(int32, int64, int64, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.3
      ldarg.s 4
      ldarg.s 5
      ldarg.0
      call int32 Program::M7(int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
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
    ldc.i4.7
    ldc.i8 7
    ldc.i8 3
    ldc.i4.6
    ldc.i4.4
    ldc.i4.5
    call void Program::Test(int32, int64, int64, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    .zeroinit
    ldc.i4.7
    ldc.i8 1
    ldc.i8 4
    ldc.i4.3
    ldc.i4.7
    ldc.i4.6
    call void Program::Test(int32, int64, int64, int32, int32, int32)
    ldc.i4.3
    ldc.i8 2
    ldc.i8 7
    ldc.i4.3
    ldc.i4.1
    ldc.i4.6
    call void Program::Test(int32, int64, int64, int32, int32, int32)
    ldc.i4.m1
    ldc.i8 35184372088831
    ldc.i8 8796093022207
    ldc.i4.s -5
    ldc.i4.5
    ldc.i4.6
    call void Program::Test(int32, int64, int64, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
