.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static int32 M0(int32, int32) {
    .maxstack 1
    .locals init (class C1 V_0)
    ldnull
    stloc.0
    ldc.i4.0
    ret
  }

  .method public static void M1(int32, int32&, int32[], int32&, int32) {
    .maxstack 2572
    .zeroinit
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    call int32 C0::M0(int32, int32)
    pop
    ret
  }
}

.class public interface abstract C1 {}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M1(int32, int32&, int32[], int32&, int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
