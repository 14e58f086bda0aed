.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum
  .field public static int32 f2
  .field public static uint8 f3
  .field public static uint8 f4
  .field public static class [System.Runtime]System.Func`2<int32, int32> f5
  .field public static class [System.Runtime]System.Func`2<int32, int32> f6
  .field public static int32 f7

  .method public static int32 M5(valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>, int32) noinlining {
    .maxstack 10
    .locals init (int64 V_0, class [System.Runtime]System.Func`2<int32, int32> V_1,
        int32 V_2, uint8 V_3, int32[] V_4,
        class [System.Runtime]System.Func`2<int32, int32> V_5, int64 V_6, uint8 V_7,
        int32 V_8)
    newobj instance void D2::.ctor()
    dup
    ldc.i4 -2147483647
    stfld int32 D2::f0
    ldftn instance int32 D2::M0(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
    stloc.1
    ldc.i4.5
    stloc.2
    ldc.i4.6
    stloc.3
    ldc.i4.s 9
    call int32[] Program::M13(int32)
    stloc.s 4
    ldc.i4.s 9
    call class [System.Runtime]System.Func`2<int32, int32> Program::M11(int32)
    stloc.s 5
  IL_0032:
    ldarga.s 1
    call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
    ldarg.2
    sub
    starg.s 2
    ldarg.2
    call int64 Program::M7(int32)
    ldloc.0
    xor
    stloc.0
    ldarg.2
    call int64 Program::M7(int32)
    ldloc.0
    xor
    stloc.0
    ldarg.2
    call int64 Program::M7(int32)
    ldloc.0
    xor
    stloc.0
    ldarg.2
    call int64 Program::M7(int32)
    ldloc.0
    xor
    stloc.0
    leave IL_01ce
  IL_0066:
    ldloc.0
    ldloc.0
    ldloca.s 0
    call int64 [System.Runtime]System.Math::BigMul(int64, int64, int64&)
    conv.i4
    conv.u1
    starg.s 2
  IL_0073:
    ldarg.2
    ldc.i4.5
    beq.s IL_008b
    ldarg.2
    ldc.i4.5
    beq.s IL_008b
    ldarg.2
    ldc.i4.s 27
    beq.s IL_008b
    ldarg.2
    ldc.i4.0
    beq.s IL_008b
    ldarg.2
    ldc.i4.0
    bne.un IL_009a
  IL_008b:
    leave IL_0090
  IL_0090:
    ldarga.s 0
    ldc.i4.1
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32)
    starg.s 0
  IL_009a:
    newobj instance void [System.Runtime]System.ArithmeticException::.ctor()
    throw
  IL_00a0:
    ldsfld uint8 Program::f3
    ldarg.2
    sub
    starg.s 2
  IL_00a9:
    ldloc.0
    ldloc.0
    ldc.i4.s 57
    shl
    blt.s IL_00ba
    ldarga.s 1
    ldc.i4.1
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32)
    br.s IL_00c1
  IL_00ba:
    ldloc.s 4
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
  IL_00c1:
    starg.s 1
    ldloc.s 5
    ldloc.2
    ldc.i4.s -30
    ldloc.2
    ldloc.0
    ldloc.s 5
    call int32 Program::M58(class [System.Runtime]System.Func`2<int32, int32>, int32, uint8, uint8, int64, class [System.Runtime]System.Func`2<int32, int32>)
    call int32 Program::M19(uint8)
    brfalse.s IL_00ed
    ldloc.2
    ldloc.2
    blt.un.s IL_00ed
    ldarg.2
    ldloc.2
    and
    brfalse.s IL_00e5
    ldloc.0
    ldloc.0
    bge.s IL_00ed
  IL_00e5:
    ldloc.2
    ldloc.3
    sub
    stloc.3
    ldloc.3
    ldloc.3
    xor
    stloc.3
  IL_00ed:
    ldarga.s 0
    ldloc.3
    ldc.i4.3
    and
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    dup
    ldind.i4
    ldloc.2
    xor
    stind.i4
    newobj instance void [System.Runtime]System.DivideByZeroException::.ctor()
    throw
  IL_0102:
    ldloc.2
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    endfinally
  IL_011a:
    isinst [System.Runtime]System.ArithmeticException
    ldnull
    cgt.un
    ldloc.2
    sub
    stloc.2
    ldc.i4.1
    stloc.3
    ldloc.2
    ldloc.2
    xor
    stloc.2
    leave.s IL_014b
  IL_012d:
    pop
    ldsflda int32 Program::f7
    dup
    ldind.i4
    ldloc.2
    xor
    stind.i4
    ldc.i4.s 127
    ldarg.2
    cgt
    endfilter
  IL_013f:
    pop
    ldloc.0
    stloc.s 6
    ldloc.3
    ldloc.s 7
    add
    stloc.s 7
    leave.s IL_014b
  IL_014b:
    endfinally
  IL_014c:
    isinst [System.Runtime]System.OverflowException
    ldnull
    cgt.un
    ldloc.s 8
    sub
    stloc.s 8
    ldloc.s 8
    ldloc.s 8
    xor
    stloc.s 8
    ldloc.s 7
    stloc.s 8
    leave.s IL_01ce
  IL_0166:
    isinst [System.Runtime]System.ArithmeticException
    ldnull
    cgt.un
    ldarg.2
    xor
    starg.s 2
    ldloc.2
    ldloc.2
    xor
    stloc.2
    ldarg.2
    ldc.i4.m1
    bge.s IL_017c
    rethrow
  IL_017c:
    leave.s IL_01ce
  IL_017e:
    isinst [System.Runtime]System.DivideByZeroException
    ldnull
    cgt.un
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    ldloc.2
    cgt
    endfilter
  IL_01a2:
    isinst [System.Runtime]System.DivideByZeroException
    ldnull
    cgt.un
    ldloc.s 8
    xor
    stloc.s 8
    ldloc.s 6
    ldloc.0
    add
    stloc.0
    ldloc.2
    stloc.s 8
    ldloc.1
    ldloc.1
    bne.un.s IL_01bd
    rethrow
  IL_01bd:
    leave.s IL_01ce
  IL_01bf:
    pop
    ldc.i4.3
    ldloc.s 8
    add
    stloc.s 8
    ldloc.3
    ldloc.s 8
    sub
    stloc.s 8
    leave.s IL_01ce
  IL_01ce:
    ldarg.2
    ldarg.0
    call int64 Program::M37(valuetype [System.Runtime]System.Span`1<int32>)
    conv.i4
    add
    ldarg.1
    call int64 Program::M37(valuetype [System.Runtime]System.Span`1<int32>)
    conv.i4
    add
    ldarg.2
    xor
    ldloc.0
    conv.i4
    xor
    ldloc.2
    add
    ldloc.3
    add
    ldloc.s 5
    ldnull
    ceq
    conv.i8
    conv.i4
    xor
    ldloc.s 6
    conv.i4
    add
    ldloc.s 7
    xor
    ldloc.s 8
    add
    ret
    .try IL_00a9 to IL_0102 finally handler IL_0102 to IL_011a
    .try IL_0073 to IL_00a0 finally handler IL_00a0 to IL_011a
    .try IL_0073 to IL_011a catch [System.Runtime]System.NullReferenceException handler IL_011a to IL_012d
    .try IL_0073 to IL_011a filter IL_012d handler IL_013f to IL_014b
    .try IL_0032 to IL_0066 finally handler IL_0066 to IL_014c
    .try IL_0032 to IL_014c catch [System.Runtime]System.Exception handler IL_014c to IL_0166
    .try IL_0032 to IL_0166 catch [System.Runtime]System.NullReferenceException handler IL_0166 to IL_017e
    .try IL_0032 to IL_0166 filter IL_017e handler IL_01a2 to IL_01bf
    .try IL_0032 to IL_0166 catch [System.Runtime]System.OverflowException handler IL_01bf to IL_01ce
  }

  .method public static int64 M7(int32) aggressiveinlining {
    .maxstack 10
    .locals init (class [System.Runtime]System.Func`2<int32, int32> V_0,
        valuetype [System.Runtime]System.Span`1<int32> V_1,
        class [System.Runtime]System.Func`2<int32, int32> V_2, int64 V_3)
    ldc.i4.8
    call class [System.Runtime]System.Func`2<int32, int32> Program::M11(int32)
    stloc.0
    ldc.i4.s 11
    call int32[] Program::M13(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.1
    newobj instance void D2::.ctor()
    dup
    ldc.i4 -2147483647
    stfld int32 D2::f0
    ldftn instance int32 D2::M0(int32)
    newobj instance void class [System.Runtime]System.Func`2<int32, int32>::.ctor(object, native int)
    stloc.2
    ldc.i8 215
    stloc.3
    ldloc.0
    ldloc.1
    ldc.i4.s 12
    call int32[] Program::M13(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    ldarg.0
    ldloc.2
    ldarg.0
    ldloc.3
    ldsfld int32 Program::f2
    ldc.i4.4
    ldc.i4.s 11
    call int32[] Program::M13(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    call int32 Program::M8(class [System.Runtime]System.Func`2<int32, int32>, valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>, int32, class [System.Runtime]System.Func`2<int32, int32>, int32, int64, uint8, int32, valuetype [System.Runtime]System.Span`1<int32>)
    ldarg.0
    call uint32 [System.Runtime]System.Math::Max(uint32, uint32)
    conv.u8
    ldloc.0
    ldnull
    ceq
    conv.i8
    add
    ret
  }

  .method public static int32 M8(class [System.Runtime]System.Func`2<int32, int32>, valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>, int32, class [System.Runtime]System.Func`2<int32, int32>, int32, int64, uint8, int32, valuetype [System.Runtime]System.Span`1<int32>) {
    ldc.i4.0
    ret
  }

  .method public static int64 M9(int32, class [System.Runtime]System.Func`2<int32, int32>, int32, int32, int32) aggressiveinlining {
    ldc.i8 0
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M11(int32) noinlining nooptimization {
    ldnull
    ret
  }

  .method public static int32[] M13(int32) noinlining nooptimization {
    ldnull
    ret
  }

  .method public static int32 M19(uint8) aggressiveinlining {
    ldc.i4.0
    ret
  }

  .method public static int32 M26() aggressiveinlining {
    ldc.i4.0
    ret
  }

  .method public static int64 M32(class [System.Runtime]System.Func`2<int32, int32>, int32) {
    ldc.i8 0
    ret
  }

  .method public static int64 M37(valuetype [System.Runtime]System.Span`1<int32>) noinlining nooptimization {
    ldc.i8 0
    ret
  }

  .method public static class [System.Runtime]System.Func`2<int32, int32> M53(int32, valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>, int32, valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>) noinlining {
    ldnull
    ret
  }

  .method public static int32 M58(class [System.Runtime]System.Func`2<int32, int32>, int32, uint8, uint8, int64, class [System.Runtime]System.Func`2<int32, int32>) aggressiveinlining {
    .maxstack 10
    .locals init (valuetype [System.Runtime]System.Span`1<int32> V_0, int32[] V_1,
        int32 V_2, int32 V_3, int64 V_4,
        valuetype [System.Runtime]System.Span`1<int32> V_5)
    ldc.i4.s 10
    call int32[] Program::M13(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.0
    ldc.i4.8
    call int32[] Program::M13(int32)
    stloc.1
    ldc.i4.6
    stloc.2
    ldc.i4.s 11
    call int32[] Program::M13(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.s 5
    ldloca.s 0
    ldc.i4.0
    call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    ldind.i4
    ldarg.0
    brtrue.s IL_0038
    ldloc.1
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    br.s IL_003f
  IL_0038:
    ldc.i4.6
    brfalse.s IL_003e
    ldloc.0
    br.s IL_003f
  IL_003e:
    ldloc.0
  IL_003f:
    ldloca.s 0
    ldc.i4.0
    ldc.i4.8
    call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32, int32)
    ldloc.1
    ldc.i4 -2147483648
    ldloc.1
    ldlen
    conv.i4
    rem.un
    ldelem.i4
    ldloc.1
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    ldloc.1
    ldc.i4.7
    ldelem.i4
    conv.u8
    ldc.i4.s 46
    shr
    ldsfld int32 Program::f2
    conv.i8
    blt.un.s IL_006b
    ldloc.0
    br.s IL_0071
  IL_006b:
    ldloc.1
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
  IL_0071:
    call class [System.Runtime]System.Func`2<int32, int32> Program::M53(int32, valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>, int32, valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>)
    starg.s 0
    .try {
      .try {
        .try {
          .try {
            ldarg.1
            ldc.i4.s 12
            call class [System.Runtime]System.Func`2<int32, int32> Program::M11(int32)
            ldloc.1
            ldc.i4 296727146
            ldc.i4.5
            and
            ldelem int32
            call int64 Program::M32(class [System.Runtime]System.Func`2<int32, int32>, int32)
            conv.i4
            blt.s IL_009e
            ldarg.s 4
            call int64 [System.Runtime]System.Math::Abs(int64)
            br.s IL_00c1
          IL_009e:
            ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f6
            ldloc.0
            ldloc.0
            ldarg.2
            ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f6
            ldc.i4 -2147483647
            ldsfld int32 Program::f2
            conv.u8
            ldarg.3
            ldloc.1
            ldc.i4.0
            ldelem.i4
            ldloc.0
            call int32 Program::M8(class [System.Runtime]System.Func`2<int32, int32>, valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>, int32, class [System.Runtime]System.Func`2<int32, int32>, int32, int64, uint8, int32, valuetype [System.Runtime]System.Span`1<int32>)
            conv.i8
          IL_00c1:
            ldc.i8 0
            blt.s IL_0132
            ldloc.1
            ldloc.2
            conv.i
            ldelem.i4
            ldarg.2
            ceq
            ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f5
            ldarg.2
            ldloc.2
            ldc.i4.s 31
            and
            shr.un
            ldloca.s 0
            ldloc.3
            call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
            ldind.i4
            ldc.i4.m1
            ldc.i4.6
            ldc.i4.s 31
            and
            shl
            call int64 Program::M9(int32, class [System.Runtime]System.Func`2<int32, int32>, int32, int32, int32)
            conv.i4
            ldloca.s 0
            ldloca.s 0
            call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
            ldc.i4.1
            sub
            call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
            ldind.i4
            ldloc.1
            ldarg.1
            ldelem.i4
            clt
            bge.un.s IL_0156
            ldloc.2
            ldloc.2
            ldloca.s 0
            ldloc.3
            call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
            ldobj int32
            call int32 [System.Runtime]System.Math::Min(int32, int32)
            ldsfld uint8 Program::f3
            call int32 [System.Runtime]System.Math::Max(int32, int32)
            blt.un.s IL_0156
            ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f6
            brtrue.s IL_0156
          IL_0132:
            ldloca.s 0
            ldc.i4.4
            call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
            ldsfld uint8 Program::f3
            stind.i4
            ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f6
            starg.s 0
            ldloca.s 0
            ldc.i4.1
            call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
            dup
            ldind.i4
            ldarg.1
            or
            stind.i4
            br.s IL_0166
          IL_0156:
            ldloca.s 0
            ldarg.3
            call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
            ldind.i4
            ldloc.3
            xor
            stloc.3
            ldarg.s 5
            starg.s 5
          IL_0166:
            leave.s IL_01c9
          }
          finally {
            ldloc.s 4
            ldc.i8 43
            beq.s IL_018f
            ldloc.s 4
            ldc.i8 0
            beq.s IL_018f
            ldloc.s 4
            ldc.i8 1
            bne.un.s IL_01c8
          IL_018f:
            ldloc.1
            ldarg.1
            ldloc.1
            ldlen
            conv.i4
            rem.un
            ldelem int32
            ldc.i4.1
            shr.un
            ldarg.3
            ldarg.2
            or
            ldarg.2
            sub
            ldarg.2
            or
            ldarg.2
            sub
            ldarg.2
            or
            ldarg.2
            sub
            ldarg.2
            or
            ldarg.2
            sub
            ldarg.2
            or
            ldarg.2
            sub
            ldarg.2
            or
            ldarg.2
            sub
            ldarg.2
            or
            ldarg.2
            sub
            ldarg.2
            or
            ldarg.2
            sub
            ble.un.s IL_01c2
            ldarg.0
            br.s IL_01c3
          IL_01c2:
            ldarg.0
          IL_01c3:
            stsfld class [System.Runtime]System.Func`2<int32, int32> Program::f5
          IL_01c8:
            endfinally
          }
        IL_01c9:
          ldloca.s 0
          ldsfld uint8 Program::f4
          call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
          dup
          ldind.i4
          ldloca.s 0
          ldloc.2
          call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
          ldind.i4
          or
          stind.i4
          ldloca.s 0
          ldc.i4.1
          call instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::Slice(int32)
          stloc.0
          leave.s IL_024f
        }
        finally {
          ldloc.2
          ldarg.3
          and
          brfalse.s IL_01f6
          ldloc.s 4
          br.s IL_01f8
        IL_01f6:
          ldloc.s 4
        IL_01f8:
          conv.i2
          conv.i8
          ldarg.s 4
          xor
          starg.s 4
          ldsfld uint8 Program::f3
          conv.i8
          stloc.s 4
          endfinally
        }
      }
      finally {
        ldarg.1
        ldloc.3
        sub
        stloc.3
        ldloc.3
        ldc.i4 2147483643
        bgt.s IL_021f
        ldarg.1
        brtrue.s IL_021b
        ldloc.s 5
        br.s IL_021d
      IL_021b:
        ldloc.s 5
      IL_021d:
        br.s IL_0229
      IL_021f:
        ldarg.s 5
        brfalse.s IL_0227
        ldloc.s 5
        br.s IL_0229
      IL_0227:
        ldloc.s 5
      IL_0229:
        stloc.0
        endfinally
      }
    }
    finally {
      ldloca.s 5
      ldloca.s 5
      call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
      ldc.i4.3
      sub
      call instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
      ldloc.2
      stind.i4
      ldloc.s 4
      ldloc.s 4
      ble.un.s IL_0246
      ldloc.1
      br.s IL_0247
    IL_0246:
      ldloc.1
    IL_0247:
      call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
      stloc.s 5
      endfinally
    }
  IL_024f:
    ldsfld int32 Program::Zero
    brfalse.s IL_0263
    ldloc.3
    ldarg.2
    call void Program::M60(int32, int32)
    newobj instance void [System.Runtime]System.Exception::.ctor()
    throw
  IL_0263:
    ldarg.s 5
    starg.s 5
    ldloc.3
    ldloc.3
    add
    ldloc.s 5
    call int64 Program::M37(valuetype [System.Runtime]System.Span`1<int32>)
    conv.i4
    add
    ret
  }

  .method public static void M60(int32, int32) {
    .locals init (int64 V_0, valuetype [System.Runtime]System.Span`1<int32> V_1,
        uint8 V_2, class [System.Runtime]System.Func`2<int32, int32> V_3, int32 V_4)
    ldc.i8 1
    stloc.0
    ldc.i4.s 12
    call int32[] Program::M13(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.1
    ldc.i4.m1
    stloc.2
    ldc.i4.s 12
    call class [System.Runtime]System.Func`2<int32, int32> Program::M11(int32)
    stloc.3
    ldc.i4 -2147483648
    stloc.s 4
    ldsfld int32 Program::Zero
    brfalse.s IL_003e
    call int32 Program::M26()
    ldarg.1
    xor
    starg.s 1
    newobj instance void [System.Runtime]System.Exception::.ctor()
    throw
  IL_003e:
    ldloc.0
    ldloca.s 1
    call instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
    conv.i8
    blt.s IL_004c
    ldarg.1
    br.s IL_0057
  IL_004c:
    ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f6
    ldarg.1
    callvirt instance !1 class [System.Runtime]System.Func`2<int32, int32>::Invoke(!0)
  IL_0057:
    ldloc.2
    sub
    stloc.2
    ldloc.s 4
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ret
  }

  .method public static void Test(int32, int32, int32) noinlining nooptimization {
    .maxstack 3
    .locals init (valuetype [System.Runtime]System.Span`1<int32> V_0)
    ldarg.0
    stsfld int32 Program::f2
    ldarg.0
    conv.u1
    stsfld uint8 Program::f3
    ldarg.0
    conv.u1
    stsfld uint8 Program::f4
    ldarg.1
    call class [System.Runtime]System.Func`2<int32, int32> Program::M11(int32)
    stsfld class [System.Runtime]System.Func`2<int32, int32> Program::f5
    ldarg.1
    call class [System.Runtime]System.Func`2<int32, int32> Program::M11(int32)
    stsfld class [System.Runtime]System.Func`2<int32, int32> Program::f6
    ldarg.2
    stsfld int32 Program::f7
    ldarg.1
    call int32[] Program::M13(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
    stloc.0
    .try {
      ldloc.0
      ldloc.0
      ldarg.0
      call int32 Program::M5(valuetype [System.Runtime]System.Span`1<int32>, valuetype [System.Runtime]System.Span`1<int32>, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0057
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0057
    }
  IL_0057:
    ldloc.0
    call int64 Program::M37(valuetype [System.Runtime]System.Span`1<int32>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int32 Program::f2
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld uint8 Program::f3
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld uint8 Program::f4
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f5
    ldnull
    ceq
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld class [System.Runtime]System.Func`2<int32, int32> Program::f6
    ldnull
    ceq
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int32 Program::f7
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.7
    ldc.i4.s 9
    ldc.i4.6
    call void Program::Test(int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public D2 extends [System.Runtime]System.Object {
  .field public int32 f0

  .method public newslot virtual instance int32 M0(int32) {
    ldc.i4.0
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ret
  }
}
