.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static class [System.Runtime]System.Func`2<int32, int32> M0(int32, int32, int32) {
    .maxstack 15
    .locals init (int32 V_0, int32 V_1, int32 V_2, int32 V_3, int32 V_4, int32 V_5,
        int32 V_6, int32 V_7)
  IL_0000:
    ldnull
    ldnull
    ldnull
    ldnull
    ldnull
    ldnull
    ldarg.1
    callvirt instance !6 class [System.Runtime]System.Func`7<class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, class [System.Runtime]System.Func`2<int32, int32>, string, int32, string>::Invoke(!0, !1, !2, !3, !4, !5)
    pop
    ldloc.0
    stloc.2
    ldarg.0
    ldloc.2
    sub
    stloc.1
    ldloc.2
    ldloc.1
    add
    stloc.2
    ldloc.1
    ldloc.2
    sub
    stloc.1
    ldloc.2
    ldloc.1
    sub
    stloc.3
    ldloc.3
    ldloc.1
    add
    stloc.s 4
    ldloc.3
    ldloc.s 4
    sub
    stloc.1
    ldloc.s 4
    ldloc.1
    add
    stloc.s 5
    ldloc.s 4
    ldloc.s 5
    sub
    stloc.1
    ldloc.s 5
    ldloc.1
    add
    stloc.s 6
    ldloc.s 5
    ldloc.s 6
    sub
    stloc.1
    ldloc.s 6
    ldloc.1
    add
    stloc.s 7
    ldloc.s 6
    ldloc.s 7
    sub
    stloc.1
    ldloc.s 7
    ldloc.1
    add
    stloc.2
    ldloc.s 7
    ldloc.2
    sub
    stloc.1
    ldloc.2
    ldloc.1
    add
    stloc.2
    ldloc.1
    ldloc.2
    sub
    stloc.1
    ldloc.2
    ldloc.1
    add
    stloc.2
    ldloc.1
    ldloc.2
    sub
    stloc.1
    ldloc.2
    ldloc.1
    add
    stloc.2
    ldloc.2
    ldloc.1
    add
    ldloc.0
    sub
    ldloc.2
    sub
    ldloc.0
    sub
    starg.s 1
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    br.s IL_0000
  }

  .method public static void M1() nooptimization {
    .maxstack 7
    .zeroinit
    .try {
      ldc.i4.0
      ldc.i4.0
      ldc.i4.0
      ldftn class [System.Runtime]System.Func`2<int32, int32> P::M0(int32, int32, int32)
      calli class [System.Runtime]System.Func`2<int32, int32>(int32, int32, int32)
      pop
      leave.s IL_001d
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001d
    }
  IL_001d:
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    call void P::M1()
    ldc.i4.s 100
    ret
  }
}
