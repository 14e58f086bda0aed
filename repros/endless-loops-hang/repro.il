.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .field public static int32 f0

  .method public static int32 Main() {
    .entrypoint
    .maxstack 4
    .locals init (int64 V_0, int64 V_1, int64 V_2)
    ldsfld int32 P::f0
    brtrue.s IL_0016
    ldsfld int32 P::f0
    brtrue IL_0030
    br IL_0050
  IL_0016:
    ldc.i8 -5
    stloc.0
    br.s IL_0032
  IL_0022:
    ldloc.1
    ldc.i8 46
    bne.un.s IL_0022
    br.s IL_0032
  IL_0030:
    br.s IL_0022
  IL_0032:
    ldc.i8 0
    stloc.0
    ldloc.2
    ldc.i8 5
    blt IL_0016
    br IL_0016
  IL_0050:
    ldc.i4.s 100
    ret
  }
}
