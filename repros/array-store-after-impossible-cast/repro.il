.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int64 M0(int16[]) nooptimization {
    ldc.i8 0
    ret
  }

  .method public static int32 M1(int16[]) {
    .maxstack 6
    .locals init (int32 V_0, native uint[][] V_1)
    ldarg.0
    unbox.any native uint[][]
    stloc.1
    ldloca.s 0
    ldind.i4
    brfalse IL_0017
    ldloca.s 1
    ldind.ref
    ldc.i4.6
    ldnull
    ldc.i4.0
    ldelem.ref
    stelem.ref
  IL_0017:
    ldarg.0
    call int64 P::M0(int16[])
    conv.i4
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    ldnull
    call int32 P::M1(int16[])
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4.s 100
    ret
  }
}
