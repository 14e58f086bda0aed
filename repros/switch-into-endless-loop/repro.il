.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0(int32&, int32&, int64&, int64&, int32, int32[], int32&) {
    .maxstack 6
    .locals init (int32 V_0, int32 V_1)
    ldc.i4.0
    stloc.1
    br IL_0063
  IL_0007:
    ldloc.0
    switch (IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005d, IL_005f, IL_005f)
  IL_005d:
    br.s IL_005d
  IL_005f:
    ldloc.1
    ldc.i4.1
    add
    stloc.1
  IL_0063:
    ldloc.1
    ldc.i4.0
    blt IL_0007
    ret
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M0(int32&, int32&, int64&, int64&, int32, int32[], int32&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
