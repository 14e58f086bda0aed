.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int64 M0(int32) {
    .maxstack 9
    .locals init (int32 V_0)
    ldnull
    ldc.i4.0
    ldelem int16
    pop
  IL_0008:
    ldarg.0
    ldc.i4.5
    bge.s IL_000f
    ldc.i4.6
    starg.s 0
  IL_000f:
    ldarg.0
    ldc.i4.5
    bgt.un.s IL_0008
    ldc.i4.0
    ldloc.0
    xor
    stloc.0
    br.s IL_0008
  }

  .method public static void M1() nooptimization {
    .maxstack 3
    .zeroinit
    .try {
      ldc.i4.0
      call int64 P::M0(int32)
      call void [System.Console]System.Console::WriteLine(int64)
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
