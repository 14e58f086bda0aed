.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0() {
    ldnull
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    pop
    ldc.i4.0
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    call int32 P::M0()
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4.s 100
    ret
  }
}
