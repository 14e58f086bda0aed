.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0() {
    .maxstack 4
    .locals init (int32 V_0, int32 V_1)
  IL_0000:
    leave.s IL_0002
  IL_0002:
    leave IL_002f
  IL_0007:
    pop
  IL_0008:
    ldc.i4.1
    ldloc.1
    ble.s IL_0008
    ldloc.0
    ldc.i4.s 83
    ble IL_0020
  IL_0014:
    ldnull
    ldc.i4.0
    conv.u
    ldelem.i2
    pop
    leave.s IL_0020
  IL_001b:
    ldnull
    ldc.i4.0
    ldnull
    stelem.ref
    endfinally
  IL_0020:
    leave.s IL_0022
  IL_0022:
    leave IL_002f
  IL_0027:
    ldnull
    cgt.un
    endfilter
  IL_002c:
    pop
    leave.s IL_002f
  IL_002f:
    ldc.i4.0
    ret
    .try IL_0014 to IL_001b fault handler IL_001b to IL_0020
    .try IL_0000 to IL_0007 catch [System.Runtime]System.Exception handler IL_0007 to IL_0027
    .try IL_0000 to IL_0007 filter IL_0027 handler IL_002c to IL_002f
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    .maxstack 9
    .zeroinit
    call int32 P::M0()
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4.s 100
    ret
  }
}
