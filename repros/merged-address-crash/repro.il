.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .field public static int32 f0

  .method public static int32 M0(int32) {
    .maxstack 7
    .locals init (valuetype [System.Runtime]System.Span`1<int64> V_0)
    ldc.i8 -1
    ldloca.s 0
    ldc.i4.0
    call instance !0& valuetype [System.Runtime]System.Span`1<int64>::get_Item(int32)
    ldind.i8
    bge.s IL_0018
    ldarga.s 0
    br.s IL_001d
  IL_0018:
    ldsflda int32 P::f0
  IL_001d:
    pop
    ldc.i4.0
    switch (IL_0028)
  IL_0028:
    ldc.i4.0
    ret
  }

  .method public static void M1() nooptimization {
    .maxstack 5
    .zeroinit
    .try {
      ldc.i4.0
      call int32 P::M0(int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0019
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0019
    }
  IL_0019:
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    call void P::M1()
    ldc.i4.s 100
    ret
  }
}
