// A seed with shapes of the family 'retention'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Threading { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static void M4(class Payload2&) noinlining nooptimization {
    ret
  }

  .method public static void M11(valuetype Holder3&) noinlining nooptimization {
    ret
  }

  .method public static void M22(valuetype Holder3) noinlining nooptimization {
    ret
  }

  .method public static int32 M49(int32, int32, int32&, int32) noinlining {
    .maxstack 5
    .locals init (int64 V_0, int64& V_1)
    ldloca.s 0
    stloc.1
    call void Program::M50()
    call void Program::M51()
    ldarg.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    call void Program::M52()
    call void Program::M53()
    ldarg.1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarga.s 3
    ldarg.0
    unaligned. 1
    stind.i4
    ldarga.s 3
    ldarg.1
    call int32 [System.Threading]System.Threading.Interlocked::And(int32&, int32)
    ldarg.1
    add
    starg.s 1
    ldarg.2
    dup
    ldind.i4
    ldarg.2
    ldind.i4
    and
    stind.i4
    call void Program::M54()
    call void Program::M55()
    ldc.i4.5
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarga.s 1
    starg.s 2
    ldarg.0
    ldarg.3
    sub
    starg.s 3
    ldarg.1
    ldarg.2
    ldarga.s 1
    ldarg.2
    ldind.i4
    ldc.i4 4194303
    call int32 [System.Threading]System.Threading.Interlocked::CompareExchange(int32&, int32, int32)
    stind.i4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.1
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloca.s 0
    stloc.1
    ldarg.2
    starg.s 2
    ldloc.0
    ldloc.1
    ldloc.1
    mkrefany int64
    dup
    refanytype
    pop
    refanyval int64
    ldind.i8
    stind.i8
    stloc.0
    ldloc.0
    ldloc.0
    add
    stloc.0
    newobj instance void Payload2::.ctor()
    call void Program::M57(class Payload2)
    call void Program::M58()
    ldarg.0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.0
    ldarg.0
    xor
    ldarg.1
    xor
    ldarg.2
    ldind.i4
    conv.i8
    conv.i4
    xor
    ldarg.3
    add
    ldloc.0
    conv.i4
    xor
    ret
  }

  .method public static void M50() aggressiveinlining {
    .maxstack 2
    .locals init (class Payload2 V_0, valuetype Holder3 V_1)
    newobj instance void Payload2::.ctor()
    stloc.0
    ldloca.s 1
    initobj Holder3
    ldloca.s 1
    ldloc.0
    stfld class Payload2 Holder3::f0
    ldloca.s 1
    call void Program::M11(valuetype Holder3&)
    ret
  }

  .method public static void M51() noinlining nooptimization {
    ret
  }

  .method public static void M52() aggressiveinlining {
    .maxstack 2
    .locals (class Payload2 V_0, valuetype Holder3 V_1)
    newobj instance void Payload2::.ctor()
    stloc.0
    ldloca.s 1
    initobj Holder3
    ldloca.s 1
    ldloc.0
    stfld class Payload2 Holder3::f0
    ldloc.1
    call void Program::M22(valuetype Holder3)
    ret
  }

  .method public static void M53() noinlining nooptimization {
    ret
  }

  .method public static void M54() aggressiveinlining {
    .maxstack 2
    .locals (class Payload2 V_0, valuetype Holder3 V_1)
    newobj instance void Payload2::.ctor()
    stloc.0
    ldloca.s 1
    initobj Holder3
    ldloca.s 1
    ldloc.0
    stfld class Payload2 Holder3::f0
    ldloc.1
    call void Program::M22(valuetype Holder3)
    ret
  }

  .method public static void M55() noinlining nooptimization {
    ret
  }

  .method public static void M57(class Payload2) aggressiveinlining {
    .maxstack 1
    .locals (class Payload2 V_0)
    ldarg.0
    stloc.0
    ldloca.s 0
    call void Program::M4(class Payload2&)
    ret
  }

  .method public static void M58() noinlining nooptimization {
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int64, int64) noinlining nooptimization {
    .maxstack 4
    .locals init (int32 V_0, int32 V_1)
    ldarg.1
    stloc.1
    .try {
      ldarg.3
      ldarg.s 4
      ldloca.s 1
      ldarg.1
      call int32 Program::M49(int32, int32, int32&, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0020
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0020
    }
  IL_0020:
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
    ldc.i4.5
    ldc.i4.2
    ldc.i4.8
    ldc.i4.6
    ldc.i4.2
    ldc.i8 7
    ldc.i8 7
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    .zeroinit
    ldc.i4.6
    ldc.i4.1
    ldc.i4.s 12
    ldc.i4.7
    ldc.i4.5
    ldc.i8 4
    ldc.i8 2
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.7
    ldc.i4.5
    ldc.i4.s 10
    ldc.i4.2
    ldc.i4.4
    ldc.i8 2
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.0
    ldc.i4 1853992892
    ldc.i4.s 10
    ldc.i4.0
    ldc.i4.4
    ldc.i8 3
    ldc.i8 2
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 100
    ret
  }
}

.class public Payload2 extends [System.Runtime]System.Object {
  .field public int64 f0
  .field public int64 f1
  .field public int64 f2
  .field public int64 f3

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public sequential sealed Holder3 extends [System.Runtime]System.ValueType {
  .field public class Payload2 f0
  .field public int64 f1
  .field public int64 f2
  .field public int64 f3
  .field public int64 f4
}
