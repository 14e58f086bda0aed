.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .field public static int32 f0

  .method public static int32 Main() {
    .entrypoint
    ldsfld int32 P::f0
    brtrue.s IL_0009
    br.s IL_000f
  IL_0009:
    br.s IL_000d
  IL_000b:
    br.s IL_0009
  IL_000d:
    br.s IL_000b
  IL_000f:
    ldc.i4.s 100
    ret
  }
}
