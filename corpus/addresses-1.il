// A seed with shapes of the family 'addresses'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Threading { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M0(int32, int64, int32, int32) noinlining {
    .maxstack 3
    .locals (int32& V_0, int32 V_1, int32& V_2)
    ldarga.s 3
    stloc.0
    ldc.i4 134217728
    stloc.1
    ldarga.s 3
    stloc.2
  IL_000c:
    ldarga.s 3
    ldloc.0
    ldind.i4
    stind.i4
    ldloc.0
    ldarg.2
    stind.i4
  IL_0014:
    ldloc.0
    ldind.i4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    leave IL_00d9
  IL_0031:
    ldarga.s 3
    ldarga.s 2
    ldloc.0
    ldind.i4
    call int32 [System.Threading]System.Threading.Interlocked::And(int32&, int32)
    stind.i4
  IL_003d:
    ldloc.0
    ldloc.0
    ldind.i4
    stind.i4
  IL_0041:
    ldloc.0
    ldloc.0
    ldind.i4
    stind.i4
    leave.s IL_004e
  IL_0047:
    pop
    ldloc.0
    ldloc.0
    ldind.i4
    stind.i4
    leave.s IL_004e
  IL_004e:
    ldloc.0
    stloc.0
    leave.s IL_00d0
  IL_0052:
    ldloc.0
    ldloc.0
    unaligned. 2
    ldind.i4
    stobj int32
    leave.s IL_00b5
  IL_005f:
    pop
    ldloc.0
    ldind.i4
    ldarg.3
    clt
    endfilter
  IL_0067:
    isinst [System.Runtime]System.DivideByZeroException
    ldnull
    cgt.un
    starg.s 0
    ldloc.0
    stloc.0
    leave.s IL_00b5
  IL_0075:
    ldloc.0
    ldind.i4
    conv.u8
    ldarg.1
    xor
    starg.s 1
    endfinally
  IL_007d:
    pop
    ldloc.0
    ldloc.0
    ldobj int32
    stobj int32
    ldloca.s 1
    ldloc.0
    ldind.i4
    call int32 [System.Threading]System.Threading.Interlocked::Or(int32&, int32)
    starg.s 3
    leave.s IL_00b5
  IL_0097:
    isinst [System.Runtime]System.NullReferenceException
    ldnull
    cgt.un
    ldarg.3
    add
    starg.s 3
    ldloc.1
    ldarg.0
    cgt
    endfilter
  IL_00a9:
    pop
    ldloc.0
    ldarg.3
    stobj int32
    ldloc.0
    stloc.2
    leave.s IL_00b5
  IL_00b5:
    leave.s IL_00cf
  IL_00b7:
    ldloc.2
    unaligned. 1
    ldobj int32
    starg.s 2
    endfinally
  IL_00c3:
    ldloc.0
    ldloc.0
    ldind.i4
    stind.i4
    ldloc.0
    ldloc.0
    unaligned. 2
    ldind.i4
    stind.i4
    endfinally
  IL_00cf:
    endfinally
  IL_00d0:
    endfinally
  IL_00d1:
    ldloc.2
    ldind.i4
    conv.i8
    ldarg.1
    add
    starg.s 1
    endfinally
  IL_00d9:
    leave.s IL_00e8
  IL_00db:
    ldloc.0
    ldloc.0
    volatile.
    ldind.i4
    stind.i4
    endfinally
  IL_00e2:
    pop
    ldloc.0
    ldarg.3
    stind.i4
    leave.s IL_00e8
  IL_00e8:
    ldloc.0
    ldind.i4
    ldarg.0
    xor
    ldarg.1
    conv.i4
    xor
    ldarg.2
    xor
    ldarg.3
    add
    ldloc.1
    add
    ldloc.2
    ldind.i4
    conv.i8
    conv.i4
    xor
    ret
    .try IL_0041 to IL_0047 catch [System.Runtime]System.Exception handler IL_0047 to IL_004e
    .try IL_0052 to IL_005f filter IL_005f handler IL_0067 to IL_0075
    .try IL_0052 to IL_0075 finally handler IL_0075 to IL_007d
    .try IL_0052 to IL_007d catch [System.Runtime]System.Exception handler IL_007d to IL_0097
    .try IL_0052 to IL_007d filter IL_0097 handler IL_00a9 to IL_00b5
    .try IL_0052 to IL_00b7 finally handler IL_00b7 to IL_00c3
    .try IL_0052 to IL_00c3 fault handler IL_00c3 to IL_00cf
    .try IL_003d to IL_0052 fault handler IL_0052 to IL_00d0
    .try IL_0014 to IL_0031 finally handler IL_0031 to IL_00d1
    .try IL_0014 to IL_00d1 fault handler IL_00d1 to IL_00d9
    .try IL_000c to IL_00db finally handler IL_00db to IL_00e2
    .try IL_000c to IL_00e2 catch [System.Runtime]System.NullReferenceException handler IL_00e2 to IL_00e8
  }

  .method public static void Test(int32, int64, int32, int32, int64) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.0
      ldarg.1
      ldarg.2
      ldarg.3
      call int32 Program::M0(int32, int64, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001c
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001c
    }
  IL_001c:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.5
    ldc.i8 3
    ldc.i4.5
    ldc.i4.7
    ldc.i8 3
    call void Program::Test(int32, int64, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 5
    ldc.i4.6
    ldc.i8 5
    ldc.i4.2
    ldc.i4.6
    ldc.i8 1
    call void Program::Test(int32, int64, int32, int32, int64)
    ldc.i4.1
    ldc.i8 1
    ldc.i4.6
    ldc.i4.2
    ldc.i8 5
    call void Program::Test(int32, int64, int32, int32, int64)
    ldc.i4.4
    ldc.i8 2
    ldc.i4.4
    ldc.i4.m1
    ldc.i8 -1918498715174564614
    call void Program::Test(int32, int64, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
