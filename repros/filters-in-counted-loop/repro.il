.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0(native int[]) {
    .maxstack 16
    .locals init (float32 V_0, int32 V_1, native int V_2)
  IL_0000:
    ldc.i4.0
    newarr native int
    brtrue.s IL_000b
    ldloc.0
    br.s IL_0010
  IL_000b:
    ldc.r4 -4.0
  IL_0010:
    pop
    leave.s IL_001b
  IL_0013:
    ldc.i4.0
    ldnull
    ldc.i4.0
    ldelem.i
    conv.i4
    ble.s IL_001a
  IL_001a:
    endfinally
  IL_001b:
    ldc.i4.7
    stloc.1
  IL_001d:
    ldnull
    ldc.i4.0
    conv.u
    ldelema native int
    ldarg.0
    ldloc.1
    ldelem.i
    stind.i
  IL_0029:
    ldnull
    ldc.i4.0
    ldloc.2
    stelem.i
    leave.s IL_0029
  IL_002f:
    pop
    ldc.i4.0
    endfilter
  IL_0033:
    pop
    leave.s IL_0029
  IL_0036:
    pop
    ldc.i4.0
    endfilter
  IL_003a:
    pop
    leave IL_0040
  IL_0040:
    ldloc.1
    ldc.i4.3
    sub
    stloc.1
    ldloc.1
    ldc.i4.0
    bge IL_001d
    ldc.i4.0
    ret
    .try IL_0029 to IL_002f filter IL_002f handler IL_0033 to IL_0036
    .try IL_0000 to IL_0013 finally handler IL_0013 to IL_001b
    .try IL_0029 to IL_0036 filter IL_0036 handler IL_003a to IL_0040
  }

  .method public static void M1() nooptimization {
    .maxstack 3
    .zeroinit
    .try {
      ldnull
      call int32 P::M0(native int[])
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
