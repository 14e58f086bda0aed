.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0(int32&, uint32[], int32[], int32, int32&) {
    .maxstack 5
    .zeroinit
    .try {
      leave.s IL_0004
    }
    fault {
    IL_0002:
      br.s IL_0002
    }
  IL_0004:
    ret
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M0(int32&, uint32[], int32[], int32, int32&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
