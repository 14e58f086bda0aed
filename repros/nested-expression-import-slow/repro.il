.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0(int32, int32&, native int, valuetype [System.Runtime]System.Nullable`1<char>, int32, int32&) {
    .maxstack 2734
    .zeroinit
  IL_0000:
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    ldc.i4.0
    conv.u
    ldc.i4 16777217
    ldc.i4.0
    bge.un.s IL_1c7b
  IL_1c7b:
    conv.i4
    and
    bge.un.s IL_1c7f
  IL_1c7f:
    conv.i4
    and
    bge.un.s IL_1c83
  IL_1c83:
    conv.i4
    and
    bge.un.s IL_1c87
  IL_1c87:
    conv.i4
    and
    bge.un.s IL_1c8b
  IL_1c8b:
    conv.i4
    and
    bge.un.s IL_1c8f
  IL_1c8f:
    conv.i4
    and
    bge.un.s IL_1c93
  IL_1c93:
    conv.i4
    and
    bge.un.s IL_1c97
  IL_1c97:
    conv.i4
    and
    bge.un.s IL_1c9b
  IL_1c9b:
    conv.i4
    and
    bge.un.s IL_1c9f
  IL_1c9f:
    conv.i4
    and
    bge.un.s IL_1ca3
  IL_1ca3:
    conv.i4
    and
    bge.un.s IL_1ca7
  IL_1ca7:
    conv.i4
    and
    bge.un.s IL_1cab
  IL_1cab:
    conv.i4
    and
    bge.un.s IL_1caf
  IL_1caf:
    conv.i4
    and
    bge.un.s IL_1cb3
  IL_1cb3:
    conv.i4
    and
    bge.un.s IL_1cb7
  IL_1cb7:
    conv.i4
    and
    bge.un.s IL_1cbb
  IL_1cbb:
    conv.i4
    and
    bge.un.s IL_1cbf
  IL_1cbf:
    conv.i4
    and
    bge.un.s IL_1cc3
  IL_1cc3:
    conv.i4
    and
    bge.un.s IL_1cc7
  IL_1cc7:
    conv.i4
    and
    bge.un.s IL_1ccb
  IL_1ccb:
    conv.i4
    and
    bge.un.s IL_1ccf
  IL_1ccf:
    conv.i4
    and
    bge.un.s IL_1cd3
  IL_1cd3:
    conv.i4
    and
    bge.un.s IL_1cd7
  IL_1cd7:
    conv.i4
    and
    bge.un.s IL_1cdb
  IL_1cdb:
    conv.i4
    and
    bge.un.s IL_1cdf
  IL_1cdf:
    conv.i4
    and
    bge.un.s IL_1ce3
  IL_1ce3:
    conv.i4
    and
    bge.un.s IL_1ce7
  IL_1ce7:
    conv.i4
    and
    bge.un.s IL_1ceb
  IL_1ceb:
    conv.i4
    and
    bge.un.s IL_1cef
  IL_1cef:
    conv.i4
    and
    bge.un.s IL_1cf3
  IL_1cf3:
    conv.i4
    and
    bge.un.s IL_1cf7
  IL_1cf7:
    conv.i4
    and
    bge.un.s IL_1cfb
  IL_1cfb:
    conv.i4
    and
    bge.un.s IL_1cff
  IL_1cff:
    conv.i4
    and
    bge.un.s IL_1d03
  IL_1d03:
    conv.i4
    and
    bge.un.s IL_1d07
  IL_1d07:
    conv.i4
    and
    bge.un.s IL_1d0b
  IL_1d0b:
    conv.i4
    and
    bge.un.s IL_1d0f
  IL_1d0f:
    conv.i4
    and
    bge.un.s IL_1d13
  IL_1d13:
    conv.i4
    and
    bge.un.s IL_1d17
  IL_1d17:
    conv.i4
    and
    bge.un.s IL_1d1b
  IL_1d1b:
    conv.i4
    and
    bge.un.s IL_1d1f
  IL_1d1f:
    conv.i4
    and
    bge.un.s IL_1d23
  IL_1d23:
    conv.i4
    and
    bge.un.s IL_1d27
  IL_1d27:
    conv.i4
    and
    bge.un.s IL_1d2b
  IL_1d2b:
    conv.i4
    and
    bge.un.s IL_1d2f
  IL_1d2f:
    conv.i4
    and
    bge.un.s IL_1d33
  IL_1d33:
    conv.i4
    and
    bge.un.s IL_1d37
  IL_1d37:
    conv.i4
    and
    bge.un.s IL_1d3b
  IL_1d3b:
    conv.i4
    and
    bge.un.s IL_1d3f
  IL_1d3f:
    conv.i4
    and
    bge.un.s IL_1d43
  IL_1d43:
    conv.i4
    and
    bge.un.s IL_1d47
  IL_1d47:
    conv.i4
    and
    bge.un.s IL_1d4b
  IL_1d4b:
    conv.i4
    and
    bge.un.s IL_1d4f
  IL_1d4f:
    conv.i4
    and
    bge.un.s IL_1d53
  IL_1d53:
    conv.i4
    and
    bge.un.s IL_1d57
  IL_1d57:
    conv.i4
    and
    bge.un.s IL_1d5b
  IL_1d5b:
    conv.i4
    and
    bge.un.s IL_1d5f
  IL_1d5f:
    conv.i4
    and
    bge.un.s IL_1d63
  IL_1d63:
    conv.i4
    and
    bge.un.s IL_1d67
  IL_1d67:
    conv.i4
    and
    bge.un.s IL_1d6b
  IL_1d6b:
    conv.i4
    and
    bge.un.s IL_1d6f
  IL_1d6f:
    conv.i4
    and
    bge.un.s IL_1d73
  IL_1d73:
    conv.i4
    and
    bge.un.s IL_1d77
  IL_1d77:
    conv.i4
    and
    bge.un.s IL_1d7b
  IL_1d7b:
    conv.i4
    and
    bge.un.s IL_1d7f
  IL_1d7f:
    conv.i4
    and
    bge.un.s IL_1d83
  IL_1d83:
    conv.i4
    and
    bge.un.s IL_1d87
  IL_1d87:
    conv.i4
    and
    bge.un.s IL_1d8b
  IL_1d8b:
    conv.i4
    and
    bge.un.s IL_1d8f
  IL_1d8f:
    conv.i4
    and
    bge.un.s IL_1d93
  IL_1d93:
    conv.i4
    and
    bge.un.s IL_1d97
  IL_1d97:
    conv.i4
    and
    bge.un.s IL_1d9b
  IL_1d9b:
    conv.i4
    and
    bge.un.s IL_1d9f
  IL_1d9f:
    conv.i4
    and
    bge.un.s IL_1da3
  IL_1da3:
    conv.i4
    and
    bge.un.s IL_1da7
  IL_1da7:
    conv.i4
    and
    bge.un.s IL_1dab
  IL_1dab:
    conv.i4
    and
    bge.un.s IL_1daf
  IL_1daf:
    conv.i4
    and
    bge.un.s IL_1db3
  IL_1db3:
    conv.i4
    and
    bge.un.s IL_1db7
  IL_1db7:
    conv.i4
    and
    bge.un.s IL_1dbb
  IL_1dbb:
    conv.i4
    and
    bge.un.s IL_1dbf
  IL_1dbf:
    conv.i4
    and
    bge.un.s IL_1dc3
  IL_1dc3:
    conv.i4
    and
    bge.un.s IL_1dc7
  IL_1dc7:
    conv.i4
    and
    bge.un.s IL_1dcb
  IL_1dcb:
    conv.i4
    and
    bge.un.s IL_1dcf
  IL_1dcf:
    conv.i4
    and
    bge.un.s IL_1dd3
  IL_1dd3:
    conv.i4
    and
    bge.un.s IL_1dd7
  IL_1dd7:
    conv.i4
    and
    bge.un.s IL_1ddb
  IL_1ddb:
    conv.i4
    and
    bge.un.s IL_1ddf
  IL_1ddf:
    conv.i4
    and
    bge.un.s IL_1de3
  IL_1de3:
    conv.i4
    and
    bge.un.s IL_1de7
  IL_1de7:
    conv.i4
    and
    bge.un.s IL_1deb
  IL_1deb:
    conv.i4
    and
    bge.un.s IL_1def
  IL_1def:
    conv.i4
    and
    bge.un.s IL_1df3
  IL_1df3:
    conv.i4
    and
    bge.un.s IL_1df7
  IL_1df7:
    conv.i4
    and
    bge.un.s IL_1dfb
  IL_1dfb:
    conv.i4
    and
    bge.un.s IL_1dff
  IL_1dff:
    conv.i4
    and
    bge.un.s IL_1e03
  IL_1e03:
    conv.i4
    and
    bge.un.s IL_1e07
  IL_1e07:
    conv.i4
    and
    bge.un.s IL_1e0b
  IL_1e0b:
    conv.i4
    and
    bge.un.s IL_1e0f
  IL_1e0f:
    conv.i4
    and
    bge.un.s IL_1e13
  IL_1e13:
    conv.i4
    and
    bge.un.s IL_1e17
  IL_1e17:
    conv.i4
    and
    bge.un.s IL_1e1b
  IL_1e1b:
    conv.i4
    and
    bge.un.s IL_1e1f
  IL_1e1f:
    conv.i4
    and
    bge.un.s IL_1e23
  IL_1e23:
    conv.i4
    and
    bge.un.s IL_1e27
  IL_1e27:
    conv.i4
    and
    bge.un.s IL_1e2b
  IL_1e2b:
    conv.i4
    and
    bge.un.s IL_1e2f
  IL_1e2f:
    conv.i4
    and
    bge.un.s IL_1e33
  IL_1e33:
    conv.i4
    and
    bge.un.s IL_1e37
  IL_1e37:
    conv.i4
    and
    bge.un.s IL_1e3b
  IL_1e3b:
    conv.i4
    and
    bge.un.s IL_1e3f
  IL_1e3f:
    conv.i4
    and
    bge.un.s IL_1e43
  IL_1e43:
    conv.i4
    and
    bge.un.s IL_1e47
  IL_1e47:
    conv.i4
    and
    bge.un.s IL_1e4b
  IL_1e4b:
    conv.i4
    and
    bge.un.s IL_1e4f
  IL_1e4f:
    conv.i4
    and
    bge.un.s IL_1e53
  IL_1e53:
    conv.i4
    and
    bge.un.s IL_1e57
  IL_1e57:
    conv.i4
    and
    bge.un.s IL_1e5b
  IL_1e5b:
    conv.i4
    and
    bge.un.s IL_1e5f
  IL_1e5f:
    conv.i4
    and
    bge.un.s IL_1e63
  IL_1e63:
    conv.i4
    and
    bge.un.s IL_1e67
  IL_1e67:
    conv.i4
    and
    bge.un.s IL_1e6b
  IL_1e6b:
    conv.i4
    and
    bge.un.s IL_1e6f
  IL_1e6f:
    conv.i4
    and
    bge.un.s IL_1e73
  IL_1e73:
    conv.i4
    and
    bge.un.s IL_1e77
  IL_1e77:
    conv.i4
    and
    bge.un.s IL_1e7b
  IL_1e7b:
    conv.i4
    and
    bge.un.s IL_1e7f
  IL_1e7f:
    conv.i4
    and
    bge.un.s IL_1e83
  IL_1e83:
    conv.i4
    and
    bge.un.s IL_1e87
  IL_1e87:
    conv.i4
    and
    bge.un.s IL_1e8b
  IL_1e8b:
    conv.i4
    and
    bge.un.s IL_1e8f
  IL_1e8f:
    conv.i4
    and
    bge.un.s IL_1e93
  IL_1e93:
    conv.i4
    and
    bge.un.s IL_1e97
  IL_1e97:
    conv.i4
    and
    bge.un.s IL_1e9b
  IL_1e9b:
    conv.i4
    and
    bge.un.s IL_1e9f
  IL_1e9f:
    conv.i4
    and
    bge.un.s IL_1ea3
  IL_1ea3:
    conv.i4
    and
    bge.un.s IL_1ea7
  IL_1ea7:
    conv.i4
    and
    bge.un.s IL_1eab
  IL_1eab:
    conv.i4
    and
    bge.un.s IL_1eaf
  IL_1eaf:
    conv.i4
    and
    bge.un.s IL_1eb3
  IL_1eb3:
    conv.i4
    and
    bge.un.s IL_1eb7
  IL_1eb7:
    conv.i4
    and
    bge.un.s IL_1ebb
  IL_1ebb:
    conv.i4
    and
    bge.un.s IL_1ebf
  IL_1ebf:
    conv.i4
    and
    bge.un.s IL_1ec3
  IL_1ec3:
    conv.i4
    and
    bge.un.s IL_1ec7
  IL_1ec7:
    conv.i4
    and
    bge.un.s IL_1ecb
  IL_1ecb:
    conv.i4
    and
    bge.un.s IL_1ecf
  IL_1ecf:
    conv.i4
    and
    bge.un.s IL_1ed3
  IL_1ed3:
    conv.i4
    and
    bge.un.s IL_1ed7
  IL_1ed7:
    conv.i4
    and
    bge.un.s IL_1edb
  IL_1edb:
    conv.i4
    and
    bge.un.s IL_1edf
  IL_1edf:
    conv.i4
    and
    bge.un.s IL_1ee3
  IL_1ee3:
    conv.i4
    and
    bge.un.s IL_1ee7
  IL_1ee7:
    conv.i4
    and
    bge.un.s IL_1eeb
  IL_1eeb:
    conv.i4
    and
    bge.un.s IL_1eef
  IL_1eef:
    conv.i4
    and
    bge.un.s IL_1ef3
  IL_1ef3:
    conv.i4
    and
    bge.un.s IL_1ef7
  IL_1ef7:
    conv.i4
    and
    bge.un.s IL_1efb
  IL_1efb:
    conv.i4
    and
    bge.un.s IL_1eff
  IL_1eff:
    conv.i4
    and
    bge.un.s IL_1f03
  IL_1f03:
    conv.i4
    and
    bge.un.s IL_1f07
  IL_1f07:
    conv.i4
    and
    bge.un.s IL_1f0b
  IL_1f0b:
    conv.i4
    and
    bge.un.s IL_1f0f
  IL_1f0f:
    conv.i4
    and
    bge.un.s IL_1f13
  IL_1f13:
    conv.i4
    and
    bge.un.s IL_1f17
  IL_1f17:
    conv.i4
    and
    bge.un.s IL_1f1b
  IL_1f1b:
    conv.i4
    and
    bge.un.s IL_1f1f
  IL_1f1f:
    conv.i4
    and
    bge.un.s IL_1f23
  IL_1f23:
    conv.i4
    and
    bge.un.s IL_1f27
  IL_1f27:
    conv.i4
    and
    bge.un.s IL_1f2b
  IL_1f2b:
    conv.i4
    and
    bge.un.s IL_1f2f
  IL_1f2f:
    conv.i4
    and
    bge.un.s IL_1f33
  IL_1f33:
    conv.i4
    and
    bge.un.s IL_1f37
  IL_1f37:
    conv.i4
    and
    bge.un.s IL_1f3b
  IL_1f3b:
    conv.i4
    and
    bge.un.s IL_1f3f
  IL_1f3f:
    conv.i4
    and
    bge.un.s IL_1f43
  IL_1f43:
    conv.i4
    and
    bge.un.s IL_1f47
  IL_1f47:
    conv.i4
    and
    bge.un.s IL_1f4b
  IL_1f4b:
    conv.i4
    and
    bge.un.s IL_1f4f
  IL_1f4f:
    conv.i4
    and
    bge.un.s IL_1f53
  IL_1f53:
    conv.i4
    and
    bge.un.s IL_1f57
  IL_1f57:
    conv.i4
    and
    bge.un.s IL_1f5b
  IL_1f5b:
    conv.i4
    and
    bge.un.s IL_1f5f
  IL_1f5f:
    conv.i4
    and
    bge.un.s IL_1f63
  IL_1f63:
    conv.i4
    and
    bge.un.s IL_1f67
  IL_1f67:
    conv.i4
    and
    bge.un.s IL_1f6b
  IL_1f6b:
    conv.i4
    and
    bge.un.s IL_1f6f
  IL_1f6f:
    conv.i4
    and
    bge.un.s IL_1f73
  IL_1f73:
    conv.i4
    and
    bge.un.s IL_1f77
  IL_1f77:
    conv.i4
    and
    bge.un.s IL_1f7b
  IL_1f7b:
    conv.i4
    and
    bge.un.s IL_1f7f
  IL_1f7f:
    conv.i4
    and
    bge.un.s IL_1f83
  IL_1f83:
    conv.i4
    and
    bge.un.s IL_1f87
  IL_1f87:
    conv.i4
    and
    bge.un.s IL_1f8b
  IL_1f8b:
    conv.i4
    and
    bge.un.s IL_1f8f
  IL_1f8f:
    conv.i4
    and
    bge.un.s IL_1f93
  IL_1f93:
    conv.i4
    and
    bge.un.s IL_1f97
  IL_1f97:
    conv.i4
    and
    bge.un.s IL_1f9b
  IL_1f9b:
    conv.i4
    and
    bge.un.s IL_1f9f
  IL_1f9f:
    conv.i4
    and
    bge.un.s IL_1fa3
  IL_1fa3:
    conv.i4
    and
    bge.un.s IL_1fa7
  IL_1fa7:
    conv.i4
    and
    bge.un.s IL_1fab
  IL_1fab:
    conv.i4
    and
    bge.un.s IL_1faf
  IL_1faf:
    conv.i4
    and
    bge.un.s IL_1fb3
  IL_1fb3:
    conv.i4
    and
    bge.un.s IL_1fb7
  IL_1fb7:
    conv.i4
    and
    bge.un.s IL_1fbb
  IL_1fbb:
    conv.i4
    and
    bge.un.s IL_1fbf
  IL_1fbf:
    conv.i4
    and
    bge.un.s IL_1fc3
  IL_1fc3:
    conv.i4
    and
    bge.un.s IL_1fc7
  IL_1fc7:
    conv.i4
    and
    bge.un.s IL_1fcb
  IL_1fcb:
    conv.i4
    and
    bge.un.s IL_1fcf
  IL_1fcf:
    conv.i4
    and
    bge.un.s IL_1fd3
  IL_1fd3:
    conv.i4
    and
    bge.un.s IL_1fd7
  IL_1fd7:
    conv.i4
    and
    bge.un.s IL_1fdb
  IL_1fdb:
    conv.i4
    and
    bge.un.s IL_1fdf
  IL_1fdf:
    conv.i4
    and
    bge.un.s IL_1fe3
  IL_1fe3:
    conv.i4
    and
    bge.un.s IL_1fe7
  IL_1fe7:
    conv.i4
    and
    bge.un.s IL_1feb
  IL_1feb:
    conv.i4
    and
    bge.un.s IL_1fef
  IL_1fef:
    conv.i4
    and
    bge.un.s IL_1ff3
  IL_1ff3:
    conv.i4
    and
    bge.un.s IL_1ff7
  IL_1ff7:
    conv.i4
    and
    bge.un.s IL_1ffb
  IL_1ffb:
    conv.i4
    and
    bge.un.s IL_1fff
  IL_1fff:
    conv.i4
    and
    bge.un.s IL_2003
  IL_2003:
    conv.i4
    and
    bge.un.s IL_2007
  IL_2007:
    conv.i4
    and
    bge.un.s IL_200b
  IL_200b:
    conv.i4
    and
    bge.un.s IL_200f
  IL_200f:
    conv.i4
    and
    bge.un.s IL_2013
  IL_2013:
    conv.i4
    and
    bge.un.s IL_2017
  IL_2017:
    conv.i4
    and
    bge.un.s IL_201b
  IL_201b:
    conv.i4
    and
    bge.un.s IL_201f
  IL_201f:
    conv.i4
    and
    bge.un.s IL_2023
  IL_2023:
    conv.i4
    and
    bge.un.s IL_2027
  IL_2027:
    conv.i4
    and
    bge.un.s IL_202b
  IL_202b:
    conv.i4
    and
    bge.un.s IL_202f
  IL_202f:
    conv.i4
    and
    bge.un.s IL_2033
  IL_2033:
    conv.i4
    and
    bge.un.s IL_2037
  IL_2037:
    conv.i4
    and
    bge.un.s IL_203b
  IL_203b:
    conv.i4
    and
    bge.un.s IL_203f
  IL_203f:
    conv.i4
    and
    bge.un.s IL_2043
  IL_2043:
    conv.i4
    and
    bge.un.s IL_2047
  IL_2047:
    conv.i4
    and
    bge.un.s IL_204b
  IL_204b:
    conv.i4
    and
    bge.un.s IL_204f
  IL_204f:
    conv.i4
    and
    bge.un.s IL_2053
  IL_2053:
    conv.i4
    and
    bge.un.s IL_2057
  IL_2057:
    conv.i4
    and
    bge.un.s IL_205b
  IL_205b:
    conv.i4
    and
    bge.un.s IL_205f
  IL_205f:
    conv.i4
    and
    bge.un.s IL_2063
  IL_2063:
    conv.i4
    and
    bge.un.s IL_2067
  IL_2067:
    conv.i4
    and
    bge.un.s IL_206b
  IL_206b:
    conv.i4
    and
    bge.un.s IL_206f
  IL_206f:
    conv.i4
    and
    bge.un.s IL_2073
  IL_2073:
    conv.i4
    and
    bge.un.s IL_2077
  IL_2077:
    conv.i4
    and
    bge.un.s IL_207b
  IL_207b:
    conv.i4
    and
    bge.un.s IL_207f
  IL_207f:
    conv.i4
    and
    bge.un.s IL_2083
  IL_2083:
    conv.i4
    and
    bge.un.s IL_2087
  IL_2087:
    conv.i4
    and
    bge.un.s IL_208b
  IL_208b:
    conv.i4
    and
    bge.un.s IL_208f
  IL_208f:
    conv.i4
    and
    bge.un.s IL_2093
  IL_2093:
    conv.i4
    and
    bge.un.s IL_2097
  IL_2097:
    conv.i4
    and
    bge.un.s IL_209b
  IL_209b:
    conv.i4
    and
    bge.un.s IL_209f
  IL_209f:
    conv.i4
    and
    bge.un.s IL_20a3
  IL_20a3:
    conv.i4
    and
    bge.un.s IL_20a7
  IL_20a7:
    conv.i4
    and
    bge.un.s IL_20ab
  IL_20ab:
    conv.i4
    and
    bge.un.s IL_20af
  IL_20af:
    conv.i4
    and
    bge.un.s IL_20b3
  IL_20b3:
    conv.i4
    and
    bge.un.s IL_20b7
  IL_20b7:
    conv.i4
    and
    bge.un.s IL_20bb
  IL_20bb:
    conv.i4
    and
    bge.un.s IL_20bf
  IL_20bf:
    conv.i4
    and
    bge.un.s IL_20c3
  IL_20c3:
    conv.i4
    and
    bge.un.s IL_20c7
  IL_20c7:
    conv.i4
    and
    bge.un.s IL_20cb
  IL_20cb:
    conv.i4
    and
    bge.un.s IL_20cf
  IL_20cf:
    conv.i4
    and
    bge.un.s IL_20d3
  IL_20d3:
    conv.i4
    and
    bge.un.s IL_20d7
  IL_20d7:
    conv.i4
    and
    bge.un.s IL_20db
  IL_20db:
    conv.i4
    and
    bge.un.s IL_20df
  IL_20df:
    conv.i4
    and
    bge.un.s IL_20e3
  IL_20e3:
    conv.i4
    and
    bge.un.s IL_20e7
  IL_20e7:
    conv.i4
    and
    bge.un.s IL_20eb
  IL_20eb:
    conv.i4
    and
    bge.un.s IL_20ef
  IL_20ef:
    conv.i4
    and
    bge.un.s IL_20f3
  IL_20f3:
    conv.i4
    and
    bge.un.s IL_20f7
  IL_20f7:
    conv.i4
    and
    bge.un.s IL_20fb
  IL_20fb:
    conv.i4
    and
    bge.un.s IL_20ff
  IL_20ff:
    conv.i4
    and
    bge.un.s IL_2103
  IL_2103:
    conv.i4
    and
    bge.un.s IL_2107
  IL_2107:
    conv.i4
    and
    bge.un.s IL_210b
  IL_210b:
    conv.i4
    and
    bge.un.s IL_210f
  IL_210f:
    conv.i4
    and
    bge.un.s IL_2113
  IL_2113:
    conv.i4
    and
    bge.un.s IL_2117
  IL_2117:
    conv.i4
    and
    bge.un.s IL_211b
  IL_211b:
    conv.i4
    and
    bge.un.s IL_211f
  IL_211f:
    conv.i4
    and
    bge.un.s IL_2123
  IL_2123:
    conv.i4
    and
    bge.un.s IL_2127
  IL_2127:
    conv.i4
    and
    bge.un.s IL_212b
  IL_212b:
    conv.i4
    and
    bge.un.s IL_212f
  IL_212f:
    conv.i4
    and
    bge.un.s IL_2133
  IL_2133:
    conv.i4
    and
    bge.un.s IL_2137
  IL_2137:
    conv.i4
    and
    bge.un.s IL_213b
  IL_213b:
    conv.i4
    and
    bge.un.s IL_213f
  IL_213f:
    conv.i4
    and
    bge.un.s IL_2143
  IL_2143:
    conv.i4
    and
    bge.un.s IL_2147
  IL_2147:
    conv.i4
    and
    bge.un.s IL_214b
  IL_214b:
    conv.i4
    and
    bge.un.s IL_214f
  IL_214f:
    conv.i4
    and
    bge.un.s IL_2153
  IL_2153:
    conv.i4
    and
    bge.un.s IL_2157
  IL_2157:
    conv.i4
    and
    bge.un.s IL_215b
  IL_215b:
    conv.i4
    and
    bge.un.s IL_215f
  IL_215f:
    conv.i4
    and
    bge.un.s IL_2163
  IL_2163:
    conv.i4
    and
    bge.un.s IL_2167
  IL_2167:
    conv.i4
    and
    bge.un.s IL_216b
  IL_216b:
    conv.i4
    and
    bge.un.s IL_216f
  IL_216f:
    conv.i4
    and
    bge.un.s IL_2173
  IL_2173:
    conv.i4
    and
    bge.un.s IL_2177
  IL_2177:
    conv.i4
    and
    bge.un.s IL_217b
  IL_217b:
    conv.i4
    and
    bge.un.s IL_217f
  IL_217f:
    conv.i4
    and
    bge.un.s IL_2183
  IL_2183:
    conv.i4
    and
    bge.un.s IL_2187
  IL_2187:
    conv.i4
    and
    bge.un.s IL_218b
  IL_218b:
    conv.i4
    and
    bge.un.s IL_218f
  IL_218f:
    conv.i4
    and
    bge.un.s IL_2193
  IL_2193:
    conv.i4
    and
    bge.un.s IL_2197
  IL_2197:
    conv.i4
    and
    bge.un.s IL_219b
  IL_219b:
    conv.i4
    and
    bge.un.s IL_219f
  IL_219f:
    conv.i4
    and
    bge.un.s IL_21a3
  IL_21a3:
    conv.i4
    and
    bge.un.s IL_21a7
  IL_21a7:
    conv.i4
    and
    bge.un.s IL_21ab
  IL_21ab:
    conv.i4
    and
    bge.un.s IL_21af
  IL_21af:
    conv.i4
    and
    bge.un.s IL_21b3
  IL_21b3:
    conv.i4
    and
    bge.un.s IL_21b7
  IL_21b7:
    conv.i4
    and
    bge.un.s IL_21bb
  IL_21bb:
    conv.i4
    and
    bge.un.s IL_21bf
  IL_21bf:
    conv.i4
    and
    bge.un.s IL_21c3
  IL_21c3:
    conv.i4
    and
    bge.un.s IL_21c7
  IL_21c7:
    conv.i4
    and
    bge.un.s IL_21cb
  IL_21cb:
    conv.i4
    and
    bge.un.s IL_21cf
  IL_21cf:
    conv.i4
    and
    bge.un.s IL_21d3
  IL_21d3:
    conv.i4
    and
    bge.un.s IL_21d7
  IL_21d7:
    conv.i4
    and
    bge.un.s IL_21db
  IL_21db:
    conv.i4
    and
    bge.un.s IL_21df
  IL_21df:
    conv.i4
    and
    bge.un.s IL_21e3
  IL_21e3:
    conv.i4
    and
    bge.un.s IL_21e7
  IL_21e7:
    conv.i4
    and
    bge.un.s IL_21eb
  IL_21eb:
    conv.i4
    and
    bge.un.s IL_21ef
  IL_21ef:
    conv.i4
    and
    bge.un.s IL_21f3
  IL_21f3:
    conv.i4
    and
    bge.un.s IL_21f7
  IL_21f7:
    conv.i4
    and
    bge.un.s IL_21fb
  IL_21fb:
    conv.i4
    and
    bge.un.s IL_21ff
  IL_21ff:
    conv.i4
    and
    bge.un.s IL_2203
  IL_2203:
    conv.i4
    and
    bge.un.s IL_2207
  IL_2207:
    conv.i4
    and
    bge.un.s IL_220b
  IL_220b:
    conv.i4
    and
    bge.un.s IL_220f
  IL_220f:
    conv.i4
    and
    bge.un.s IL_2213
  IL_2213:
    conv.i4
    and
    bge.un.s IL_2217
  IL_2217:
    conv.i4
    and
    bge.un.s IL_221b
  IL_221b:
    conv.i4
    and
    bge.un.s IL_221f
  IL_221f:
    conv.i4
    and
    bge.un.s IL_2223
  IL_2223:
    conv.i4
    and
    bge.un.s IL_2227
  IL_2227:
    conv.i4
    and
    bge.un.s IL_222b
  IL_222b:
    conv.i4
    and
    bge.un.s IL_222f
  IL_222f:
    conv.i4
    and
    bge.un.s IL_2233
  IL_2233:
    conv.i4
    and
    bge.un.s IL_2237
  IL_2237:
    conv.i4
    and
    bge.un.s IL_223b
  IL_223b:
    conv.i4
    and
    bge.un.s IL_223f
  IL_223f:
    conv.i4
    and
    bge.un.s IL_2243
  IL_2243:
    conv.i4
    and
    bge.un.s IL_2247
  IL_2247:
    conv.i4
    and
    bge.un.s IL_224b
  IL_224b:
    conv.i4
    and
    bge.un.s IL_224f
  IL_224f:
    conv.i4
    and
    bge.un.s IL_2253
  IL_2253:
    conv.i4
    and
    bge.un.s IL_2257
  IL_2257:
    conv.i4
    and
    bge.un.s IL_225b
  IL_225b:
    conv.i4
    and
    bge.un.s IL_225f
  IL_225f:
    conv.i4
    and
    bge.un.s IL_2263
  IL_2263:
    conv.i4
    and
    bge.un.s IL_2267
  IL_2267:
    conv.i4
    and
    bge.un.s IL_226b
  IL_226b:
    conv.i4
    and
    bge.un.s IL_226f
  IL_226f:
    conv.i4
    and
    bge.un.s IL_2273
  IL_2273:
    conv.i4
    and
    bge.un.s IL_2277
  IL_2277:
    conv.i4
    and
    bge.un.s IL_227b
  IL_227b:
    conv.i4
    and
    bge.un.s IL_227f
  IL_227f:
    conv.i4
    and
    bge.un.s IL_2283
  IL_2283:
    conv.i4
    and
    bge.un.s IL_2287
  IL_2287:
    conv.i4
    and
    bge.un.s IL_228b
  IL_228b:
    conv.i4
    and
    bge.un.s IL_228f
  IL_228f:
    conv.i4
    and
    bge.un.s IL_2293
  IL_2293:
    conv.i4
    and
    bge.un.s IL_2297
  IL_2297:
    conv.i4
    and
    bge.un.s IL_229b
  IL_229b:
    conv.i4
    and
    bge.un.s IL_229f
  IL_229f:
    conv.i4
    and
    bge.un.s IL_22a3
  IL_22a3:
    conv.i4
    and
    bge.un.s IL_22a7
  IL_22a7:
    conv.i4
    and
    bge.un.s IL_22ab
  IL_22ab:
    conv.i4
    and
    bge.un.s IL_22af
  IL_22af:
    conv.i4
    and
    bge.un.s IL_22b3
  IL_22b3:
    conv.i4
    and
    bge.un.s IL_22b7
  IL_22b7:
    conv.i4
    and
    bge.un.s IL_22bb
  IL_22bb:
    conv.i4
    and
    bge.un.s IL_22bf
  IL_22bf:
    conv.i4
    and
    bge.un.s IL_22c3
  IL_22c3:
    conv.i4
    and
    bge.un.s IL_22c7
  IL_22c7:
    conv.i4
    and
    bge.un.s IL_22cb
  IL_22cb:
    conv.i4
    and
    bge.un.s IL_22cf
  IL_22cf:
    conv.i4
    and
    bge.un.s IL_22d3
  IL_22d3:
    conv.i4
    and
    bge.un.s IL_22d7
  IL_22d7:
    conv.i4
    and
    bge.un.s IL_22db
  IL_22db:
    conv.i4
    and
    bge.un.s IL_22df
  IL_22df:
    conv.i4
    and
    bge.un.s IL_22e3
  IL_22e3:
    conv.i4
    and
    bge.un.s IL_22e7
  IL_22e7:
    conv.i4
    and
    bge.un.s IL_22eb
  IL_22eb:
    conv.i4
    and
    bge.un.s IL_22ef
  IL_22ef:
    conv.i4
    and
    bge.un.s IL_22f3
  IL_22f3:
    conv.i4
    and
    bge.un.s IL_22f7
  IL_22f7:
    conv.i4
    and
    bge.un.s IL_22fb
  IL_22fb:
    conv.i4
    and
    bge.un.s IL_22ff
  IL_22ff:
    conv.i4
    and
    bge.un.s IL_2303
  IL_2303:
    conv.i4
    and
    bge.un.s IL_2307
  IL_2307:
    conv.i4
    and
    bge.un.s IL_230b
  IL_230b:
    conv.i4
    and
    bge.un.s IL_230f
  IL_230f:
    conv.i4
    and
    bge.un.s IL_2313
  IL_2313:
    conv.i4
    and
    bge.un.s IL_2317
  IL_2317:
    conv.i4
    and
    bge.un.s IL_231b
  IL_231b:
    conv.i4
    and
    bge.un.s IL_231f
  IL_231f:
    conv.i4
    and
    bge.un.s IL_2323
  IL_2323:
    conv.i4
    and
    bge.un.s IL_2327
  IL_2327:
    conv.i4
    and
    bge.un.s IL_232b
  IL_232b:
    conv.i4
    and
    bge.un.s IL_232f
  IL_232f:
    conv.i4
    and
    bge.un.s IL_2333
  IL_2333:
    conv.i4
    and
    bge.un.s IL_2337
  IL_2337:
    conv.i4
    and
    bge.un.s IL_233b
  IL_233b:
    conv.i4
    and
    bge.un.s IL_233f
  IL_233f:
    conv.i4
    and
    bge.un.s IL_2343
  IL_2343:
    conv.i4
    and
    bge.un.s IL_2347
  IL_2347:
    conv.i4
    and
    bge.un.s IL_234b
  IL_234b:
    conv.i4
    and
    bge.un.s IL_234f
  IL_234f:
    conv.i4
    and
    bge.un.s IL_2353
  IL_2353:
    conv.i4
    and
    bge.un.s IL_2357
  IL_2357:
    conv.i4
    and
    bge.un.s IL_235b
  IL_235b:
    conv.i4
    and
    bge.un.s IL_235f
  IL_235f:
    conv.i4
    and
    bge.un.s IL_2363
  IL_2363:
    conv.i4
    and
    bge.un.s IL_2367
  IL_2367:
    conv.i4
    and
    bge.un.s IL_236b
  IL_236b:
    conv.i4
    and
    bge.un.s IL_236f
  IL_236f:
    conv.i4
    and
    bge.un.s IL_2373
  IL_2373:
    conv.i4
    and
    bge.un.s IL_2377
  IL_2377:
    conv.i4
    and
    bge.un.s IL_237b
  IL_237b:
    conv.i4
    and
    bge.un.s IL_237f
  IL_237f:
    conv.i4
    and
    bge.un.s IL_2383
  IL_2383:
    conv.i4
    and
    bge.un.s IL_2387
  IL_2387:
    conv.i4
    and
    bge.un.s IL_238b
  IL_238b:
    conv.i4
    and
    bge.un.s IL_238f
  IL_238f:
    conv.i4
    and
    bge.un.s IL_2393
  IL_2393:
    conv.i4
    and
    bge.un.s IL_2397
  IL_2397:
    conv.i4
    and
    bge.un.s IL_239b
  IL_239b:
    conv.i4
    and
    bge.un.s IL_239f
  IL_239f:
    conv.i4
    and
    bge.un.s IL_23a3
  IL_23a3:
    conv.i4
    and
    bge.un.s IL_23a7
  IL_23a7:
    conv.i4
    and
    bge.un.s IL_23ab
  IL_23ab:
    conv.i4
    and
    bge.un.s IL_23af
  IL_23af:
    conv.i4
    and
    bge.un.s IL_23b3
  IL_23b3:
    conv.i4
    and
    bge.un.s IL_23b7
  IL_23b7:
    conv.i4
    and
    bge.un.s IL_23bb
  IL_23bb:
    conv.i4
    and
    bge.un.s IL_23bf
  IL_23bf:
    conv.i4
    and
    bge.un.s IL_23c3
  IL_23c3:
    conv.i4
    and
    bge.un.s IL_23c7
  IL_23c7:
    conv.i4
    and
    bge.un.s IL_23cb
  IL_23cb:
    conv.i4
    and
    bge.un.s IL_23cf
  IL_23cf:
    conv.i4
    and
    bge.un.s IL_23d3
  IL_23d3:
    conv.i4
    and
    bge.un.s IL_23d7
  IL_23d7:
    conv.i4
    and
    bge.un.s IL_23db
  IL_23db:
    conv.i4
    and
    bge.un.s IL_23df
  IL_23df:
    conv.i4
    and
    bge.un.s IL_23e3
  IL_23e3:
    conv.i4
    and
    bge.un.s IL_23e7
  IL_23e7:
    conv.i4
    and
    bge.un.s IL_23eb
  IL_23eb:
    conv.i4
    and
    bge.un.s IL_23ef
  IL_23ef:
    conv.i4
    and
    bge.un.s IL_23f3
  IL_23f3:
    conv.i4
    and
    bge.un.s IL_23f7
  IL_23f7:
    conv.i4
    and
    bge.un.s IL_23fb
  IL_23fb:
    conv.i4
    and
    bge.un.s IL_23ff
  IL_23ff:
    conv.i4
    and
    bge.un.s IL_2403
  IL_2403:
    conv.i4
    and
    bge.un.s IL_2407
  IL_2407:
    conv.i4
    and
    bge.un.s IL_240b
  IL_240b:
    conv.i4
    and
    bge.un.s IL_240f
  IL_240f:
    conv.i4
    and
    bge.un.s IL_2413
  IL_2413:
    conv.i4
    and
    bge.un.s IL_2417
  IL_2417:
    conv.i4
    and
    bge.un.s IL_241b
  IL_241b:
    conv.i4
    and
    bge.un.s IL_241f
  IL_241f:
    conv.i4
    and
    bge.un.s IL_2423
  IL_2423:
    conv.i4
    and
    bge.un.s IL_2427
  IL_2427:
    conv.i4
    and
    bge.un.s IL_242b
  IL_242b:
    conv.i4
    and
    bge.un.s IL_242f
  IL_242f:
    conv.i4
    and
    bge.un.s IL_2433
  IL_2433:
    conv.i4
    and
    bge.un.s IL_2437
  IL_2437:
    conv.i4
    and
    bge.un.s IL_243b
  IL_243b:
    conv.i4
    and
    bge.un.s IL_243f
  IL_243f:
    conv.i4
    and
    bge.un.s IL_2443
  IL_2443:
    conv.i4
    and
    bge.un.s IL_2447
  IL_2447:
    conv.i4
    and
    bge.un.s IL_244b
  IL_244b:
    conv.i4
    and
    bge.un.s IL_244f
  IL_244f:
    conv.i4
    and
    bge.un.s IL_2453
  IL_2453:
    conv.i4
    and
    bge.un.s IL_2457
  IL_2457:
    conv.i4
    and
    bge.un.s IL_245b
  IL_245b:
    conv.i4
    and
    bge.un.s IL_245f
  IL_245f:
    conv.i4
    and
    bge.un.s IL_2463
  IL_2463:
    conv.i4
    and
    bge.un.s IL_2467
  IL_2467:
    conv.i4
    and
    bge.un.s IL_246b
  IL_246b:
    conv.i4
    and
    bge.un.s IL_246f
  IL_246f:
    conv.i4
    and
    bge.un.s IL_2473
  IL_2473:
    conv.i4
    and
    bge.un.s IL_2477
  IL_2477:
    conv.i4
    and
    bge.un.s IL_247b
  IL_247b:
    conv.i4
    and
    bge.un.s IL_247f
  IL_247f:
    conv.i4
    and
    bge.un.s IL_2483
  IL_2483:
    conv.i4
    and
    bge.un.s IL_2487
  IL_2487:
    conv.i4
    and
    bge.un.s IL_248b
  IL_248b:
    conv.i4
    and
    bge.un.s IL_248f
  IL_248f:
    conv.i4
    and
    bge.un.s IL_2493
  IL_2493:
    conv.i4
    and
    bge.un.s IL_2497
  IL_2497:
    conv.i4
    and
    bge.un.s IL_249b
  IL_249b:
    conv.i4
    and
    bge.un.s IL_249f
  IL_249f:
    conv.i4
    and
    bge.un.s IL_24a3
  IL_24a3:
    conv.i4
    and
    bge.un.s IL_24a7
  IL_24a7:
    conv.i4
    and
    bge.un.s IL_24ab
  IL_24ab:
    conv.i4
    and
    bge.un.s IL_24af
  IL_24af:
    conv.i4
    and
    bge.un.s IL_24b3
  IL_24b3:
    conv.i4
    and
    bge.un.s IL_24b7
  IL_24b7:
    conv.i4
    and
    bge.un.s IL_24bb
  IL_24bb:
    conv.i4
    and
    bge.un.s IL_24bf
  IL_24bf:
    conv.i4
    and
    bge.un.s IL_24c3
  IL_24c3:
    conv.i4
    and
    bge.un.s IL_24c7
  IL_24c7:
    conv.i4
    and
    bge.un.s IL_24cb
  IL_24cb:
    conv.i4
    and
    bge.un.s IL_24cf
  IL_24cf:
    conv.i4
    and
    bge.un.s IL_24d3
  IL_24d3:
    conv.i4
    and
    bge.un.s IL_24d7
  IL_24d7:
    conv.i4
    and
    bge.un.s IL_24db
  IL_24db:
    conv.i4
    and
    bge.un.s IL_24df
  IL_24df:
    conv.i4
    and
    bge.un.s IL_24e3
  IL_24e3:
    conv.i4
    and
    bge.un.s IL_24e7
  IL_24e7:
    conv.i4
    and
    bge.un.s IL_24eb
  IL_24eb:
    conv.i4
    and
    bge.un.s IL_24ef
  IL_24ef:
    conv.i4
    and
    bge.un.s IL_24f3
  IL_24f3:
    conv.i4
    and
    bge.un.s IL_24f7
  IL_24f7:
    conv.i4
    and
    bge.un.s IL_24fb
  IL_24fb:
    conv.i4
    and
    bge.un.s IL_24ff
  IL_24ff:
    conv.i4
    and
    bge.un.s IL_2503
  IL_2503:
    conv.i4
    and
    bge.un.s IL_2507
  IL_2507:
    conv.i4
    and
    bge.un.s IL_250b
  IL_250b:
    conv.i4
    and
    bge.un.s IL_250f
  IL_250f:
    conv.i4
    and
    bge.un.s IL_2513
  IL_2513:
    conv.i4
    and
    bge.un.s IL_2517
  IL_2517:
    conv.i4
    and
    bge.un.s IL_251b
  IL_251b:
    conv.i4
    and
    bge.un.s IL_251f
  IL_251f:
    conv.i4
    and
    bge.un.s IL_2523
  IL_2523:
    conv.i4
    and
    bge.un.s IL_2527
  IL_2527:
    conv.i4
    and
    bge.un.s IL_252b
  IL_252b:
    conv.i4
    and
    bge.un.s IL_252f
  IL_252f:
    conv.i4
    and
    bge.un.s IL_2533
  IL_2533:
    conv.i4
    and
    bge.un.s IL_2537
  IL_2537:
    conv.i4
    and
    bge.un.s IL_253b
  IL_253b:
    conv.i4
    and
    bge.un.s IL_253f
  IL_253f:
    conv.i4
    and
    bge.un.s IL_2543
  IL_2543:
    conv.i4
    and
    bge.un.s IL_2547
  IL_2547:
    conv.i4
    and
    bge.un.s IL_254b
  IL_254b:
    conv.i4
    and
    bge.un.s IL_254f
  IL_254f:
    conv.i4
    and
    bge.un.s IL_2553
  IL_2553:
    conv.i4
    and
    bge.un.s IL_2557
  IL_2557:
    conv.i4
    and
    bge.un.s IL_255b
  IL_255b:
    conv.i4
    and
    bge.un.s IL_255f
  IL_255f:
    conv.i4
    and
    bge.un.s IL_2563
  IL_2563:
    conv.i4
    and
    bge.un.s IL_2567
  IL_2567:
    conv.i4
    and
    bge.un.s IL_256b
  IL_256b:
    conv.i4
    and
    bge.un.s IL_256f
  IL_256f:
    conv.i4
    and
    bge.un.s IL_2573
  IL_2573:
    conv.i4
    and
    bge.un.s IL_2577
  IL_2577:
    conv.i4
    and
    bge.un.s IL_257b
  IL_257b:
    conv.i4
    and
    bge.un.s IL_257f
  IL_257f:
    conv.i4
    and
    bge.un.s IL_2583
  IL_2583:
    conv.i4
    and
    bge.un.s IL_2587
  IL_2587:
    conv.i4
    and
    bge.un.s IL_258b
  IL_258b:
    conv.i4
    and
    bge.un.s IL_258f
  IL_258f:
    conv.i4
    and
    bge.un.s IL_2593
  IL_2593:
    conv.i4
    and
    bge.un.s IL_2597
  IL_2597:
    conv.i4
    and
    bge.un.s IL_259b
  IL_259b:
    conv.i4
    and
    bge.un.s IL_259f
  IL_259f:
    conv.i4
    and
    bge.un.s IL_25a3
  IL_25a3:
    conv.i4
    and
    bge.un.s IL_25a7
  IL_25a7:
    conv.i4
    and
    bge.un.s IL_25ab
  IL_25ab:
    conv.i4
    and
    bge.un.s IL_25af
  IL_25af:
    conv.i4
    and
    bge.un.s IL_25b3
  IL_25b3:
    conv.i4
    and
    bge.un.s IL_25b7
  IL_25b7:
    conv.i4
    and
    bge.un.s IL_25bb
  IL_25bb:
    conv.i4
    and
    bge.un.s IL_25bf
  IL_25bf:
    conv.i4
    and
    bge.un.s IL_25c3
  IL_25c3:
    conv.i4
    and
    bge.un.s IL_25c7
  IL_25c7:
    conv.i4
    and
    bge.un.s IL_25cb
  IL_25cb:
    conv.i4
    and
    bge.un.s IL_25cf
  IL_25cf:
    conv.i4
    and
    bge.un.s IL_25d3
  IL_25d3:
    conv.i4
    and
    bge.un.s IL_25d7
  IL_25d7:
    conv.i4
    and
    bge.un.s IL_25db
  IL_25db:
    conv.i4
    and
    bge.un.s IL_25df
  IL_25df:
    conv.i4
    and
    bge.un.s IL_25e3
  IL_25e3:
    conv.i4
    and
    bge.un.s IL_25e7
  IL_25e7:
    conv.i4
    and
    bge.un.s IL_25eb
  IL_25eb:
    conv.i4
    and
    bge.un.s IL_25ef
  IL_25ef:
    conv.i4
    and
    bge.un.s IL_25f3
  IL_25f3:
    conv.i4
    and
    bge.un.s IL_25f7
  IL_25f7:
    conv.i4
    and
    bge.un.s IL_25fb
  IL_25fb:
    conv.i4
    and
    bge.un.s IL_25ff
  IL_25ff:
    conv.i4
    and
    bge.un.s IL_2603
  IL_2603:
    conv.i4
    and
    bge.un.s IL_2607
  IL_2607:
    conv.i4
    and
    bge.un.s IL_260b
  IL_260b:
    conv.i4
    and
    bge.un.s IL_260f
  IL_260f:
    conv.i4
    and
    bge.un.s IL_2613
  IL_2613:
    conv.i4
    and
    bge.un.s IL_2617
  IL_2617:
    conv.i4
    and
    bge.un.s IL_261b
  IL_261b:
    conv.i4
    and
    bge.un.s IL_261f
  IL_261f:
    conv.i4
    and
    bge.un.s IL_2623
  IL_2623:
    conv.i4
    and
    bge.un.s IL_2627
  IL_2627:
    conv.i4
    and
    bge.un.s IL_262b
  IL_262b:
    conv.i4
    and
    bge.un.s IL_262f
  IL_262f:
    conv.i4
    and
    bge.un.s IL_2633
  IL_2633:
    conv.i4
    and
    bge.un.s IL_2637
  IL_2637:
    conv.i4
    and
    bge.un.s IL_263b
  IL_263b:
    conv.i4
    and
    bge.un.s IL_263f
  IL_263f:
    conv.i4
    and
    bge.un.s IL_2643
  IL_2643:
    conv.i4
    and
    bge.un.s IL_2647
  IL_2647:
    conv.i4
    and
    bge.un.s IL_264b
  IL_264b:
    conv.i4
    and
    bge.un.s IL_264f
  IL_264f:
    conv.i4
    and
    bge.un.s IL_2653
  IL_2653:
    conv.i4
    and
    bge.un.s IL_2657
  IL_2657:
    conv.i4
    and
    bge.un.s IL_265b
  IL_265b:
    conv.i4
    and
    bge.un.s IL_265f
  IL_265f:
    conv.i4
    and
    bge.un.s IL_2663
  IL_2663:
    conv.i4
    and
    bge.un.s IL_2667
  IL_2667:
    conv.i4
    and
    bge.un.s IL_266b
  IL_266b:
    conv.i4
    and
    bge.un.s IL_266f
  IL_266f:
    conv.i4
    and
    bge.un.s IL_2673
  IL_2673:
    conv.i4
    and
    bge.un.s IL_2677
  IL_2677:
    conv.i4
    and
    bge.un.s IL_267b
  IL_267b:
    conv.i4
    and
    bge.un.s IL_267f
  IL_267f:
    conv.i4
    and
    bge.un.s IL_2683
  IL_2683:
    conv.i4
    and
    bge.un.s IL_2687
  IL_2687:
    conv.i4
    and
    bge.un.s IL_268b
  IL_268b:
    conv.i4
    and
    bge.un.s IL_268f
  IL_268f:
    conv.i4
    and
    bge.un.s IL_2693
  IL_2693:
    conv.i4
    and
    bge.un.s IL_2697
  IL_2697:
    conv.i4
    and
    bge.un.s IL_269b
  IL_269b:
    conv.i4
    and
    bge.un.s IL_269f
  IL_269f:
    conv.i4
    and
    bge.un.s IL_26a3
  IL_26a3:
    conv.i4
    and
    bge.un.s IL_26a7
  IL_26a7:
    conv.i4
    and
    bge.un.s IL_26ab
  IL_26ab:
    conv.i4
    and
    bge.un.s IL_26af
  IL_26af:
    conv.i4
    and
    bge.un.s IL_26b3
  IL_26b3:
    conv.i4
    and
    bge.un.s IL_26b7
  IL_26b7:
    conv.i4
    and
    bge.un.s IL_26bb
  IL_26bb:
    conv.i4
    and
    bge.un.s IL_26bf
  IL_26bf:
    conv.i4
    and
    bge.un.s IL_26c3
  IL_26c3:
    conv.i4
    and
    bge.un.s IL_26c7
  IL_26c7:
    conv.i4
    and
    bge.un.s IL_26cb
  IL_26cb:
    conv.i4
    and
    bge.un.s IL_26cf
  IL_26cf:
    conv.i4
    and
    bge.un.s IL_26d3
  IL_26d3:
    conv.i4
    and
    bge.un.s IL_26d7
  IL_26d7:
    conv.i4
    and
    bge.un.s IL_26db
  IL_26db:
    conv.i4
    and
    bge.un.s IL_26df
  IL_26df:
    conv.i4
    and
    bge.un.s IL_26e3
  IL_26e3:
    conv.i4
    and
    bge.un.s IL_26e7
  IL_26e7:
    conv.i4
    and
    bge.un.s IL_26eb
  IL_26eb:
    conv.i4
    and
    bge.un.s IL_26ef
  IL_26ef:
    conv.i4
    and
    bge.un.s IL_26f3
  IL_26f3:
    conv.i4
    and
    bge.un.s IL_26f7
  IL_26f7:
    conv.i4
    and
    bge.un.s IL_26fb
  IL_26fb:
    conv.i4
    and
    bge.un.s IL_26ff
  IL_26ff:
    conv.i4
    and
    bge.un.s IL_2703
  IL_2703:
    conv.i4
    and
    bge.un.s IL_2707
  IL_2707:
    conv.i4
    and
    bge.un.s IL_270b
  IL_270b:
    conv.i4
    and
    bge.un.s IL_270f
  IL_270f:
    conv.i4
    and
    bge.un.s IL_2713
  IL_2713:
    conv.i4
    and
    bge.un.s IL_2717
  IL_2717:
    conv.i4
    and
    bge.un.s IL_271b
  IL_271b:
    conv.i4
    and
    bge.un.s IL_271f
  IL_271f:
    conv.i4
    and
    bge.un.s IL_2723
  IL_2723:
    conv.i4
    and
    bge.un.s IL_2727
  IL_2727:
    conv.i4
    and
    bge.un.s IL_272b
  IL_272b:
    conv.i4
    and
    bge.un.s IL_272f
  IL_272f:
    conv.i4
    and
    bge.un.s IL_2733
  IL_2733:
    conv.i4
    and
    bge.un.s IL_2737
  IL_2737:
    conv.i4
    and
    bge.un.s IL_273b
  IL_273b:
    conv.i4
    and
    bge.un.s IL_273f
  IL_273f:
    conv.i4
    and
    bge.un.s IL_2743
  IL_2743:
    conv.i4
    and
    bge.un.s IL_2747
  IL_2747:
    conv.i4
    and
    bge.un.s IL_274b
  IL_274b:
    conv.i4
    and
    bge.un.s IL_274f
  IL_274f:
    conv.i4
    and
    bge.un.s IL_2753
  IL_2753:
    conv.i4
    and
    bge.un.s IL_2757
  IL_2757:
    conv.i4
    and
    bge.un.s IL_275b
  IL_275b:
    conv.i4
    and
    bge.un.s IL_275f
  IL_275f:
    conv.i4
    and
    bge.un.s IL_2763
  IL_2763:
    conv.i4
    and
    bge.un.s IL_2767
  IL_2767:
    conv.i4
    and
    bge.un.s IL_276b
  IL_276b:
    conv.i4
    and
    bge.un.s IL_276f
  IL_276f:
    conv.i4
    and
    bge.un.s IL_2773
  IL_2773:
    conv.i4
    and
    bge.un.s IL_2777
  IL_2777:
    conv.i4
    and
    bge.un.s IL_277b
  IL_277b:
    conv.i4
    and
    bge.un.s IL_277f
  IL_277f:
    conv.i4
    and
    bge.un.s IL_2783
  IL_2783:
    conv.i4
    and
    bge.un.s IL_2787
  IL_2787:
    conv.i4
    and
    bge.un.s IL_278b
  IL_278b:
    conv.i4
    and
    bge.un.s IL_278f
  IL_278f:
    conv.i4
    and
    bge.un.s IL_2793
  IL_2793:
    conv.i4
    and
    bge.un.s IL_2797
  IL_2797:
    conv.i4
    and
    bge.un.s IL_279b
  IL_279b:
    conv.i4
    and
    bge.un.s IL_279f
  IL_279f:
    conv.i4
    and
    bge.un.s IL_27a3
  IL_27a3:
    conv.i4
    and
    bge.un.s IL_27a7
  IL_27a7:
    conv.i4
    and
    bge.un.s IL_27ab
  IL_27ab:
    conv.i4
    and
    bge.un.s IL_27af
  IL_27af:
    conv.i4
    and
    bge.un.s IL_27b3
  IL_27b3:
    conv.i4
    and
    bge.un.s IL_27b7
  IL_27b7:
    conv.i4
    and
    bge.un.s IL_27bb
  IL_27bb:
    conv.i4
    and
    bge.un.s IL_27bf
  IL_27bf:
    conv.i4
    and
    bge.un.s IL_27c3
  IL_27c3:
    conv.i4
    and
    bge.un.s IL_27c7
  IL_27c7:
    conv.i4
    and
    bge.un.s IL_27cb
  IL_27cb:
    conv.i4
    and
    bge.un.s IL_27cf
  IL_27cf:
    conv.i4
    and
    bge.un.s IL_27d3
  IL_27d3:
    conv.i4
    and
    bge.un.s IL_27d7
  IL_27d7:
    conv.i4
    and
    bge.un.s IL_27db
  IL_27db:
    conv.i4
    and
    bge.un.s IL_27df
  IL_27df:
    conv.i4
    and
    bge.un.s IL_27e3
  IL_27e3:
    conv.i4
    and
    bge.un.s IL_27e7
  IL_27e7:
    conv.i4
    and
    bge.un.s IL_27eb
  IL_27eb:
    conv.i4
    and
    bge.un.s IL_27ef
  IL_27ef:
    conv.i4
    and
    bge.un.s IL_27f3
  IL_27f3:
    conv.i4
    and
    bge.un.s IL_27f7
  IL_27f7:
    conv.i4
    and
    bge.un.s IL_27fb
  IL_27fb:
    conv.i4
    and
    bge.un.s IL_27ff
  IL_27ff:
    conv.i4
    and
    bge.un.s IL_2803
  IL_2803:
    conv.i4
    and
    bge.un.s IL_2807
  IL_2807:
    conv.i4
    and
    bge.un.s IL_280b
  IL_280b:
    conv.i4
    and
    bge.un.s IL_280f
  IL_280f:
    conv.i4
    and
    bge.un.s IL_2813
  IL_2813:
    conv.i4
    and
    bge.un.s IL_2817
  IL_2817:
    conv.i4
    and
    bge.un.s IL_281b
  IL_281b:
    conv.i4
    and
    bge.un.s IL_281f
  IL_281f:
    conv.i4
    and
    bge.un.s IL_2823
  IL_2823:
    conv.i4
    and
    bge.un.s IL_2827
  IL_2827:
    conv.i4
    and
    bge.un.s IL_282b
  IL_282b:
    conv.i4
    and
    bge.un.s IL_282f
  IL_282f:
    conv.i4
    and
    bge.un.s IL_2833
  IL_2833:
    conv.i4
    and
    bge.un.s IL_2837
  IL_2837:
    conv.i4
    and
    bge.un.s IL_283b
  IL_283b:
    conv.i4
    and
    bge.un.s IL_283f
  IL_283f:
    conv.i4
    and
    bge.un.s IL_2843
  IL_2843:
    conv.i4
    and
    bge.un.s IL_2847
  IL_2847:
    conv.i4
    and
    bge.un.s IL_284b
  IL_284b:
    conv.i4
    and
    bge.un.s IL_284f
  IL_284f:
    conv.i4
    and
    bge.un.s IL_2853
  IL_2853:
    conv.i4
    and
    bge.un.s IL_2857
  IL_2857:
    conv.i4
    and
    bge.un.s IL_285b
  IL_285b:
    conv.i4
    and
    bge.un.s IL_285f
  IL_285f:
    conv.i4
    and
    bge.un.s IL_2863
  IL_2863:
    conv.i4
    and
    bge.un.s IL_2867
  IL_2867:
    conv.i4
    and
    bge.un.s IL_286b
  IL_286b:
    conv.i4
    and
    bge.un.s IL_286f
  IL_286f:
    conv.i4
    and
    bge.un.s IL_2873
  IL_2873:
    conv.i4
    and
    bge.un.s IL_2877
  IL_2877:
    conv.i4
    and
    bge.un.s IL_287b
  IL_287b:
    conv.i4
    and
    bge.un.s IL_287f
  IL_287f:
    conv.i4
    and
    bge.un.s IL_2883
  IL_2883:
    conv.i4
    and
    bge.un.s IL_2887
  IL_2887:
    conv.i4
    and
    bge.un.s IL_288b
  IL_288b:
    conv.i4
    and
    bge.un.s IL_288f
  IL_288f:
    conv.i4
    and
    bge.un.s IL_2893
  IL_2893:
    conv.i4
    and
    bge.un.s IL_2897
  IL_2897:
    conv.i4
    and
    bge.un.s IL_289b
  IL_289b:
    conv.i4
    and
    bge.un.s IL_289f
  IL_289f:
    conv.i4
    and
    bge.un.s IL_28a3
  IL_28a3:
    conv.i4
    and
    bge.un.s IL_28a7
  IL_28a7:
    conv.i4
    and
    bge.un.s IL_28ab
  IL_28ab:
    conv.i4
    and
    bge.un.s IL_28af
  IL_28af:
    conv.i4
    and
    bge.un.s IL_28b3
  IL_28b3:
    conv.i4
    and
    bge.un.s IL_28b7
  IL_28b7:
    conv.i4
    and
    bge.un.s IL_28bb
  IL_28bb:
    conv.i4
    and
    bge.un.s IL_28bf
  IL_28bf:
    conv.i4
    and
    bge.un.s IL_28c3
  IL_28c3:
    conv.i4
    and
    bge.un.s IL_28c7
  IL_28c7:
    conv.i4
    and
    bge.un.s IL_28cb
  IL_28cb:
    conv.i4
    and
    bge.un.s IL_28cf
  IL_28cf:
    conv.i4
    and
    bge.un.s IL_28d3
  IL_28d3:
    conv.i4
    and
    bge.un.s IL_28d7
  IL_28d7:
    conv.i4
    and
    bge.un.s IL_28db
  IL_28db:
    conv.i4
    and
    bge.un.s IL_28df
  IL_28df:
    conv.i4
    and
    bge.un.s IL_28e3
  IL_28e3:
    conv.i4
    and
    bge.un.s IL_28e7
  IL_28e7:
    conv.i4
    and
    bge.un.s IL_28eb
  IL_28eb:
    conv.i4
    and
    bge.un.s IL_28ef
  IL_28ef:
    conv.i4
    and
    bge.un.s IL_28f3
  IL_28f3:
    conv.i4
    and
    bge.un.s IL_28f7
  IL_28f7:
    conv.i4
    and
    bge.un.s IL_28fb
  IL_28fb:
    conv.i4
    and
    bge.un.s IL_28ff
  IL_28ff:
    conv.i4
    and
    bge.un.s IL_2903
  IL_2903:
    conv.i4
    and
    bge.un.s IL_2907
  IL_2907:
    conv.i4
    and
    bge.un.s IL_290b
  IL_290b:
    conv.i4
    and
    bge.un.s IL_290f
  IL_290f:
    conv.i4
    and
    bge.un.s IL_2913
  IL_2913:
    conv.i4
    and
    bge.un.s IL_2917
  IL_2917:
    conv.i4
    and
    bge.un.s IL_291b
  IL_291b:
    conv.i4
    and
    bge.un.s IL_291f
  IL_291f:
    conv.i4
    and
    bge.un.s IL_2923
  IL_2923:
    conv.i4
    and
    bge.un.s IL_2927
  IL_2927:
    conv.i4
    and
    bge.un.s IL_292b
  IL_292b:
    conv.i4
    and
    bge.un.s IL_292f
  IL_292f:
    conv.i4
    and
    bge.un.s IL_2933
  IL_2933:
    conv.i4
    and
    bge.un.s IL_2937
  IL_2937:
    conv.i4
    and
    bge.un.s IL_293b
  IL_293b:
    conv.i4
    and
    bge.un.s IL_293f
  IL_293f:
    conv.i4
    and
    bge.un.s IL_2943
  IL_2943:
    conv.i4
    and
    bge.un.s IL_2947
  IL_2947:
    conv.i4
    and
    bge.un.s IL_294b
  IL_294b:
    conv.i4
    and
    bge.un.s IL_294f
  IL_294f:
    conv.i4
    and
    bge.un.s IL_2953
  IL_2953:
    conv.i4
    and
    bge.un.s IL_2957
  IL_2957:
    conv.i4
    and
    bge.un.s IL_295b
  IL_295b:
    conv.i4
    and
    bge.un.s IL_295f
  IL_295f:
    conv.i4
    and
    bge.un.s IL_2963
  IL_2963:
    conv.i4
    and
    bge.un.s IL_2967
  IL_2967:
    conv.i4
    and
    bge.un.s IL_296b
  IL_296b:
    conv.i4
    and
    bge.un.s IL_296f
  IL_296f:
    conv.i4
    and
    bge.un.s IL_2973
  IL_2973:
    conv.i4
    and
    bge.un.s IL_2977
  IL_2977:
    conv.i4
    and
    bge.un.s IL_297b
  IL_297b:
    conv.i4
    and
    bge.un.s IL_297f
  IL_297f:
    conv.i4
    and
    bge.un.s IL_2983
  IL_2983:
    conv.i4
    and
    bge.un.s IL_2987
  IL_2987:
    conv.i4
    and
    bge.un.s IL_298b
  IL_298b:
    conv.i4
    and
    bge.un.s IL_298f
  IL_298f:
    conv.i4
    and
    bge.un.s IL_2993
  IL_2993:
    conv.i4
    and
    bge.un.s IL_2997
  IL_2997:
    conv.i4
    and
    bge.un.s IL_299b
  IL_299b:
    conv.i4
    and
    bge.un.s IL_299f
  IL_299f:
    conv.i4
    and
    bge.un.s IL_29a3
  IL_29a3:
    conv.i4
    and
    bge.un.s IL_29a7
  IL_29a7:
    conv.i4
    and
    bge.un.s IL_29ab
  IL_29ab:
    conv.i4
    and
    bge.un.s IL_29af
  IL_29af:
    conv.i4
    and
    bge.un.s IL_29b3
  IL_29b3:
    conv.i4
    and
    bge.un.s IL_29b7
  IL_29b7:
    conv.i4
    and
    bge.un.s IL_29bb
  IL_29bb:
    conv.i4
    and
    bge.un.s IL_29bf
  IL_29bf:
    conv.i4
    and
    bge.un.s IL_29c3
  IL_29c3:
    conv.i4
    and
    bge.un.s IL_29c7
  IL_29c7:
    conv.i4
    and
    bge.un.s IL_29cb
  IL_29cb:
    conv.i4
    and
    bge.un.s IL_29cf
  IL_29cf:
    conv.i4
    and
    bge.un.s IL_29d3
  IL_29d3:
    conv.i4
    and
    bge.un.s IL_29d7
  IL_29d7:
    conv.i4
    and
    bge.un.s IL_29db
  IL_29db:
    conv.i4
    and
    bge.un.s IL_29df
  IL_29df:
    conv.i4
    and
    bge.un.s IL_29e3
  IL_29e3:
    conv.i4
    and
    bge.un.s IL_29e7
  IL_29e7:
    conv.i4
    and
    bge.un.s IL_29eb
  IL_29eb:
    conv.i4
    and
    bge.un.s IL_29ef
  IL_29ef:
    conv.i4
    and
    bge.un.s IL_29f3
  IL_29f3:
    conv.i4
    and
    bge.un.s IL_29f7
  IL_29f7:
    conv.i4
    and
    bge.un.s IL_29fb
  IL_29fb:
    conv.i4
    and
    bge.un.s IL_29ff
  IL_29ff:
    conv.i4
    and
    bge.un.s IL_2a03
  IL_2a03:
    conv.i4
    and
    bge.un.s IL_2a07
  IL_2a07:
    conv.i4
    and
    bge.un.s IL_2a0b
  IL_2a0b:
    conv.i4
    and
    bge.un.s IL_2a0f
  IL_2a0f:
    conv.i4
    and
    bge.un.s IL_2a13
  IL_2a13:
    conv.i4
    and
    bge.un.s IL_2a17
  IL_2a17:
    conv.i4
    and
    bge.un.s IL_2a1b
  IL_2a1b:
    conv.i4
    and
    bge.un.s IL_2a1f
  IL_2a1f:
    conv.i4
    and
    bge.un.s IL_2a23
  IL_2a23:
    conv.i4
    and
    bge.un.s IL_2a27
  IL_2a27:
    conv.i4
    and
    bge.un.s IL_2a2b
  IL_2a2b:
    conv.i4
    and
    bge.un.s IL_2a2f
  IL_2a2f:
    conv.i4
    and
    bge.un.s IL_2a33
  IL_2a33:
    conv.i4
    and
    bge.un.s IL_2a37
  IL_2a37:
    conv.i4
    and
    bge.un.s IL_2a3b
  IL_2a3b:
    conv.i4
    and
    bge.un.s IL_2a3f
  IL_2a3f:
    conv.i4
    and
    bge.un.s IL_2a43
  IL_2a43:
    conv.i4
    and
    bge.un.s IL_2a47
  IL_2a47:
    conv.i4
    and
    bge.un.s IL_2a4b
  IL_2a4b:
    conv.i4
    and
    bge.un.s IL_2a4f
  IL_2a4f:
    conv.i4
    and
    bge.un.s IL_2a53
  IL_2a53:
    conv.i4
    and
    bge.un.s IL_2a57
  IL_2a57:
    conv.i4
    and
    bge.un.s IL_2a5b
  IL_2a5b:
    conv.i4
    and
    bge.un.s IL_2a5f
  IL_2a5f:
    conv.i4
    and
    bge.un.s IL_2a63
  IL_2a63:
    conv.i4
    and
    bge.un.s IL_2a67
  IL_2a67:
    conv.i4
    and
    bge.un.s IL_2a6b
  IL_2a6b:
    conv.i4
    and
    bge.un.s IL_2a6f
  IL_2a6f:
    conv.i4
    and
    bge.un.s IL_2a73
  IL_2a73:
    conv.i4
    and
    bge.un.s IL_2a77
  IL_2a77:
    conv.i4
    and
    bge.un.s IL_2a7b
  IL_2a7b:
    conv.i4
    and
    bge.un.s IL_2a7f
  IL_2a7f:
    conv.i4
    and
    bge.un.s IL_2a83
  IL_2a83:
    conv.i4
    and
    bge.un.s IL_2a87
  IL_2a87:
    conv.i4
    and
    bge.un.s IL_2a8b
  IL_2a8b:
    conv.i4
    and
    bge.un.s IL_2a8f
  IL_2a8f:
    conv.i4
    and
    bge.un.s IL_2a93
  IL_2a93:
    conv.i4
    and
    bge.un.s IL_2a97
  IL_2a97:
    conv.i4
    and
    bge.un.s IL_2a9b
  IL_2a9b:
    conv.i4
    and
    bge.un.s IL_2a9f
  IL_2a9f:
    conv.i4
    and
    bge.un.s IL_2aa3
  IL_2aa3:
    conv.i4
    and
    bge.un.s IL_2aa7
  IL_2aa7:
    conv.i4
    and
    bge.un.s IL_2aab
  IL_2aab:
    conv.i4
    and
    bge.un.s IL_2aaf
  IL_2aaf:
    conv.i4
    and
    bge.un.s IL_2ab3
  IL_2ab3:
    conv.i4
    and
    pop
    br IL_0000
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M0(int32, int32&, native int, valuetype [System.Runtime]System.Nullable`1<char>, int32, int32&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
