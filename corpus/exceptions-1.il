// A seed with shapes of the family 'exceptions'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.CompilerServices.Unsafe { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M16(int32, int32) noinlining {
    .maxstack 4
    .locals (int64 V_0, int32 V_1, uint16 V_2)
    ldc.i8 -36028797018963967
    stloc.0
    ldc.i4 513
    stloc.1
    ldc.i4 8191
    stloc.2
    ldarga.s 0
    ldarg.0
    ldc.i4.1
    and
    conv.i
    add
    ldloca.s 0
    ldc.i4.4
    conv.i
    add
    ldarg.1
    ldc.i4.3
    and
    unaligned. 1
    cpblk
  IL_002a:
    ldc.i4 8192
    ldarg.0
    xor
    starg.s 0
  IL_0033:
    ldarg.0
    ldarg.1
    bgt.un.s IL_003d
    newobj instance void [System.Runtime]System.DivideByZeroException::.ctor()
    throw
  IL_003d:
    ldarg.1
    ldarg.1
    add
    starg.s 1
    ldc.i4 -32768
    starg.s 0
    newobj instance void [System.Runtime]System.OverflowException::.ctor()
    throw
  IL_004f:
    isinst [System.Runtime]System.DivideByZeroException
    ldnull
    cgt.un
    starg.s 1
    ldarg.0
    ldarg.0
    add
    starg.s 0
    leave.s IL_0060
  IL_0060:
    ldarg.1
    ldc.i4.1
    bne.un.s IL_006a
    newobj instance void [System.Runtime]System.OverflowException::.ctor()
    throw
  IL_006a:
    leave.s IL_00dd
  IL_006c:
    isinst [System.Runtime]System.DivideByZeroException
    ldnull
    cgt.un
    starg.s 1
    ldarga.s 1
    ldind.i4
    ldarg.0
    sub
    starg.s 0
    ldarg.0
    ldarg.0
    cgt
    endfilter
  IL_0083:
    pop
    ldc.i4 242
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.0
    ldc.i4.7
    blt.s IL_00a9
    newobj instance void [System.Runtime]System.ArithmeticException::.ctor()
    throw
  IL_00a9:
    leave.s IL_00dd
  IL_00ab:
    isinst [System.Runtime]System.DivideByZeroException
    ldnull
    cgt.un
    starg.s 0
    ldarg.1
    stloc.1
  IL_00b7:
    ldarg.0
    ldloc.1
    xor
    stloc.1
    ldarg.1
    ldloc.1
    sub
    stloc.1
    ldarga.s 0
    conv.u
    ldind.i4
    ldloc.1
    add
    stloc.1
    leave.s IL_00db
  IL_00c8:
    pop
    ldarga.s 1
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<int32, int32>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    ldind.i4
    starg.s 0
    leave.s IL_00db
  IL_00db:
    leave.s IL_00dd
  IL_00dd:
    ldloc.1
    ldarg.0
    and
    brtrue.s IL_00e8
    newobj instance void [System.Runtime]System.InvalidCastException::.ctor()
    throw
  IL_00e8:
    leave.s IL_0103
  IL_00ea:
    ldloca.s 2
    ldarga.s 0
    ldc.i4.2
    conv.i
    add
    ldc.i4.0
    ldc.i4.2
    and
    unaligned. 1
    cpblk
    ldarga.s 1
    ldc.i4.0
    ldc.i4.4
    unaligned. 1
    initblk
    endfinally
  IL_0103:
    ldc.i4.7
    ldarg.0
    xor
    ldarg.1
    xor
    ldloc.0
    conv.i4
    add
    ldloc.1
    add
    ldloc.2
    add
    ret
    .try IL_003d to IL_004f catch [System.Runtime]System.OverflowException handler IL_004f to IL_0060
    .try IL_0033 to IL_006c filter IL_006c handler IL_0083 to IL_00ab
    .try IL_00b7 to IL_00c8 catch [System.Runtime]System.IndexOutOfRangeException handler IL_00c8 to IL_00db
    .try IL_0033 to IL_006c catch [System.Runtime]System.InvalidCastException handler IL_00ab to IL_00dd
    .try IL_002a to IL_00ea finally handler IL_00ea to IL_0103
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 2
    .zeroinit
    .try {
      ldarg.2
      ldarg.3
      call int32 Program::M16(int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001a
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001a
    }
  IL_001a:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.6
    ldc.i4.1
    ldc.i4.2
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.3
    ldc.i4.5
    ldc.i4.1
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.3
    ldc.i4.1
    ldc.i4.3
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.6
    ldc.i4.m1
    ldc.i4 -32769
    ldc.i4 -1957404830
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
