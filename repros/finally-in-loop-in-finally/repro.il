.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int64 M0() {
    .maxstack 4
    .locals init (int32 V_0, uint16[] V_1, int32 V_2)
    .try {
      ldnull
      ldc.i4.0
      ldelem uint16
      pop
      leave IL_0037
    }
    finally {
      ldc.i4.0
      stloc.2
    IL_000f:
      ldloc.1
      ldloc.2
      ldelem.u2
      switch (IL_0020)
      br IL_002b
      .try {
      IL_0020:
        ldnull
        ldc.i4.0
        ldc.i4.0
        stelem.i2
        leave.s IL_002b
      }
      finally {
        ldloc.0
        ldloc.0
        add
        stloc.0
        endfinally
      }
    IL_002b:
      ldloc.2
      ldc.i4.3
      add
      stloc.2
      ldloc.2
      ldc.i4.7
      blt IL_000f
      endfinally
    }
  IL_0037:
    ldc.i8 0
    ret
  }

  .method public static void M1() nooptimization {
    .maxstack 7
    .zeroinit
    .try {
      call int64 P::M0()
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0018
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0018
    }
  IL_0018:
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    call void P::M1()
    ldc.i4.s 100
    ret
  }
}
