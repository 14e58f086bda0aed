.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static int64 M0(int64) aggressiveinlining {
    .maxstack 1
    .zeroinit
    ldarg.0
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    conv.i
    conv.ovf.i1
    conv.i8
    ret
  }

  .method public static void M1(int64&) {
    .maxstack 1
    .locals init (int64 V_0)
  IL_0000:
    ldloc.0
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    call int64 C0::M0(int64)
    stloc.0
    br IL_0000
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M1(int64&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
