// A seed with shapes of the family 'statics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum
  .field public static int32 f2
  .field public static int32 f3

  .method public static int32 M7(int32, int32, int32, int32, int32) noinlining {
    .maxstack 3
    .locals (int32 V_0, int32 V_1, int32 V_2, int32 V_3, int32 V_4, int32 V_5,
        int32 V_6)
    ldc.i4 32763
    stloc.0
  IL_0006:
    ldsfld int32 K3::f0
    stsfld int32 Program::f2
    ldc.i4.0
    stloc.1
    ldarg.1
    ldsfld int32 K3::f0
    bge.s IL_007d
  IL_001a:
    ldc.i4.0
    stloc.2
  IL_001c:
    ldsfld int32 K2::f0
    starg.s 1
    ldloc.2
    ldc.i4.1
    add
    stloc.2
    ldloc.2
    ldc.i4.1
    bne.un.s IL_001c
    ldsflda int32 Program::f2
    dup
    ldind.i4
    ldsfld int32 K3::f0
    sub
    stind.i4
    ldc.i4.0
    stloc.3
  IL_003b:
    ldc.i4.6
    stloc.s 6
    br.s IL_0068
  IL_0040:
    ldarg.1
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int32 K2::f0
    stsfld int32 Program::f2
    ldloc.s 6
    ldc.i4.s -3
    add
    stloc.s 6
  IL_0068:
    ldloc.s 6
    ldc.i4.2
    bge.un.s IL_0040
    ldloc.3
    ldc.i4.1
    add
    stloc.3
    ldc.i4.6
    ldloc.3
    bge.un.s IL_003b
    ldloc.1
    ldc.i4.3
    add
    stloc.1
    ldloc.1
    ldc.i4.6
    bne.un.s IL_001a
  IL_007d:
    ldloc.0
    ldc.i4.1
    add
    stloc.0
    ldloc.0
    ldc.i4 32769
    blt IL_0006
    ldsfld int32 Program::f2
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
    ret
  }

  .method public static void Test(int32, int64, int32, int32, int32) noinlining nooptimization {
    .maxstack 5
    ldarg.0
    stsfld int32 Program::f2
    ldarg.0
    stsfld int32 Program::f3
    .try {
      ldarg.3
      ldarg.0
      ldarg.s 4
      ldarg.2
      ldarg.3
      call int32 Program::M7(int32, int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_002a
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_002a
    }
  IL_002a:
    ldsfld int32 Program::f2
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int32 Program::f3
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
    ldc.i4.0
    ldc.i8 1
    ldc.i4.6
    ldc.i4.m1
    ldc.i4.3
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.5
    ldc.i8 7
    ldc.i4.4
    ldc.i4.1
    ldc.i4.1
    call void Program::Test(int32, int64, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.2
    ldc.i8 2
    ldc.i4.3
    ldc.i4.2
    ldc.i4.5
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.2
    ldc.i8 1
    ldc.i4.7
    ldc.i4.2
    ldc.i4.5
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.m1
    ldc.i8 1
    ldc.i4 2048
    ldc.i4.s -23
    ldc.i4.1
    call void Program::Test(int32, int64, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public beforefieldinit K2 extends [System.Runtime]System.Object {
  .field public static int32 f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4.m1
    stsfld int32 K2::f0
    ret
  }
}

.class public K3 extends [System.Runtime]System.Object {
  .field public static initonly int32 f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4.6
    stsfld int32 K3::f0
    ldc.i4.1
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }
}
