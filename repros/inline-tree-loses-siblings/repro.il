.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static void M0(int32&, int32&) {
    ret
  }

  .method public static int32& M1() {
    ldc.i4.0
    conv.u
    ret
  }

  .method public static int32& M2(int32&) {
    .maxstack 3
    .locals init (int64 V_0)
    ldc.i8 4294967290
    pop
    ldloca.s 0
    conv.u
    ldobj uint32
    ldc.i4.0
    ble.un.s IL_0015
  IL_0015:
    ldarg.0
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    .maxstack 4
    .locals init (int32 V_0, int32& V_1, int32& V_2)
    ldloca.s 0
    ldloc.1
    call int32& P::M1()
    ldloc 2
    call int32& P::M2(int32&)
    call void P::M0(int32&, int32&)
    call void P::M0(int32&, int32&)
    ldc.i4.s 100
    ret
  }
}
