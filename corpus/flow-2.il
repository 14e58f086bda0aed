// A seed with shapes of the family 'flow'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M0(int32&, int32, int32&, int32&, int32) noinlining {
    .maxstack 3
    .locals init (int32 V_0, int32 V_1, int32 V_2, int32 V_3)
    ldc.i4 1073741823
    stloc.0
    ldc.i4.s 0
    stloc.3
    ldarga.s 1
    ldind.i4
    ldarg.1
    xor
    starg.s 1
    ldarga.s 1
    ldind.i4
    ldarg.1
    xor
    starg.s 1
    ldarga.s 1
    ldind.i4
    ldarg.1
    xor
    starg.s 1
    ldarga.s 1
    ldind.i4
    ldarg.1
    xor
    starg.s 1
    ldarg.s 4
    ldarga.s 1
    ldind.i4
    ble.s IL_002f
    ldarg.0
    br.s IL_0030
  IL_002f:
    ldarg.3
  IL_0030:
    starg.s 2
    ldarg.s 4
    brtrue.s IL_0056
    ldarg.s 4
    ldarg.0
    ldind.i4
    bge.s IL_0056
    ldarg.s 4
    ldc.i4.m1
    bge.s IL_0044
    ldarg.1
    br.s IL_0046
  IL_0044:
    ldarg.s 4
  IL_0046:
    ldarg.1
    add
    ldarg.2
    ldind.i4
    conv.u8
    conv.i4
    add
    ldarg.3
    ldind.i4
    conv.u8
    conv.i4
    xor
    ldarg.s 4
    xor
    ret
  IL_0056:
    ldarga.s 1
    ldarg.1
    ldarg.s 4
    bgt.s IL_0062
    ldloca.s 0
    ldind.i4
    br.s IL_0064
  IL_0062:
    ldarg.s 4
  IL_0064:
    stind.i4
    ldc.i4.2
    stloc.1
    ldarga.s 4
    mkrefany int32
    dup
    refanytype
    pop
    refanyval int32
    ldind.i4
    ldc.i4.s -72
    blt.s IL_008d
    ldarg.1
    ldc.i4.7
    bge.un.s IL_0085
    ldarga.s 4
    ldind.i4
    br.s IL_0088
  IL_0085:
    ldloca.s 0
    ldind.i4
  IL_0088:
    ldloc.0
    add
    stloc.0
    br.s IL_008f
  IL_008d:
    br.s IL_008f
  IL_008f:
    ldarga.s 4
    dup
    ldind.i4
    ldarg 4
    sub
    stind.i4
    ldc.i4.2
    stloc.2
    ldarg.s 4
    ldarg.2
    volatile.
    ldind.i4
    bgt.un.s IL_00a3
  IL_00a3:
    ldarg 0
    unaligned. 4
    ldind.i4
    starg.s 4
    ldloc.2
    ldc.i4.1
    sub
    stloc 2
    ldloc.2
    ldc.i4.0
    ble.s IL_00c9
    ldarg.s 4
    ldc.i4.4
    beq.s IL_00a3
    ldarg.s 1
    ldc.i4 65535
    bge IL_00c9
  IL_00c9:
    ldloc.s 0
    ldc.i4 211
    beq.s IL_00fd
    ldarg.1
    ldloca.s 0
    ldind.i4
    bge.s IL_00fd
    ldarg.3
    ldind.i4
    brtrue.s IL_00e0
    ldarg.3
    ldind.i4
    br.s IL_00e1
  IL_00e0:
    ldarg.1
  IL_00e1:
    ldarg.s 0
    ldind.i4
    conv.i8
    conv.i4
    xor
    ldarg.1
    xor
    ldarg.2
    ldind.i4
    conv.i8
    conv.i4
    xor
    ldarg.3
    ldobj int32
    conv.i8
    conv.i4
    add
    ldarg.s 4
    xor
    ldloc.0
    add
    ret
  IL_00fd:
    ldloca.s 3
    ldind.i4
    ldarg.1
    add
    ldarg.2
    ldind.i4
    conv.i8
    conv.i4
    xor
    ldarg 4
    add
    ldloc.0
    add
    ldloc.3
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 5
    .locals init (int32 V_0, int32 V_1)
    ldarg.0
    stloc.0
    .try {
      ldloca.s 0
      ldarg.1
      ldloca.s 0
      ldloca.s 0
      ldarg.2
      call int32 Program::M0(int32&, int32, int32&, int32&, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0022
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0022
    }
  IL_0022:
    ldloc.0
    conv.u8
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
    ldc.i4 2
    ldc.i4.5
    ldc.i4.3
    ldc.i4.1
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.3
    ldc.i4.7
    ldc.i4.7
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.4
    ldc.i4.2
    ldc.i4 1
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 3
    ldc.i4.1
    ldc.i4.6
    ldc.i4 65536
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
