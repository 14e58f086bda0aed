.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static void M0(valuetype [System.Runtime]System.Nullable`1<float32>, class [System.Runtime]System.Func`2<int32, int32>) {
    ldc.r8 2.0
    pop
    ldc.i4.s 17
    box int32
    unbox int32
    ldind.i4
    conv.r8
    call void P::M1(float64)
    ret
  }

  .method public static void M1(float64) noinlining {
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    .maxstack 2
    .locals init (valuetype [System.Runtime]System.Nullable`1<float32> V_0)
    ldloc.0
    ldnull
    call void P::M0(valuetype [System.Runtime]System.Nullable`1<float32>, class [System.Runtime]System.Func`2<int32, int32>)
    ldc.i4.s 100
    ret
  }
}
