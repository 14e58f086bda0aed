.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0() {
    .maxstack 4
    ldc.i4.s 15
    ldc.i4.0
    ble.s IL_0005
    .try {
      .try {
      IL_0005:
        leave IL_0015
      }
      catch [System.Runtime]System.Exception {
        pop
        leave IL_0015
      }
    }
    catch [System.Runtime]System.OverflowException {
      pop
      leave.s IL_0013
    IL_0013:
      leave.s IL_0015
    }
  IL_0015:
    ldc.i4.0
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    call int32 P::M0()
    ret
  }
}
