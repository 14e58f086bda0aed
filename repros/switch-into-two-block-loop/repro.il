.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0(int64&, int32&, int32, int32&, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint32>&, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint32>&, class C1[]&) {
    .maxstack 2
    .locals init (int64 V_0)
    ldarg.0
    ldobj int64
    conv.i4
    switch (IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00d4, IL_00e2, IL_00e3, IL_00e3, IL_00e3)
  IL_00d4:
    ldc.i8 0
    ldloc.0
    xor
    stloc.0
    br.s IL_00e3
  IL_00e2:
    ret
  IL_00e3:
    ldc.i8 0
    ldloc.0
    xor
    stloc.0
    br IL_00d4
  }
}

.class public C1 extends [System.Runtime]System.Object {}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M0(int64&, int32&, int32, int32&, int32, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint32>&, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector256`1<uint32>&, class C1[]&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
