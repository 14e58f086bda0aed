.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0(int32) {
    ldarg.0
    ldc.i4.0
    ble.s IL_0014
    call void P::M1()
    ldarg.0
    ldc.i4.1
    sub
    call int32 P::M0(int32)
    ldc.i4.2
    add
    ret
  IL_0014:
    ldc.i4.0
    ret
  }

  .method public static void M1() {
    call valuetype S3 P::M2()
    pop
    ret
  }

  .method public static valuetype S3 M2() noinlining {
    .maxstack 1
    .locals init (valuetype S3 V_0)
    ldloc.0
    ret
  }

  .method public static int32 Main() {
    .entrypoint
    ldc.i4.0
    ldc.i4 937
    call int32 P::M0(int32)
    bne.un.s IL_000d
  IL_000d:
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S0 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 608
}

.class public sequential sealed S1`1<T0> extends [System.Runtime]System.ValueType {
  .field public !0 f0
}

.class public sequential sealed S2`1<T0> extends [System.Runtime]System.ValueType {
  .field public !0 f0
  .field public !0 f1
  .field public !0 f2
}

.class public sequential sealed S3 extends [System.Runtime]System.ValueType {
  .field public valuetype S2`1<valuetype S1`1<valuetype S0>> f0
}
