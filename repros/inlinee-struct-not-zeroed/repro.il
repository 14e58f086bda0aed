.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int64 M0() {
    .maxstack 3
    .locals init (valuetype S0 V_0)
    ldloca.s 0
    ldfld int32 S0::f0
    conv.u8
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    call int64 P::M0()
    dup
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i8 0
    beq.s IL_0018
    ldc.i4.1
    ret
  IL_0018:
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S0 extends [System.Runtime]System.ValueType {
  .field public int32 f0
  .field public object f1
  .field public int32 f2
  .field public uint8 f3
}
