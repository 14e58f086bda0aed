// A seed with shapes of the family 'flow'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum
  .field public static int32 f2
  .field public static int32 f3
  .field public static int32 f4

  .method public static int32 M0(int32, int32) noinlining {
    .maxstack 4
    .locals init (int32 V_0, int32 V_1, int32 V_2)
    ldc.i4.4
    stloc.0
    ldc.i4.3
    stloc.2
    ldarg.1
    ldsfld int32 K2::f0
    bgt.un.s IL_001a
    ldarg.1
    ldc.i4.6
    and
    brfalse IL_0188
    ldarg.0
    brfalse IL_0188
  IL_001a:
    ldsfld int32 Program::f2
    brfalse.s IL_002c
    ldarg.0
    ldsfld int32 Program::f2
    ble.un IL_00e3
  IL_002c:
    ldarg.1
    ldc.i4.s 13
    rem.un
    switch (IL_0067, IL_0088, IL_0088, IL_0073, IL_00d6, IL_0073, IL_00d6, IL_00d6, IL_0088, IL_0067, IL_00d6, IL_00c2)
    br.s IL_00d6
  IL_0067:
    ldsfld int32 K2::f0
    stsfld int32 Program::f2
    br.s IL_00d6
  IL_0073:
    br.s IL_00d6
    ldsfld int32 Program::f2
    stsfld int32 Program::f2
    ldsfld int32 Program::f2
    starg.s 0
    br.s IL_00d6
  IL_0088:
    ldsfld int32 K2::f0
    ldsfld int32 Program::f3
    beq.s IL_009b
    ldsfld int32 K3::f0
    br.s IL_00a3
  IL_009b:
    ldarg.1
    ldarg.1
    bge.s IL_00a2
    ldarg.1
    br.s IL_00a3
  IL_00a2:
    ldarg.0
  IL_00a3:
    starg.s 1
    ldsfld int32 Program::f3
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    br.s IL_00d6
  IL_00c2:
    ldsflda int32 Program::f2
    dup
    ldind.i4
    ldsfld int32 Program::f3
    brtrue.s IL_00d3
    ldarg.1
    br.s IL_00d4
  IL_00d3:
    ldarg.1
  IL_00d4:
    or
    stind.i4
  IL_00d6:
    ldsfld int32 K2::f0
    ldarg.1
    add
    starg.s 1
    ldarg.0
    ldloc.0
    xor
    stloc.0
  IL_00e3:
    ldloc.0
    brtrue.s IL_0160
    ldarg.0
    brtrue.s IL_0160
    ldsfld int32 K3::f0
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int32 K2::f0
    ldc.i4.7
    ble.un.s IL_0113
    ldsfld int32 K4::f0
    br.s IL_0114
  IL_0113:
    ldloc.0
  IL_0114:
    stloc.0
    ldarg.0
    ldc.i4 128
    bge.s IL_0125
    ldarg.1
    ldc.i4 -789748844
    blt.s IL_015e
  IL_0125:
    ldc.i4.3
    stloc.1
    ldloc.0
    ldarg.1
    bgt.un.s IL_015e
    ldsfld int32 K3::f0
    stsfld int32 Program::f3
    ldloc.0
    switch (IL_0143, IL_015e)
  IL_0143:
    ldsflda int32 Program::f3
    dup
    ldind.i4
    ldloc.0
    ldc.i4.m1
    ble.s IL_0155
    ldsfld int32 K4::f0
    br.s IL_015a
  IL_0155:
    ldsfld int32 Program::f2
  IL_015a:
    add
    stind.i4
    br.s IL_015e
  IL_015e:
    br.s IL_0188
  IL_0160:
    ldsfld int32 K4::f0
    ldc.i4.0
    ldarg.1
    blt.s IL_0170
    ldsfld int32 Program::f3
    br.s IL_0171
  IL_0170:
    ldloc.0
  IL_0171:
    bne.un.s IL_017a
    ldsfld int32 Program::f2
    br.s IL_017f
  IL_017a:
    ldsfld int32 K2::f0
  IL_017f:
    ldloc.2
    add
    stloc.2
    ldsfld int32 Program::f2
    stloc.2
  IL_0188:
    ldsfld int32 K2::f0
    ldarg.0
    add
    ldarg.1
    xor
    ldloc.0
    add
    ldloc.2
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .zeroinit
    ldarg.0
    stsfld int32 Program::f2
    ldarg.0
    stsfld int32 Program::f3
    ldarg.1
    stsfld int32 Program::f4
    .try {
      ldarg.2
      ldarg.1
      call int32 Program::M0(int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_002c
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_002c
    }
  IL_002c:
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
    ldsfld int32 Program::f4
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
    ldc.i4.7
    ldc.i4.2
    ldc.i4.8
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.4
    ldc.i4.3
    ldc.i4.5
    ldc.i4.4
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.4
    ldc.i4.3
    ldc.i4.5
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.1
    ldc.i4.6
    ldc.i4.6
    ldc.i4.3
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4 1106947322
    ldc.i4.5
    ldc.i4.4
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public beforefieldinit K2 extends [System.Runtime]System.Object {
  .field public static initonly int32 f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4.7
    stsfld int32 K2::f0
    ret
  }
}

.class public beforefieldinit K3 extends [System.Runtime]System.Object {
  .field public static int32 f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4.3
    stsfld int32 K3::f0
    ret
  }
}

.class public beforefieldinit K4 extends [System.Runtime]System.Object {
  .field public static initonly int32 f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4 268435457
    stsfld int32 K4::f0
    ret
  }
}
