.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static int32 M0(int32, int32[], object, int32[], int32) {
    .maxstack 4
    ldc.i4.s 15
    ldc.i4.0
    ble.s IL_0005
    .try {
      .try {
      IL_0005:
        leave IL_0015
      }
      catch [System.Runtime]System.Exception {
        pop
        leave IL_0015
      }
    }
    catch [System.Runtime]System.OverflowException {
      pop
      leave.s IL_0013
    IL_0013:
      leave.s IL_0015
    }
  IL_0015:
    ldc.i4.0
    ret
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method int32 C0::M0(int32, int32[], object, int32[], int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
