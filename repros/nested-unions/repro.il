.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .method public static int64 M0(int64, int64, int64) noinlining {
    .maxstack 3
    .locals init (int32 V_0, valuetype R2 V_1)
    ldc.i4.s 9
    call valuetype R2 Program::M1(int32)
    stloc.1
    ldloc.0
    ldc.i4.s 14
    rem.un
    switch (IL_00ad, IL_00ad, IL_0049, IL_0049, IL_0049, IL_00ad, IL_00b1, IL_0049, IL_00b1, IL_0049, IL_00ad, IL_00b1, IL_0049, IL_00b1)
  IL_0049:
    ldarga.s 0
    ldc.i8 0
    conv.i
    add
    ldc.i4.s 9
    stind.i2
    ldarga.s 0
    ldc.i8 2
    conv.i
    add
    ldc.i4.s 20
    stind.i2
    ldarga.s 0
    ldc.i8 4
    conv.i
    add
    ldarga.s 2
    ldc.i8 0
    conv.i
    add
    ldind.i2
    stind.i2
    ldarga.s 0
    ldc.i8 6
    conv.i
    add
    ldarga.s 2
    ldc.i8 6
    conv.i
    add
    ldind.i2
    stind.i2
    ldloca.s 0
    conv.u
    ldloc.1
    ldfld uint8 R2::f0
    stind.i4
    br.s IL_00b1
  IL_00ad:
    ldloc.0
    ldloc.0
    mul
    stloc.0
  IL_00b1:
    ldarga.s 1
    ldind.i4
    conv.u8
    ldarg.0
    xor
    ldarg.1
    add
    ldarg.2
    xor
    ldloc.0
    conv.i8
    xor
    ret
  }

  .method public static valuetype R2 M1(int32) noinlining nooptimization {
    .maxstack 3
    .locals (valuetype R2 V_0)
    ldloca.s 0
    initobj R2
    ldloca.s 0
    ldarg.0
    ldc.i4.5
    add
    conv.u1
    stfld uint8 R2::f0
    ldloca.s 0
    ldarg.0
    ldc.i4.8
    add
    conv.u2
    stfld uint16 R2::f1
    ldloca.s 0
    ldarg.0
    ldc.i4.m1
    add
    conv.i8
    stfld uint64 R2::f2
    ldloc.0
    ret
  }
}

.class public sequential sealed R2 extends [System.Runtime]System.ValueType {
  .field public uint8 f0
  .field public uint16 f1
  .field public uint64 f2
  .field public valuetype Level40 inner
}

.class '<Repro>' extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method int64 Program::M0(int64, int64, int64)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}

.class public explicit sealed Level13 extends [System.Runtime]System.ValueType {
  .field [0] public uint8 f0
  .field [0] public uint8 f1
}

.class public explicit sealed Level14 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level13 f0
  .field [0] public valuetype Level13 f1
}

.class public explicit sealed Level15 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level14 f0
  .field [0] public valuetype Level14 f1
}

.class public explicit sealed Level16 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level15 f0
  .field [0] public valuetype Level15 f1
}

.class public explicit sealed Level17 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level16 f0
  .field [0] public valuetype Level16 f1
}

.class public explicit sealed Level18 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level17 f0
  .field [0] public valuetype Level17 f1
}

.class public explicit sealed Level19 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level18 f0
  .field [0] public valuetype Level18 f1
}

.class public explicit sealed Level20 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level19 f0
  .field [0] public valuetype Level19 f1
}

.class public explicit sealed Level21 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level20 f0
  .field [0] public valuetype Level20 f1
}

.class public explicit sealed Level22 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level21 f0
  .field [0] public valuetype Level21 f1
}

.class public explicit sealed Level23 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level22 f0
  .field [0] public valuetype Level22 f1
}

.class public explicit sealed Level24 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level23 f0
  .field [0] public valuetype Level23 f1
}

.class public explicit sealed Level25 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level24 f0
  .field [0] public valuetype Level24 f1
}

.class public explicit sealed Level26 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level25 f0
  .field [0] public valuetype Level25 f1
}

.class public explicit sealed Level27 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level26 f0
  .field [0] public valuetype Level26 f1
}

.class public explicit sealed Level28 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level27 f0
  .field [0] public valuetype Level27 f1
}

.class public explicit sealed Level29 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level28 f0
  .field [0] public valuetype Level28 f1
}

.class public explicit sealed Level30 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level29 f0
  .field [0] public valuetype Level29 f1
}

.class public explicit sealed Level31 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level30 f0
  .field [0] public valuetype Level30 f1
}

.class public explicit sealed Level32 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level31 f0
  .field [0] public valuetype Level31 f1
}

.class public explicit sealed Level33 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level32 f0
  .field [0] public valuetype Level32 f1
}

.class public explicit sealed Level34 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level33 f0
  .field [0] public valuetype Level33 f1
}

.class public explicit sealed Level35 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level34 f0
  .field [0] public valuetype Level34 f1
}

.class public explicit sealed Level36 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level35 f0
  .field [0] public valuetype Level35 f1
}

.class public explicit sealed Level37 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level36 f0
  .field [0] public valuetype Level36 f1
}

.class public explicit sealed Level38 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level37 f0
  .field [0] public valuetype Level37 f1
}

.class public explicit sealed Level39 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level38 f0
  .field [0] public valuetype Level38 f1
}

.class public explicit sealed Level40 extends [System.Runtime]System.ValueType {
  .field [0] public valuetype Level39 f0
  .field [0] public valuetype Level39 f1
}
