// A seed with shapes of the family 'statics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum
  .field public static int32 f2
  .field public static int32 f3

  .method public static int32 M3(int32, int32, int32) noinlining {
    .maxstack 3
    .locals init (int32 V_0, int32 V_1, int32 V_2, int32 V_3, int64 V_4, int32 V_5,
        int32 V_6, int32 V_7, int32 V_8, int32 V_9)
    ldc.i4.0
    stloc.0
  IL_0002:
    ldc.i4.s 10
    stloc.1
    br.s IL_0059
  IL_0007:
    ldc.i4.s 9
    stloc.3
    ldc.i4.s 68
    stloc.2
    br.s IL_0040
  IL_000f:
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    blt.s IL_0044
    ldsfld int64 K4::f0
    stloc.s 4
    ldc.i4.3
    stloc.s 5
    br.s IL_0037
  IL_0023:
    ldsflda int32 Program::f2
    dup
    ldind.i4
    ldsfld int32 K2::f0
    or
    stind.i4
    ldloc.s 5
    ldc.i4.1
    add
    stloc.s 5
  IL_0037:
    ldloc.s 5
    ldc.i4.7
    blt.s IL_0023
    ldloc.2
    ldc.i4.4
    add
    stloc.2
  IL_0040:
    ldloc.2
    ldarg.0
    ble.s IL_000f
  IL_0044:
    ldsfld int32 K2::f0
    starg.s 2
    ldsfld int32 K2::f0
    stsfld int32 Program::f2
    ldloc.1
    ldc.i4.m1
    add
    stloc.1
  IL_0059:
    ldloc.1
    ldc.i4.5
    bge.s IL_0007
    ldc.i4 2147483594
    stloc.s 6
    br.s IL_00bd
  IL_0066:
    ldsfld int32 Program::f2
    ldc.i4.3
    and
    stloc.s 7
    ldc.i4.0
    stloc.s 8
    br.s IL_00af
  IL_0074:
    ldsfld int32 K2::f0
    stsfld int32 Program::f2
    ldc.i4.0
    stloc.s 9
    br.s IL_00a3
  IL_0083:
    ldsfld int32 Program::f3
    stsfld int32 Program::f2
    ldarg.1
    ldc.i4 137
    mul
    ldarg.0
    sub
    starg.s 0
    ldarg.1
    ldc.i4.1
    sub
    starg.s 1
    ldloc.s 9
    ldc.i4.8
    add
    stloc.s 9
  IL_00a3:
    ldloc.s 9
    ldc.i4.s 9
    blt.s IL_0083
    ldloc.s 8
    ldc.i4.3
    add
    stloc.s 8
  IL_00af:
    ldloc.s 7
    ldc.i4.m1
    sub
    ldloc.s 8
    bgt.s IL_0074
    ldloc.s 6
    ldc.i4.8
    add
    stloc.s 6
  IL_00bd:
    ldloc.s 6
    ldc.i4 -2147483647
    blt.s IL_0066
    ldloc.0
    ldc.i4.8
    add
    stloc.0
    ldloc.0
    ldc.i4.1
    ble.un IL_0002
    ldc.i4 2147483647
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    xor
    ldloc.s 4
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int64, int64) noinlining nooptimization {
    .maxstack 3
    .zeroinit
    ldarg.0
    stsfld int32 Program::f2
    ldarg.1
    stsfld int32 Program::f3
    .try {
      ldarg.1
      ldarg.0
      ldarg.2
      call int32 Program::M3(int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0027
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0027
    }
  IL_0027:
    ldsfld int32 Program::f2
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int32 Program::f3
    conv.i8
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
    ldc.i4.7
    ldc.i4.3
    ldc.i4.4
    ldc.i8 3
    ldc.i8 6
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.i4.1
    ldc.i4.7
    ldc.i4.1
    ldc.i4.1
    ldc.i8 2
    ldc.i8 7
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.6
    ldc.i4.7
    ldc.i4.1
    ldc.i4.5
    ldc.i8 1
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.7
    ldc.i4 -2147483647
    ldc.i4.7
    ldc.i4 -2147483647
    ldc.i8 4
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int64, int64)
    ldc.i4.s 100
    ret
  }
}

.class public beforefieldinit K2 extends [System.Runtime]System.Object {
  .field public static initonly int32 f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4.6
    stsfld int32 K2::f0
    ret
  }
}

.class public beforefieldinit K4 extends [System.Runtime]System.Object {
  .field public static int64 f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i8 2147483648
    stsfld int64 K4::f0
    ret
  }
}
