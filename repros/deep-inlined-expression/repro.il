.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static int32 M0(int32) aggressiveinlining {
    .maxstack 61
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
    ldarg.0
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    sub
    ret
  }

  .method public static void M1(int32, int32&, int32, int32&) {
    .maxstack 1
    .locals init (int32 V_0)
  IL_0000:
    ldloc.0
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    call int32 C0::M0(int32)
    stloc.0
    br IL_0000
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M1(int32, int32&, int32, int32&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
