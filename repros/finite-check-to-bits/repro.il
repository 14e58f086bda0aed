.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int64 M0(uint16) {
    .maxstack 5
    .locals init (valuetype S0 V_0)
    ldloca.s 0
    call instance float32 S0::M1()
    ckfinite
    call int32 [System.Runtime]System.BitConverter::SingleToInt32Bits(float32)
    starg.s 0
    .try {
      newobj instance void [System.Runtime]System.NullReferenceException::.ctor()
      throw
    }
    filter {
      pop
      ldc.i4.1
      endfilter
    }
    /* handler */ {
      pop
      leave.s IL_001c
    }
  IL_001c:
    ldarg.0
    conv.u8
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    .maxstack 9
    .zeroinit
    ldc.i4.0
    call int64 P::M0(uint16)
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S0 extends [System.Runtime]System.ValueType {
  .method public instance float32 M1() noinlining {
    ldc.r4 0.0
    ret
  }
}
