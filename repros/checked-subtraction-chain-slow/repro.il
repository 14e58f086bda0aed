.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static int32 M0(int32, int32) aggressiveinlining {
    .maxstack 2
    .zeroinit
    ldarg.0
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ldarg.1
    sub.ovf
    ret
  }

  .method public static void M1(int32&, int32) {
    .maxstack 2
    .locals init (int32 V_0)
    ldarg.1
    stloc.0
    ldc.i4.0
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    ldloc.0
    call int32 C0::M0(int32, int32)
    pop
    ret
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M1(int32&, int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
