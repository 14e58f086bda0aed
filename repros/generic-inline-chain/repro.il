.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public Program extends [System.Runtime]System.Object {
  .method public static int32 Main() {
    .entrypoint
    call void class G9`1<uint8>::M0()
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed W8`5<T0, T1, T2, T3, T4> extends [System.Runtime]System.ValueType {}

.class public G9`1<T0> extends [System.Runtime]System.Object {
  .method public static void M0() {
    call int32 class G10`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M1()
    pop
    ret
  }
}

.class public G10`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M1() {
    call int32 class G11`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M2()
    ret
  }
}

.class public G11`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M2() {
    call int32 class G12`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M3()
    ret
  }
}

.class public G12`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M3() {
    call int32 class Link17`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M3()
    ret
  }
}

.class public G13`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M4() {
    call int32 class G14`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M5()
    ret
  }
}

.class public G14`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M5() {
    call int32 class G15`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M6()
    ret
  }
}

.class public G15`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M6() {
    call int32 class G16`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M7()
    ret
  }
}

.class public G16`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M7() {
    call int32 class G17`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M8()
    ret
  }
}

.class public G17`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M8() {
    call int32 class G18`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M9()
    ret
  }
}

.class public G18`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M9() {
    call int32 class G19`1<!0>::M10()
    ret
  }
}

.class public G19`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M10() {
    ldc.i4.0
    ret
  }
}

.class public Link14`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M3() {
    call int32 class G13`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M4()
    ret
  }
}

.class public Link15`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M3() {
    call int32 class Link14`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M3()
    ret
  }
}

.class public Link16`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M3() {
    call int32 class Link15`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M3()
    ret
  }
}

.class public Link17`1<T0> extends [System.Runtime]System.Object {
  .method public static int32 M3() {
    call int32 class Link16`1<valuetype W8`5<!0, !0, !0, !0, !0>>::M3()
    ret
  }
}
