.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .field public static int32 f0

  .method public static void M0() {
    .maxstack 3
    .locals init (valuetype S0 V_0, valuetype S0& V_1)
    ldloca.s 0
    stloc.1
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldsfld int32 P::f0
    brfalse.s IL_000c
    call void P::M0()
  IL_000c:
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S0 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 1641376
}
