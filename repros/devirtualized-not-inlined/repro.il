.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0() {
    call class C0 P::M1()
    ldc.i4.0
    callvirt instance int32 C0::M56(int32)
    ret
  }

  .method public static class C0 M1() {
    newobj instance void C1::.ctor()
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    call int32 P::M0()
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4.s 100
    ret
  }
}

.class public interface abstract C0 {
  .method public newslot abstract virtual instance int32 M56(int32) {}
}

.class public C1 extends [System.Runtime]System.Object implements C0 {
  .method public specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public virtual instance int32 M56(int32) {
    ldc.i4.m1
    ret
  }
}
