.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0() {
    .maxstack 17
    .locals init (valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint32> V_0)
    ldloc.0
    ldc.i4 2147483647
    call !!0 [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128::GetElement<uint32>(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    ret
  }

  .method public static void M1() nooptimization {
    .maxstack 3
    .try {
      call int32 P::M0()
      call void [System.Console]System.Console::WriteLine(int32)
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
