// A seed with shapes of the family 'addresses'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Threading { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M0(int32&, int32&, int32) noinlining {
    .maxstack 12
    .zeroinit
    ldarga.s 2
    ldobj int32
    ldarg.0
    ldobj int32
    ldarga.s 2
    ldind.i4
    ldarg.1
    ldind.i4
    ldarga.s 2
    ldarg.2
    call int32 [System.Threading]System.Threading.Interlocked::Or(int32&, int32)
    ldarg.2
    ldarg.2
    ldarg.2
    ldarg.2
    ldarga.s 2
    ldarga.s 2
    ldarg.0
    mkrefany int32
    refanyval int32
    ldind.i4
    call int32 [System.Threading]System.Threading.Interlocked::Or(int32&, int32)
    call int32 [System.Threading]System.Threading.Interlocked::And(int32&, int32)
    ldarg.2
    call void Program::M2(int32, int32, int32, int32, int32, int32, int32, int32, int32, int32, int32)
    ldarg.2
    ldarg.0
    ldind.i4
    conv.i8
    conv.i4
    xor
    ldarg.1
    ldind.i4
    conv.i8
    conv.i4
    xor
    ldarg.2
    add
    ret
  }

  .method public static void M1(int32, int32, int32, int32, int32, int32, int32, int32, int32, int32, int32) noinlining {
    .maxstack 3
    ldarg.s 10
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 9
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 8
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 7
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 6
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 5
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.3
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 4
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 7
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 9
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void M2(int32, int32, int32, int32, int32, int32, int32, int32, int32, int32, int32) noinlining {
    jmp void Program::M1(int32, int32, int32, int32, int32, int32, int32, int32, int32, int32, int32)
  }

  .method public static void Test(int32, int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .locals init (int32 V_0, int32 V_1)
    ldarg.0
    stloc.0
    ldarg.1
    stloc.1
    .try {
      ldarg.2
      ldc.i4.0
      bge.s IL_000c
      ldc.i4.0
      conv.u
      br.s IL_000e
    IL_000c:
      ldloca.s 0
    IL_000e:
      ldloca.s 1
      ldarg.3
      call int32 Program::M0(int32&, int32&, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0029
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0029
    }
  IL_0029:
    ldloc.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.1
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
    ldc.i4.6
    ldc.i4.3
    ldc.i4.s 15
    ldc.i4.3
    ldc.i4.0
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.4
    ldc.i4.7
    ldc.i4.8
    ldc.i4.7
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.1
    ldc.i4.5
    ldc.i4.s 14
    ldc.i4.7
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.1
    ldc.i4.2
    ldc.i4.s 13
    ldc.i4.3
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4 524287
    ldc.i4 -2147483647
    ldc.i4.s 15
    ldc.i4.3
    ldc.i4 544630937
    call void Program::Test(int32, int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
