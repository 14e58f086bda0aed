.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.CompilerServices.Unsafe { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Memory { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int32 M0(valuetype R2, int32, int32, int32&, int32) noinlining {
    .maxstack 3
    .locals init (int32 V_0, native uint V_1, int64 V_2, native uint& V_3,
        native uint V_4, valuetype [System.Runtime]System.Span`1<valuetype R2> V_5,
        int32 V_6, int32 V_7, valuetype R2 V_8, native int V_9, int32 V_10,
        int32 V_11, native uint V_12, int32 V_13, int32 V_14)
    ldloca.s 1
    stloc.3
    ldc.i8 2
    conv.i
    stloc.s 4
    ldc.i4.s 10
    call valuetype R2[] Program::M1(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<valuetype R2>::op_Implicit(!0[])
    stloc.s 5
    ldc.i4.s 12
    call valuetype R2 Program::M2(int32)
    stloc.s 8
    ldc.i8 5
    conv.i
    stloc.s 9
    ldc.i4.4
    stloc.0
    ldarg.s 4
    ldloca.s 1
    ldind.i
    conv.i4
    ble.un IL_0100
    ldarga.s 0
    ldloc.2
    ldloc.2
    bgt.un.s IL_0048
    ldarg.0
    br.s IL_0049
  IL_0048:
    ldarg.0
  IL_0049:
    stobj R2
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    ldloc.0
    ldc.i4.0
    ble IL_0100
    br.s IL_006b
    ldarg.2
    ldarg.s 4
    bgt.un.s IL_0063
    ldarg.3
    br.s IL_0064
  IL_0063:
    ldarg.3
  IL_0064:
    starg.s 3
    ldarg.1
    conv.i4
    conv.i
    brtrue.s IL_00e9
  IL_006b:
    ldloc.2
    ldloc.3
    ldobj native uint
    conv.i8
    not
    blt.s IL_008e
    ldarg.s 4
    ldc.i4.3
    bge.s IL_008e
    ldarg.1
    ldc.i4 -2147483647
    bgt.s IL_008e
    ldloc.2
    ldloc.2
    ldloc.2
    ble.s IL_008b
    ldloc.2
    br.s IL_008c
  IL_008b:
    ldloc.2
  IL_008c:
    bge.un.s IL_00a2
  IL_008e:
    ldloc.1
    stloc.s 4
    ldloc.s 5
    stloc.s 5
    ldarg.3
    ldc.i4.2
    ldc.i4 2147483647
    mul
    stobj int32
  IL_00a2:
    br.s IL_0100
  IL_00a4:
    ldc.i4.s 11
    stloc.s 7
    ldarg.1
    stloc.s 6
    br.s IL_00da
  IL_00ad:
    ldloc.s 7
    ldc.i4.m1
    add
    stloc.s 7
    ldloc.s 7
    ldc.i4.0
    blt.s IL_00df
    ldarg.2
    ldarga.s 2
    ldind.i4
    add
    starg.s 4
    ldloc.2
    ldc.i8 236
    bgt.s IL_00ce
    ldarg.1
    br.s IL_00cf
  IL_00ce:
    ldc.i4.0
  IL_00cf:
    ldarg.s 4
    sub
    starg.s 4
    ldloc.s 6
    ldc.i4.3
    add
    stloc.s 6
  IL_00da:
    ldloc.s 6
    ldarg.2
    ble.s IL_00ad
  IL_00df:
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    ldloc.0
    ldc.i4.0
    ble.s IL_0100
    br.s IL_006b
  IL_00e9:
    ldloca.s 8
    ldarg.1
    newobj instance void R2::.ctor(int32)
    stobj R2
    ldloc.0
    ldc.i4.1
    sub
    stloc.0
    ldloc.0
    ldc.i4.0
    ble.s IL_0100
    br.s IL_00a4
  IL_0100:
    ldloc.s 9
    ldloc.s 4
    blt.s IL_0116
    ldarg.s 4
    ldarg.1
    and
    brtrue IL_023c
    ldarg.s 4
    brfalse IL_023c
  IL_0116:
    ldc.i4.s 11
    stloc.s 11
    ldarg.2
    stloc.s 10
    br IL_01d3
  IL_0122:
    ldloc.s 11
    ldc.i4.m1
    add
    stloc.s 11
    ldloc.s 11
    ldc.i4.0
    blt IL_01db
    ldarga.s 1
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<int32, int32>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    ldind.i4
    conv.i
    brfalse.s IL_019b
    ldarg.s 4
    ldarg.2
    blt.s IL_017a
    ldarg.s 4
    ldc.i4.3
    beq.s IL_017a
    ldloca.s 5
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.2
    add
    ldarg.s 4
    beq.s IL_017a
    ldloca.s 5
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.4
    ble.s IL_017a
    ldarg.s 4
    ldc.i4 559771586
    ble.un.s IL_017a
    ldloca.s 5
    ldarg.s 4
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldarg.0
    stobj R2
  IL_017a:
    ldarg.s 4
    conv.i4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.3
    ldarga.s 2
    ldind.i4
    not
    stind.i4
    br.s IL_01a4
  IL_019b:
    ldc.i4.s 17
    conv.i1
    conv.i
    ldloc.s 4
    sub
    stloc.s 4
  IL_01a4:
    ldarg.s 4
    ldc.i4.3
    ldarg.2
    or
    blt.s IL_01cc
    ldarga.s 4
    ldc.i4.3
    conv.i
    add
    ldobj int8
    ldloca.s 12
    ldind.i
    conv.i4
    ble.un.s IL_01cc
    ldloc.s 10
    ldarg.2
    conv.u1
    ble.un.s IL_01cc
    ldarga.s 1
    ldarg.1
    stind.i4
    ldloc.2
    conv.ovf.i1
    ldarg.s 4
    xor
    starg.s 4
  IL_01cc:
    ldloc.s 10
    ldc.i4.s -3
    add
    stloc.s 10
  IL_01d3:
    ldloc.s 10
    ldc.i4.0
    bgt IL_0122
  IL_01db:
    ldarg.3
    ldind.i4
    ldc.i4.s 15
    and
    stloc.s 13
    ldc.i4.0
    stloc.s 14
    br.s IL_0236
  IL_01e7:
    ldloc.s 14
    switch (IL_0204, IL_020f, IL_021b, IL_0227, IL_022d)
    br.s IL_0230
  IL_0204:
    ldloc.s 14
    ldc.i4 2147483647
    beq.s IL_023c
    br.s IL_0230
  IL_020f:
    ldloc.3
    ldind.i
    conv.i4
    ldarg.s 4
    or
    ldarg.2
    add
    starg.s 2
    br.s IL_0230
  IL_021b:
    ldloc.s 14
    ldc.i4 2147483647
    and
    brfalse.s IL_023c
    br.s IL_0230
  IL_0227:
    ldarg.1
    ldc.i4.1
    bge.s IL_023c
    br.s IL_0230
  IL_022d:
    ldarg.2
    brfalse.s IL_023c
  IL_0230:
    ldloc.s 14
    ldc.i4.5
    add
    stloc.s 14
  IL_0236:
    ldloc.s 13
    ldloc.s 14
    bgt.s IL_01e7
  IL_023c:
    ldarg.1
    conv.i4
    ldarg.1
    add
    ldarg.2
    add
    ldarg.s 4
    xor
    ldloc.1
    conv.i4
    add
    ldloc.2
    conv.i4
    add
    ldloc.3
    ldind.i
    conv.i8
    conv.i4
    add
    ldloc.s 4
    conv.i4
    add
    ldloc.s 8
    call int64 Program::M9(valuetype R2)
    conv.i4
    add
    ldloc.s 9
    conv.i4
    xor
    ldloc.s 12
    conv.i4
    add
    ret
  }

  .method public static valuetype R2[] M1(int32) noinlining nooptimization {
    .maxstack 4
    .locals init (valuetype R2[] V_0, int32 V_1)
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.s 15
    and
    newarr R2
    stloc.0
    ldc.i4.0
    stloc.1
  IL_0012:
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    bge.s IL_0031
    ldloc.0
    ldloc.1
    ldloc.1
    ldc.i4.1
    mul
    ldarg.0
    add
    ldc.i4.4
    or
    call valuetype R2 Program::M2(int32)
    stelem R2
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0012
  IL_0031:
    ldloc.0
    ret
  }

  .method public static valuetype R2 M2(int32) noinlining nooptimization {
    .maxstack 3
    .locals (valuetype R2 V_0)
    ldloca.s 0
    initobj R2
    ldloca.s 0
    ldarg.0
    ldc.i4.m1
    add
    stfld int32 R2::f0
    ldloc.0
    ret
  }

  .method public static int64 M9(valuetype R2) noinlining nooptimization {
    ldc.i8 0
    ldc.i8 31
    mul
    ldarga.s 0
    ldfld int32 R2::f0
    conv.i8
    add
    ret
  }

  .method public static int64 M10(int32, int32, int32&, int32, valuetype [System.Runtime]System.Span`1<valuetype R2>) noinlining {
    .maxstack 4
    .locals (native uint V_0, int32 V_1, int32 V_2, int32 V_3, native uint& V_4,
        native uint V_5, int32 V_6, valuetype R2 V_7, int64 V_8, int64 V_9,
        int32 V_10, native uint V_11)
    ldc.i8 2147483649
    conv.i
    stloc.0
    ldc.i8 15
    conv.i
    stloc.s 5
    ldloca.s 5
    stloc.s 4
    ldc.i4.8
    call valuetype R2 Program::M2(int32)
    stloc.s 7
    ldc.i8 4
    stloc.s 8
    ldc.i8 -8
    conv.i
    stloc.s 11
    ldarg.0
    conv.u1
    conv.ovf.u4
    conv.ovf.i4.un
    conv.i
    ldloc.0
    add
    stloc.0
    ldarg.s 4
    starg.s 4
    ldarg.3
    ldarga.s 1
    ldind.u4
    sub
    ldc.i4.7
    and
    stloc.1
    ldarg.0
    stloc.3
    ldloc.1
    ldc.i4.1
    sub
    stloc.2
    br IL_025a
  IL_0059:
    ldloc.2
    ldloc.2
    ldloc.s 4
    ldc.i4.1
    conv.i
    add
    ldind.i4
    add
    blt.s IL_008a
    ldarg.0
    ldarga.s 4
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.s -2
    add
    add
    stloc.s 6
    ldarga.s 4
    ldloc.s 6
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldobj R2
    stloc.s 7
    ldloc.s 6
    ldc.i4.5
    rem
    ldarg.1
    sub
    starg.s 1
  IL_008a:
    ldloc.3
    conv.u8
    ldc.i8 -9223372036854775807
    mul
    stloc.s 8
    ldloc.3
    conv.u8
    ldc.i4.3
    shl
    stloc.s 9
    ldloc.s 9
    ldc.i8 -9223372036854775807
    mul
    stloc.s 8
    ldloc.3
    ldc.i4.s -6
    mul
    stloc.s 10
    ldloc.s 10
    ldc.i4.1
    mul
    ldarg.1
    xor
    starg.s 1
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.2
    ldc.i4.1
    bge.s IL_00c4
    br.s IL_00cf
  IL_00c4:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_00cf
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_00cf:
    ldloc.2
    ldc.i4.1
    bge.s IL_00d5
    br.s IL_00e0
  IL_00d5:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_00e0
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_00e0:
    ldloc.2
    ldc.i4.1
    bge.s IL_00e6
    br.s IL_00f1
  IL_00e6:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_00f1
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_00f1:
    ldloc.2
    ldc.i4.1
    bge.s IL_00f7
    br.s IL_0102
  IL_00f7:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0102
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0102:
    ldloc.2
    ldc.i4.1
    bge.s IL_0108
    br.s IL_0113
  IL_0108:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0113
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0113:
    ldloc.2
    ldc.i4.1
    bge.s IL_0119
    br.s IL_0124
  IL_0119:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0124
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0124:
    ldloc.2
    ldc.i4.1
    bge.s IL_012a
    br.s IL_0135
  IL_012a:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0135
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0135:
    ldloc.2
    ldc.i4.1
    bge.s IL_013b
    br.s IL_0146
  IL_013b:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0146
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0146:
    ldloc.2
    ldc.i4.1
    bge.s IL_014c
    br.s IL_0157
  IL_014c:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0157
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0157:
    ldloc.2
    ldc.i4.1
    bge.s IL_015d
    br.s IL_0168
  IL_015d:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0168
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0168:
    ldloc.2
    ldc.i4.1
    bge.s IL_016e
    br.s IL_0179
  IL_016e:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0179
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0179:
    ldloc.2
    ldc.i4.1
    bge.s IL_017f
    br.s IL_018a
  IL_017f:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_018a
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_018a:
    ldloc.2
    ldc.i4.1
    bge.s IL_0190
    br.s IL_019b
  IL_0190:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_019b
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_019b:
    ldloc.2
    ldc.i4.1
    bge.s IL_01a1
    br.s IL_01ac
  IL_01a1:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_01ac
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_01ac:
    ldloc.2
    ldc.i4.1
    bge.s IL_01b2
    br.s IL_01bd
  IL_01b2:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_01bd
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_01bd:
    ldloc.2
    ldc.i4.1
    bge.s IL_01c3
    br.s IL_01ce
  IL_01c3:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_01ce
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_01ce:
    ldloc.2
    ldc.i4.1
    bge.s IL_01d4
    br.s IL_01df
  IL_01d4:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_01df
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_01df:
    ldloc.2
    ldc.i4.1
    bge.s IL_01e5
    br.s IL_01f0
  IL_01e5:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_01f0
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_01f0:
    ldloc.2
    ldc.i4.1
    bge.s IL_01f6
    br.s IL_0201
  IL_01f6:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0201
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0201:
    ldloc.2
    ldc.i4.1
    bge.s IL_0207
    br.s IL_0212
  IL_0207:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0212
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0212:
    ldloc.2
    ldc.i4.1
    bge.s IL_0218
    br.s IL_0223
  IL_0218:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0223
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0223:
    ldloc.2
    ldc.i4.1
    bge.s IL_0229
    br.s IL_0234
  IL_0229:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0234
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0234:
    ldloc.2
    ldc.i4.1
    bge.s IL_023a
    br.s IL_0245
  IL_023a:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0245
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0245:
    ldloc.2
    ldc.i4.1
    bge.s IL_024b
    br.s IL_0256
  IL_024b:
    ldarg.1
    ldloca.s 11
    ldind.i
    conv.i4
    bge.s IL_0256
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_0256:
    ldloc.2
    ldc.i4.2
    sub
    stloc.2
  IL_025a:
    ldloc.2
    ldc.i4.1
    bge IL_0059
    ldloc.s 8
    ldarg.0
    conv.u8
    add
    ldarg.1
    conv.u8
    add
    ldarg.3
    conv.u8
    xor
    ldarg.s 4
    call int64 Program::M11(valuetype [System.Runtime]System.Span`1<valuetype R2>)
    xor
    ldloc.0
    conv.i8
    add
    ldloc.s 5
    conv.i8
    add
    ldloc.s 7
    call int64 Program::M9(valuetype R2)
    add
    ldloc.s 8
    add
    ldloc.s 11
    conv.i8
    xor
    ret
  }

  .method public static int64 M11(valuetype [System.Runtime]System.Span`1<valuetype R2>) noinlining nooptimization {
    ldarga.s 0
    call instance !0[] valuetype [System.Runtime]System.Span`1<valuetype R2>::ToArray()
    call int64 Program::M13(valuetype R2[])
    ret
  }

  .method public static int64 M13(valuetype R2[]) noinlining nooptimization {
    .maxstack 3
    .locals (int64 V_0, int32 V_1)
    ldarg.0
    brtrue.s IL_000d
    ldc.i8 -1
    ret
  IL_000d:
    ldc.i8 1
    stloc.0
    ldc.i4.0
    stloc.1
  IL_0019:
    ldloc.1
    ldarg.0
    ldlen
    conv.i4
    bge.s IL_003e
    ldarg.0
    ldloc.1
    ldelem R2
    call int64 Program::M9(valuetype R2)
    ldloc.0
    ldc.i8 31
    mul
    add
    stloc.0
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0019
  IL_003e:
    ldloc.0
    ret
  }

  .method public static int32 M14(int32, int64, int32, native uint&, int32, int64, valuetype [System.Runtime]System.Span`1<valuetype R2>) noinlining {
    .maxstack 5
    .locals init (int32 V_0, int32 V_1, int64 V_2, int32 V_3, native uint V_4,
        int32 V_5, native int V_6, native uint V_7, int32& V_8, int32 V_9,
        int32 V_10, valuetype R2 V_11, int32 V_12, int16 V_13, int32 V_14,
        int32 V_15, int32 V_16, int32 V_17, int32 V_18, int32 V_19,
        valuetype R2 V_20, int32 V_21, int32 V_22, native int V_23,
        native uint& V_24, native uint V_25,
        valuetype [System.Runtime]System.Span`1<native uint> V_26,
        native uint& pinned V_27, int32 V_28, int32 V_29, int32 V_30, int32 V_31,
        int32 V_32, native int V_33, int32 V_34, int64 V_35)
    ldc.i8 4
    conv.i
    stloc.s 4
    ldc.i8 9007199254740993
    conv.i
    stloc.s 7
    ldarga.s 2
    stloc.s 8
    ldc.i8 9223372036854775807
    conv.i
    stloc.s 25
    ldloca.s 25
    stloc.s 24
    ldc.i4.s 11
    call native uint[] Program::M19(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<native uint>::op_Implicit(!0[])
    stloc.s 26
    ldc.i8 -1
    conv.i
    stloc.s 33
    ldc.i4.3
    stloc.1
    ldc.i8 0
    stloc.2
    ldarg.s 4
    stloc.0
    ldloc.0
    ldarg.2
    bne.un.s IL_005e
    br IL_1080
  IL_005e:
    ldloc.1
    ldc.i4.1
    sub
    stloc.1
    ldloc.1
    ldc.i4.0
    blt IL_1080
    ldc.i4.2
    stloc.3
    ldloc.0
    ldc.i4 2147483647
    neg
    ble.un.s IL_0074
  IL_0074:
    ldloc.3
    ldc.i4.1
    sub
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    br IL_0cea
    ldc.i4.5
    conv.i4
    ldc.i4.5
    conv.i4
    bne.un IL_0c3b
    ldarg.s 4
    ldarga.s 2
    ldind.i4
    blt.un IL_0c3b
    ldc.i4 255
    conv.u1
    conv.u2
    conv.i
    stloc.s 4
    ldc.i4.1
    stloc.s 5
    ldloc.0
    ldc.i4 -2147483648
    bge.s IL_00af
    ldc.i4.7
    br.s IL_00b1
  IL_00af:
    ldc.i4.s 15
  IL_00b1:
    ldc.i4.s 10
    ble.un IL_07ea
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldc.i4.1
    ldc.i4.1
    sub
    ldarg.s 4
    blt IL_0af6
    ldc.i4 -2147483648
    ldc.i4.5
    sub
    switch (IL_0318, IL_0356, IL_0343, IL_0343, IL_0356, IL_0318, IL_0343, IL_036c, IL_0318, IL_0343, IL_0356, IL_0318, IL_0318, IL_0343, IL_0356, IL_0318, IL_0318, IL_0356, IL_0318, IL_0356, IL_0318, IL_036c, IL_036c, IL_0343, IL_0356, IL_0356, IL_0343, IL_0356, IL_0318, IL_0318, IL_0343, IL_0343, IL_0318, IL_0318, IL_0343, IL_0318, IL_0318, IL_0356, IL_0318, IL_0318, IL_0318, IL_0343, IL_0318, IL_0356, IL_0318, IL_036c, IL_0343, IL_0343, IL_036c, IL_0356, IL_036c, IL_0356, IL_0343, IL_0343, IL_0356, IL_0343, IL_0343, IL_0318, IL_0318, IL_0343, IL_0343, IL_0343, IL_0318, IL_0343, IL_0318, IL_0318, IL_0318, IL_0356, IL_0318, IL_0343, IL_0318, IL_0318, IL_0318, IL_0343, IL_0343, IL_036c, IL_036c, IL_0343, IL_0318, IL_036c, IL_0318, IL_0356, IL_036c, IL_0318, IL_0343, IL_0318, IL_036c, IL_0356, IL_0318, IL_0356, IL_0343, IL_036c, IL_0318, IL_0356, IL_036c, IL_0318, IL_0318, IL_0343, IL_0343, IL_0356, IL_0356, IL_0343, IL_036c, IL_0318, IL_0343, IL_0356, IL_0343, IL_0343, IL_036c, IL_0318, IL_0343, IL_036c, IL_0356, IL_0343, IL_0318, IL_0356, IL_0318, IL_0356, IL_0343, IL_0343, IL_0343, IL_0356, IL_0343, IL_0356, IL_036c, IL_0318, IL_0356, IL_0356, IL_0318, IL_0343, IL_0318, IL_0343, IL_0356, IL_0343, IL_0343, IL_0318, IL_0356, IL_0356, IL_0356, IL_0318, IL_0356, IL_0318, IL_0356)
  IL_0318:
    ldarga.s 0
    ldc.i4.2
    ldarga.s 0
    ldind.u1
    add
    stind.i4
    ldloc.s 6
    ldc.i8 1
    conv.i
    bne.un.s IL_0332
    ldloc.0
    conv.i
    br.s IL_033c
  IL_0332:
    ldarga.s 4
    ldarg.s 4
    ldc.i4.3
    and
    conv.i
    add
    ldind.i1
    conv.i
  IL_033c:
    ldloc.s 7
    sub
    stloc.s 7
    br.s IL_036c
  IL_0343:
    ldarg.3
    ldind.i8
    conv.i4
    ldarg.2
    xor
    starg.s 2
    ldloc.s 8
    ldobj int32
    ldarg.s 4
    sub
    starg.s 4
  IL_0356:
    ldloc.s 8
    ldc.i4.2
    conv.i
    add
    ldind.i1
    ldarg.2
    xor
    starg.s 2
    ldloc.0
    ldloc.0
    bge.un.s IL_0368
    ldarg.s 6
    br.s IL_036a
  IL_0368:
    ldarg.s 6
  IL_036a:
    starg.s 6
  IL_036c:
    br IL_0b7b
  IL_0371:
    ldarg.s 4
    ldc.i4.8
    shr
    stloc.s 9
    ldloc.s 9
    ldc.i4.0
    blt.s IL_03b7
    ldloc.s 9
    ldc.i4.0
    blt.s IL_03b7
    ldloc.s 9
    ldc.i4.3
    blt.s IL_03b7
    ldloc.s 9
    ldc.i4.2
    add
    stloc.s 10
    ldloc.0
    call int32 [System.Runtime]System.Math::Abs(int32)
    ldarg.s 4
    sub
    starg.s 4
    ldarga.s 6
    ldloc.s 10
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldobj R2
    stloc.s 11
    ldarga.s 6
    ldloc.s 10
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldobj R2
    stloc.s 11
  IL_03b7:
    ldarg.0
    ldarg.2
    and
    brtrue IL_08fc
    ldloca.s 7
    ldloc.s 7
    ldloc.s 8
    ldind.i4
    conv.i
    and
    stind.i
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.0
    switch (IL_0931, IL_0371)
  IL_03e5:
    ldarg.3
    ldind.i
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br IL_08cc
  IL_0410:
    ldloca.s 7
    ldind.i
    ldc.i8 5
    conv.i
    or
    ldloc.s 4
    add
    stloc.s 4
    br IL_0b9d
    ldc.i4.1
    stloc.s 12
    br.s IL_04a2
  IL_042d:
    ldarga.s 6
    ldloc.s 12
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldobj R2
    stloc.s 11
    ldloc.s 12
    switch (IL_0456, IL_0471, IL_0486, IL_048e)
    br.s IL_049c
  IL_0456:
    ldloc.s 8
    ldloc.s 6
    ldc.i8 0
    conv.i
    blt.un.s IL_046b
    ldloca.s 13
    ldind.i2
    br.s IL_046e
  IL_046b:
    ldarg.3
    ldind.i
    conv.i4
  IL_046e:
    stind.i4
    br.s IL_049c
  IL_0471:
    ldarg.s 4
    ldarg.s 4
    bge.s IL_047b
    ldarg.s 4
    br.s IL_047f
  IL_047b:
    ldarga.s 0
    conv.u
    ldind.i4
  IL_047f:
    ldloc.s 13
    and
    brtrue.s IL_04b2
    br.s IL_049c
  IL_0486:
    ldarga.s 1
    ldind.i4
    conv.i8
    starg.s 1
    br.s IL_049c
  IL_048e:
    ldarg.s 5
    ldc.i8 16
    and
    brfalse.s IL_04b2
  IL_049c:
    ldloc.s 12
    ldc.i4.5
    add
    stloc.s 12
  IL_04a2:
    ldloc.s 12
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.2
    sub
    ble IL_042d
  IL_04b2:
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.1
    ldloc.0
    conv.u8
    call int64 [System.Runtime]System.Math::Min(int64, int64)
    ldc.i8 70368744177665
    blt IL_0563
  IL_04d6:
    br IL_0af6
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br IL_07af
  IL_04ee:
    ldarg.s 4
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    bge.s IL_053a
    ldarg.s 4
    conv.u2
    conv.i4
    stloc.s 14
    ldloc.s 14
    ldarg.2
    sub
    stloc.s 15
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.3
    add
    ldloc.s 15
    bgt.s IL_053a
    ldloc.s 15
    ldc.i4.0
    blt.s IL_053a
    ldarga.s 6
    ldloc.s 15
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldobj R2
    stloc.s 11
    ldloc.s 15
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ble.un.s IL_0535
    ldloc.0
    br.s IL_0536
  IL_0535:
    ldc.i4.4
  IL_0536:
    ldarg.2
    add
    starg.s 2
  IL_053a:
    br IL_067e
    ldloc.s 8
    stloc.s 8
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.0
    switch (IL_03e5, IL_0702, IL_0ad6)
  IL_0563:
    ldarga.s 6
    ldarg.s 4
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldloc.s 11
    stobj R2
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.0
    switch (IL_04d6)
  IL_058b:
    ldloc.s 8
    ldobj int32
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.2
    ldc.i4 2105730048
    and
    brfalse IL_0ac3
  IL_05b4:
    ldloca.s 7
    ldind.i
    conv.i4
    ldc.i4.0
    or
    ldarg.0
    xor
    starg.s 0
    br IL_0b76
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.0
    switch (IL_058b, IL_0810, IL_0b7b)
    ldc.i4.1
    stloc.s 16
    br.s IL_0615
  IL_05e8:
    ldarg.0
    ldloc.0
    and
    brfalse.s IL_05f0
    ldarg.0
    br.s IL_05f2
  IL_05f0:
    ldarg.s 4
  IL_05f2:
    ldarg.2
    sub
    starg.s 2
    ldarg.3
    dup
    ldind.i
    ldloc.s 6
    ldc.i8 1
    conv.i
    or
    or
    stind.i
    ldarg.3
    dup
    ldind.i
    ldloc.s 6
    sub
    stind.i
    ldloc.s 16
    ldc.i4.1
    add
    stloc.s 16
  IL_0615:
    ldloc.s 16
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.2
    sub
    ble.s IL_05e8
    ldarg.s 4
    ldarg.0
    brtrue.s IL_062a
    ldarg.0
    br.s IL_062b
  IL_062a:
    ldloc.0
  IL_062b:
    bgt IL_0ab2
    ldarga.s 5
    conv.u
    dup
    ldind.u4
    ldarg.s 4
    ldloc.s 13
    mul
    ldarg.s 4
    sub
    and
    stind.i4
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.0
    brtrue IL_0c16
  IL_0653:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br IL_09ca
  IL_0666:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldc.i4.6
    switch (IL_05b4)
  IL_067e:
    ldloca.s 11
    ldarga.s 6
    ldc.i4.0
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    cpobj R2
    ldloc.s 17
    ldarg.0
    ldc.i4.0
    bge.s IL_0696
    ldc.i4.0
    br.s IL_0697
  IL_0696:
    ldc.i4.1
  IL_0697:
    ldarg.0
    ldc.i4 2147483647
    bgt.s IL_06a2
    ldc.i4.0
    br.s IL_06a3
  IL_06a2:
    ldc.i4.1
  IL_06a3:
    and
    blt.un IL_09ca
    ldarg.s 5
    brfalse.s IL_06e6
    ldarg.s 4
    ldloca.s 7
    ldind.i
    conv.i4
    bgt.s IL_06e6
    ldloc.s 17
    ldarg.0
    add
    ldarg.1
    conv.i4
    add
    ldarg.2
    add
    ldarg.3
    ldind.i
    conv.i8
    conv.i4
    add
    ldarg.s 4
    add
    ldarg.s 5
    conv.i4
    add
    ldarg.s 6
    call int64 Program::M11(valuetype [System.Runtime]System.Span`1<valuetype R2>)
    conv.i4
    add
    ldloc.s 4
    conv.i4
    add
    ldloc.s 6
    conv.i4
    xor
    ldloc.s 7
    conv.i4
    add
    ldloc.s 13
    add
    ldloc.s 17
    add
    ret
  IL_06e6:
    ldloc.0
    brfalse IL_08fc
    ldloca.s 7
    conv.u
    dup
    ldind.u2
    ldarg.0
    ldc.i4.1
    mul
    ldarg.0
    sub
    xor
    stind.i2
    ldc.i4.0
    switch (IL_0919)
  IL_0702:
    ldc.i4.s 17
    ldarg.s 4
    bge.s IL_0739
    ldarg.s 4
    neg
    conv.i4
    stloc.s 18
    ldloc.s 18
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    blt.s IL_0739
    ldloc.s 18
    ldloc.s 17
    bgt.un.s IL_0722
    ldloc.0
    br.s IL_0723
  IL_0722:
    ldarg.0
  IL_0723:
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
  IL_0739:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.s 5
    ldloca.s 17
    ldc.i4 -2147483648
    ldc.i4.2
    and
    conv.i
    add
    ldind.u2
    conv.i8
    bgt IL_0653
  IL_075b:
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br.s IL_075b
    ldc.i4.s 20
    stloc.s 19
    br.s IL_078f
  IL_0771:
    ldloc.s 8
    ldarg.3
    ldind.i
    conv.i4
    stind.i4
    ldloc.s 6
    ldloc.s 6
    blt.s IL_0783
    ldloc.s 8
    ldind.i4
    conv.u8
    br.s IL_0785
  IL_0783:
    ldarg.s 5
  IL_0785:
    ldarg.1
    sub
    starg.s 1
    ldloc.s 19
    ldc.i4.1
    sub
    stloc.s 19
  IL_078f:
    ldloc.s 19
    ldc.i4.s 16
    bne.un.s IL_0771
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.1
    ldc.i8 15
    bge.s IL_0810
  IL_07af:
    ldarg.1
    ldloc.s 8
    ldind.i4
    conv.u8
    ble.un IL_08df
    ldloc.0
    ldarg.0
    bgt.un.s IL_07c1
    ldloc.s 8
    br.s IL_07c3
  IL_07c1:
    ldarga.s 0
  IL_07c3:
    ldind.i4
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br.s IL_0851
  IL_07ea:
    ldarg.0
    ldloc.s 13
    beq IL_0950
    ldarga.s 0
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<int32, int32>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    ldarga.s 0
    conv.u
    ldind.i4
    ldloc.s 17
    and
    stind.i4
    ldloc.0
    ldarg.3
    ldind.i
    conv.i4
    blt IL_0a3d
  IL_0810:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.s 13
    switch (IL_058b, IL_0919, IL_08fc)
    ldloc.s 8
    ldarg.3
    ldobj native uint
    conv.i4
    stind.i4
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.1
    ldarg.s 5
    blt IL_0b76
  IL_0851:
    ldloc.0
    brtrue.s IL_0879
    ldloc.0
    ldloc.s 17
    ble.s IL_0879
    ldarga.s 6
    ldarg.2
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldloca.s 20
    initobj R2
    ldloca.s 20
    ldloc.s 17
    stfld int32 R2::f0
    ldloc.s 20
    stobj R2
  IL_0879:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.s 8
    ldc.i4.1
    conv.i
    add
    ldobj uint8
    ldc.i4 -2147483648
    blt.un IL_0c16
    ldarga.s 6
    ldloc.0
    ldc.i4.2
    add
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldc.i4.6
    newobj instance void R2::.ctor(int32)
    stobj R2
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.0
    switch (IL_092c, IL_0950)
  IL_08cc:
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br IL_09ca
  IL_08df:
    ldarga.s 6
    ldloc.s 17
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    rem.un
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldflda int32 R2::f0
    stloc.s 8
    ldloc.0
    ldc.i4.0
    and
    brtrue.s IL_092c
  IL_08fc:
    ldloc.s 8
    ldind.i4
    ldarg.s 4
    sub
    starg.s 4
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.s 6
    brfalse IL_04ee
  IL_0919:
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.2
    ldloc.0
    and
    brfalse.s IL_08fc
  IL_092c:
    br IL_0b9d
  IL_0931:
    ldarg.s 4
    newobj instance void R2::.ctor(int32)
    stloc.s 11
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.0
    ldc.i4.s 16
    bne.un IL_0ad6
  IL_0950:
    ldarg.s 4
    ldloc.s 17
    and
    brtrue.s IL_095e
    ldarg.s 4
    ldarga.s 2
    ldind.i4
    ble.un.s IL_098c
  IL_095e:
    ldarga.s 6
    ldarga.s 2
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<int32, int32>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    ldind.i4
    ldc.i4.7
    and
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldloc.s 11
    stobj R2
    ldloc.s 17
    ldarg.s 4
    bne.un.s IL_0986
    ldloc.s 8
    br.s IL_0988
  IL_0986:
    ldloc.s 8
  IL_0988:
    stloc.s 8
    br.s IL_09b7
  IL_098c:
    ldloc.0
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldarg.s 5
    starg.s 1
    ldloca.s 7
    conv.u
    ldloc.0
    ldc.i4.4
    and
    conv.i
    add
    ldarg.3
    ldobj native uint
    conv.i4
    stind.i4
  IL_09b7:
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br IL_092c
  IL_09ca:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br IL_0410
    ldarg.1
    ldc.i8 0
    blt.un.s IL_0a2a
    ldloc.0
    ldloc.0
    neg
    ble.un.s IL_0a2a
    ldloca.s 11
    ldfld int32 R2::f0
    ldarg.0
    xor
    ldarg.1
    conv.i4
    add
    ldarg.2
    add
    ldarg.3
    ldind.i
    conv.i8
    conv.i4
    xor
    ldarg.s 4
    add
    ldarg.s 5
    conv.i4
    add
    ldloc.s 4
    conv.i4
    add
    ldloc.s 6
    conv.i4
    add
    ldloc.s 7
    conv.i4
    add
    ldloc.s 8
    ldind.i4
    conv.u8
    conv.i4
    add
    ldloc.s 11
    call int64 Program::M9(valuetype R2)
    conv.i4
    add
    ldloc.s 13
    add
    ldloc.s 17
    add
    ret
  IL_0a2a:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    br IL_067e
  IL_0a3d:
    ldarg.0
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.2
    sub
    bgt.s IL_0a6d
    ldarg.0
    conv.i1
    conv.i4
    stloc.s 21
    ldloc.s 21
    ldc.i4.0
    blt.s IL_0a6d
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.8
    ble.s IL_0a6d
    ldloc.s 21
    ldc.i4.1
    shl
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    add.ovf.un
    ldarg.2
    add
    starg.s 2
  IL_0a6d:
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.0
    ldloc.s 13
    ldloc.0
    sub
    bge IL_0410
  IL_0a85:
    ldloc.s 8
    dup
    ldind.i4
    ldloc.0
    conv.i
    ldc.i8 65535
    conv.i
    and
    conv.ovf.i8.un
    conv.u2
    add
    stind.i4
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldloc.0
    ldarga.s 0
    conv.u
    ldind.i4
    blt.un IL_0666
  IL_0ab2:
    ldloc.0
    ldarg.3
    ldind.i
    conv.i4
    blt.un.s IL_0ac3
    ldarg.3
    ldloca.s 4
    ldind.i
    stind.i
    ldloc.s 17
    conv.i1
    conv.i
    brfalse.s IL_0ad6
  IL_0ac3:
    ldloc.s 6
    ldloc.s 4
    bge.s IL_0acd
    ldloc.s 11
    br.s IL_0acf
  IL_0acd:
    ldloc.s 11
  IL_0acf:
    stloc.s 11
    br IL_0c19
  IL_0ad6:
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.0
    switch (IL_0563, IL_0b76, IL_0b76)
  IL_0af6:
    ldarga.s 0
    ldc.i8 0
    conv.i
    add
    ldarga.s 0
    ldc.i8 2
    conv.i
    add
    ldind.i1
    stind.i1
    ldarga.s 0
    ldc.i8 1
    conv.i
    add
    ldarga.s 0
    ldc.i8 3
    conv.i
    add
    ldobj int8
    stind.i1
    ldarga.s 0
    ldc.i8 2
    conv.i
    add
    ldarga.s 0
    ldc.i8 3
    conv.i
    add
    ldind.i1
    stind.i1
    ldarga.s 0
    ldc.i8 3
    conv.i
    add
    ldc.i4.1
    stind.i1
    ldloc.s 5
    ldc.i4.m1
    add
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.s 5
    ldarg.1
    ldarg.s 5
    mul
    blt.un IL_0a85
  IL_0b76:
    br IL_0c19
  IL_0b7b:
    ldloc.s 8
    ldloc.0
    conv.i4
    stind.i4
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble IL_0c19
    ldarg.s 4
    switch (IL_0931, IL_0666)
  IL_0b9d:
    ldloc.0
    ldloc.0
    conv.u1
    bgt.un.s IL_0bba
    ldarg.2
    ldc.i4 480319749
    bge.un.s IL_0bba
    ldloc.s 8
    ldind.i4
    conv.i
    ldc.i8 -1
    conv.i
    blt.s IL_0bc8
  IL_0bba:
    ldloc.s 8
    stloc.s 8
    ldarga.s 2
    ldind.i4
    ldarg.s 4
    sub
    starg.s 4
    br.s IL_0be7
  IL_0bc8:
    ldloca.s 4
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<native uint, native uint>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<native uint>(!!0&, int32)
    dup
    ldind.i
    ldloc.s 17
    conv.i1
    conv.i
    add
    stind.i
    ldarga.s 2
    ldind.i4
    call uint32 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReverseEndianness(uint32)
    starg.s 0
  IL_0be7:
    ldloc.0
    switch (IL_0c16, IL_0bf9, IL_0c16)
  IL_0bf9:
    ldloc.0
    ldc.i4.s 9
    bge.s IL_0c02
    ldarg.s 6
    br.s IL_0c04
  IL_0c02:
    ldarg.s 6
  IL_0c04:
    starg.s 6
    ldloc.s 5
    ldc.i4.1
    sub
    stloc.s 5
    ldloc.s 5
    ldc.i4.0
    ble.s IL_0c19
    br IL_0ab2
  IL_0c16:
    ldloc.0
    brtrue.s IL_0c19
  IL_0c19:
    ldarga.s 2
    ldind.i4
    ldloc.s 13
    conv.u8
    conv.i2
    conv.u4
    bne.un.s IL_0c3b
    ldarga.s 1
    ldloc.0
    ldloca.s 17
    conv.u
    ldind.i4
    bne.un.s IL_0c38
    ldc.i8 3
    conv.i
    br.s IL_0c3a
  IL_0c38:
    ldloc.s 6
  IL_0c3a:
    stind.i
  IL_0c3b:
    ldc.i4 -1268879798
    switch (IL_0fc2, IL_0ef4, IL_0fa1)
  IL_0c51:
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    br IL_0074
    ldc.i8 -137438953471
    ldarg.1
    sub
    starg.s 1
    br IL_0d59
    ldarga.s 4
    stloc.s 8
    br IL_0da2
    ldc.i4.0
    starg.s 0
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    ldarg.s 5
    brfalse IL_1008
    ldarg.s 4
    ldc.i4.4
    bne.un.s IL_0cc9
    ldloc.0
    ldloc.s 8
    ldind.i4
    ble.un.s IL_0cb5
    ldarg.3
    ldind.i
    conv.i4
    ldarg.s 4
    and
    brtrue.s IL_0cb5
    ldloc.0
    ldarga.s 4
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<int32, int32>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    ldind.i4
    blt.s IL_0cc9
  IL_0cb5:
    ldloc.0
    ldc.i4.m1
    bgt.un.s IL_0cbc
    ldarg.0
    br.s IL_0cbd
  IL_0cbc:
    ldloc.0
  IL_0cbd:
    ldloc.s 17
    sub
    stloc.s 17
    ldloc.s 8
    ldind.i4
    stloc.s 17
    br.s IL_0cd8
  IL_0cc9:
    ldloc.s 7
    brtrue IL_1080
    ldarg.3
    ldind.i
    conv.i4
    ldarg.s 4
    sub
    starg.s 4
  IL_0cd8:
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    ldloc.0
    ldc.i4.1
    blt IL_1008
  IL_0cea:
    ldarg.1
    ldc.i8 16
    conv.i
    conv.u2
    conv.u8
    ble.un.s IL_0d0e
    ldloc.0
    ldloc.0
    ldc.i4.0
    xor
    ble.s IL_0d2c
    ldloc.0
    brtrue.s IL_0d2c
    ldloc.s 23
    ldloc.s 11
    ldfld int32 R2::f0
    conv.i
    bgt.un.s IL_0d2c
  IL_0d0e:
    ldarg.3
    starg.s 3
    ldarg.s 4
    ldarg.0
    sub
    starg.s 0
    ldarg.s 4
    ldloca.s 4
    conv.u
    ldind.i
    conv.i4
    beq.s IL_0d29
    ldarg.3
    dup
    ldind.i
    ldloc.s 6
    add
    stind.i
    br.s IL_0d2c
  IL_0d29:
    ldarg.3
    stloc.s 24
  IL_0d2c:
    ldloc.s 17
    ldc.i4.1
    conv.u1
    blt IL_1008
    ldc.i4.s 32
    ldc.i4.0
    ldc.i4.s 31
    and
    add
    conv.u
    localloc
    ldc.i4.4
    newobj instance void valuetype [System.Runtime]System.Span`1<native uint>::.ctor(void*, int32)
    stloc.s 26
    br.s IL_0da2
    ldloc.s 8
    ldind.i4
    ldc.i4.s 110
    sub
    ldarg.s 4
    xor
    starg.s 4
    br IL_0e98
  IL_0d59:
    ldarga.s 6
    ldc.i4.1
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldarg.2
    ldloca.s 26
    ldc.i4.s 16
    ldc.i4.3
    and
    call instance !0& valuetype [System.Runtime]System.Span`1<native uint>::get_Item(int32)
    ldind.i
    conv.i4
    blt.un.s IL_0d75
    ldloc.s 11
    br.s IL_0d77
  IL_0d75:
    ldloc.s 11
  IL_0d77:
    stobj R2
    ldarg.1
    ldarg.0
    conv.i1
    conv.u8
    ble IL_0e98
  IL_0d85:
    ldloca.s 11
    ldloc.s 11
    stobj R2
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    ldloc.s 17
    ldc.i4.s 17
    bgt IL_0e98
  IL_0da2:
    ldarg.s 4
    ldarga.s 4
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<int32, int32>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    ldind.i4
    bne.un.s IL_0dd7
    ldloc.0
    ldc.i4.m1
    and
    brtrue.s IL_0dd7
    ldarg.1
    ldloc.0
    conv.i8
    bgt.s IL_0dc2
    ldloc.0
    ldc.i4.6
    bge.s IL_0dd7
  IL_0dc2:
    ldarg.3
    stloc.s 27
    ldloc.s 27
    conv.u
    ldc.i8 3
    conv.i
    stind.i
    ldc.i4.0
    conv.u
    stloc.s 27
  IL_0dd7:
    ldloc.3
    ldc.i4.1
    sub
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    br IL_0f1e
    ldloca.s 7
    conv.u
    ldc.i4 -2147483646
    ldc.i4.7
    and
    conv.i
    add
    ldind.u1
    ldarg.0
    sub
    starg.s 0
    ldc.i4 -2147483648
    ldarg.0
    mul
    ldloca.s 7
    conv.u
    ldind.i8
    conv.i4
    bne.un IL_1002
    ldloc.0
    conv.i4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    ldc.i4.1
    sub
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    br IL_0cea
    ldarg.s 4
    ldc.i4.0
    sub
    ldarg.s 4
    mul
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    br IL_0fb4
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.s 11
    blt.un.s IL_0e88
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    ldc.i4.8
    bgt.s IL_0e88
    ldarg.2
    ldarga.s 6
    call instance int32 valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Length()
    add
    stloc.s 28
    ldarg.2
    ldloc.s 28
    blt.un.s IL_0e88
    ldarga.s 6
    ldloc.s 28
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldobj R2
    stloc.s 11
  IL_0e88:
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    br IL_1039
  IL_0e98:
    ldarga.s 0
    stloc.s 8
    ldloc.3
    ldc.i4.1
    sub
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    br IL_0fa1
    ldloc.0
    ldc.i4 502848093
    bge.s IL_0eef
    ldloc.0
    ldc.i4.3
    bge.s IL_0ebc
    ldloc.s 8
    br.s IL_0ebe
  IL_0ebc:
    ldloc.s 8
  IL_0ebe:
    stloc.s 8
    ldc.i8 0
    conv.i
    ldloc.s 6
    and
    ldloc.s 25
    add
    stloc.s 25
    ldloca.s 26
    call instance int32 valuetype [System.Runtime]System.Span`1<native uint>::get_Length()
    ldc.i4.2
    blt.s IL_0eef
    ldarg.0
    neg
    conv.i4
    stloc.s 29
    ldloc.s 29
    ldc.i4.2
    add
    stloc.s 30
    ldloc.s 30
    conv.ovf.u2
    ldarg.s 4
    xor
    starg.s 4
  IL_0eef:
    br IL_1012
  IL_0ef4:
    ldarga.s 4
    call !!1& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::As<int32, int32>(!!0&)
    ldc.i4.0
    call !!0& [System.Runtime.CompilerServices.Unsafe]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    ldloc.0
    conv.u8
    conv.u2
    stind.i4
    ldloc.3
    ldc.i4.1
    sub
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    ldc.i4.7
    switch (IL_0d85, IL_1008)
  IL_0f1e:
    ldloca.s 26
    ldc.i4.s 16
    ldc.i4.5
    and
    call instance !0& valuetype [System.Runtime]System.Span`1<native uint>::get_Item(int32)
    ldloc.s 23
    stind.i
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble IL_1039
    ldloc.s 17
    ldc.i4 -2147483645
    beq IL_0d59
    ldloc.s 24
    ldind.i
    conv.i4
    ldc.i4.7
    and
    stloc.s 31
    br.s IL_0fc2
    ldarga.s 6
    ldarg.2
    ldc.i4.5
    and
    call instance !0& valuetype [System.Runtime]System.Span`1<valuetype R2>::get_Item(int32)
    ldloc.s 11
    stobj R2
    ldloc.s 33
    ldc.i8 -58
    conv.i
    blt IL_1008
    ldloc.s 24
    ldobj native uint
    conv.i4
    ldc.i4 -2089910968
    bne.un IL_1080
    br.s IL_1002
    ldloc.0
    conv.u8
    ldc.i8 124
    or
    ldarg.1
    xor
    starg.s 1
    ldarg.2
    switch (IL_0fb4, IL_1002)
  IL_0fa1:
    ldloc.s 17
    switch (IL_1039, IL_1012, IL_1014)
  IL_0fb4:
    ldloc.0
    ldc.i4.m1
    blt.s IL_0fbc
    ldloc.s 24
    br.s IL_0fbe
  IL_0fbc:
    ldloc.s 24
  IL_0fbe:
    stloc.s 24
    br.s IL_0fc2
  IL_0fc2:
    ldarg.s 4
    ldloca.s 17
    ldind.i4
    bge.s IL_0fd5
    ldloca.s 26
    ldc.i4.1
    call instance !0& valuetype [System.Runtime]System.Span`1<native uint>::get_Item(int32)
    ldind.i
    conv.i4
    br.s IL_0fd6
  IL_0fd5:
    ldc.i4.m1
  IL_0fd6:
    conv.u8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    br.s IL_0fee
  IL_0fee:
    ldarg.3
    dup
    ldind.i
    ldloc.0
    conv.i
    sub
    stind.i
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble.s IL_1039
    br IL_0c51
  IL_1002:
    ldloc.s 8
    stloc.s 8
    br.s IL_1012
  IL_1008:
    ldloc.3
    ldc.i4.1
    sub
    stloc.3
    ldloc.3
    ldc.i4.0
    ble.s IL_1039
    br.s IL_1039
  IL_1012:
    br.s IL_1039
  IL_1014:
    ldarg.s 4
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
    ldloc.3
    ldc.i4.0
    ble.s IL_1039
    br IL_0da2
  IL_1039:
    ldloc.2
    ldc.i4.s 63
    shl
    stloc.s 35
    ldloc.s 35
    ldc.i8 288230376151711744
    mul
    starg.s 5
    ldloc.2
    ldc.i8 4294967295
    mul
    starg.s 1
    ldloc.2
    ldc.i8 -9223372036854775808
    mul
    ldarg.1
    sub
    starg.s 1
    ldloc.2
    ldc.i8 4294967297
    add
    stloc.2
    ldloc.0
    ldc.i4.5
    add
    stloc.0
    ldloc.0
    ldarg.2
    bne.un IL_005e
  IL_1080:
    ldarg.2
    ldarg.0
    add
    ldarg.1
    conv.i4
    xor
    ldarg.2
    add
    ldarg.s 4
    add
    ldarg.s 5
    conv.i4
    xor
    ldloc.s 4
    conv.i4
    add
    ldloc.s 6
    conv.i4
    xor
    ldloc.s 7
    conv.i4
    xor
    ldloc.s 8
    ldind.i4
    conv.i8
    conv.i4
    add
    ldloc.s 11
    call int64 Program::M9(valuetype R2)
    conv.i4
    add
    ldloc.s 13
    xor
    ldloc.s 17
    xor
    ldloc.s 23
    conv.i4
    xor
    ldloc.s 25
    conv.i4
    xor
    ldloc.s 24
    ldind.i
    conv.i8
    conv.i4
    add
    ldloc.s 26
    call int64 Program::M20(valuetype [System.Runtime]System.Span`1<native uint>)
    conv.i4
    add
    ldloc.s 33
    conv.i4
    add
    ret
  }

  .method public static native uint[] M19(int32) noinlining nooptimization {
    .maxstack 4
    .locals init (native uint[] V_0, int32 V_1)
    ldarg.0
    ldc.i4.0
    bge.s IL_0006
    ldnull
    ret
  IL_0006:
    ldarg.0
    ldc.i4.s 15
    and
    newarr native uint
    stloc.0
    ldc.i4.0
    stloc.1
  IL_0012:
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    bge.s IL_002b
    ldloc.0
    ldloc.1
    ldloc.1
    ldc.i4.1
    mul
    ldarg.0
    add
    conv.u
    stelem native uint
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0012
  IL_002b:
    ldloc.0
    ret
  }

  .method public static int64 M20(valuetype [System.Runtime]System.Span`1<native uint>) noinlining nooptimization {
    ldarga.s 0
    call instance !0[] valuetype [System.Runtime]System.Span`1<native uint>::ToArray()
    call int64 Program::M21(native uint[])
    ret
  }

  .method public static int64 M21(native uint[]) noinlining nooptimization {
    .maxstack 3
    .locals (int64 V_0, int32 V_1)
    ldarg.0
    brtrue.s IL_000d
    ldc.i8 -1
    ret
  IL_000d:
    ldc.i8 1
    stloc.0
    ldc.i4.0
    stloc.1
  IL_0019:
    ldloc.1
    ldarg.0
    ldlen
    conv.i4
    bge.s IL_0036
    ldarg.0
    ldloc.1
    ldelem.i
    conv.i8
    ldloc.0
    ldc.i8 31
    mul
    add
    stloc.0
    ldloc.1
    ldc.i4.1
    add
    stloc.1
    br.s IL_0019
  IL_0036:
    ldloc.0
    ret
  }

  .method public static void Test(int32, int32, int32, int32, int32, int64, int64) noinlining nooptimization {
    .maxstack 7
    .locals init (valuetype R2 V_0, int32 V_1,
        valuetype [System.Runtime]System.Span`1<valuetype R2> V_2, native uint V_3,
        valuetype [System.Runtime]System.Span`1<valuetype R2> V_4)
    ldarg.0
    call valuetype R2 Program::M2(int32)
    stloc.0
    ldarg.1
    stloc.1
    .try {
      ldloc.0
      ldarg.2
      ldarg.1
      ldloca.s 1
      ldarg.3
      call int32 Program::M0(valuetype R2, int32, int32, int32&, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0027
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0027
    }
  IL_0027:
    ldarg.s 4
    call valuetype R2[] Program::M1(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<valuetype R2>::op_Implicit(!0[])
    stloc.2
    .try {
      ldarg.2
      ldarg.1
      ldloca.s 1
      ldarg.3
      ldloc.2
      call int64 Program::M10(int32, int32, int32&, int32, valuetype [System.Runtime]System.Span`1<valuetype R2>)
      call void [System.Console]System.Console::WriteLine(int64)
      leave.s IL_0052
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0052
    }
  IL_0052:
    ldarg.s 5
    conv.u
    stloc.3
    ldarg.0
    call valuetype R2[] Program::M1(int32)
    call valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<valuetype R2>::op_Implicit(!0[])
    stloc.s 4
    .try {
      ldarg.3
      ldarg.s 6
      ldarg.2
      ldloca.s 3
      ldarg.1
      ldarg.s 5
      ldloc.s 4
      call int32 Program::M14(int32, int64, int32, native uint&, int32, int64, valuetype [System.Runtime]System.Span`1<valuetype R2>)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_0086
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_0086
    }
  IL_0086:
    ldloc.0
    call int64 Program::M9(valuetype R2)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.1
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.2
    call int64 Program::M11(valuetype [System.Runtime]System.Span`1<valuetype R2>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.3
    conv.i8
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldloc.s 4
    call int64 Program::M11(valuetype [System.Runtime]System.Span`1<valuetype R2>)
    ldsfld int64 Program::Checksum
    ldc.i8 31
    mul
    add
    stsfld int64 Program::Checksum
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.8
    ldc.i4.5
    ldc.i4.2
    ldc.i4.6
    ldc.i4.s 12
    ldc.i8 7
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 7
    .zeroinit
    ldc.i4.s 10
    ldc.i4.5
    ldc.i4.1
    ldc.i4.5
    ldc.i4.s 15
    ldc.i8 2
    ldc.i8 4
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 13
    ldc.i4.6
    ldc.i4.4
    ldc.i4.4
    ldc.i4.s 15
    ldc.i8 2
    ldc.i8 7
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 11
    ldc.i4.m1
    ldc.i4.0
    ldc.i4.s 15
    ldc.i4.8
    ldc.i8 0
    ldc.i8 1
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 15
    ldc.i4.6
    ldc.i4.1
    ldc.i4.1
    ldc.i4.8
    ldc.i8 2
    ldc.i8 562949953421312
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.0
    ldc.i4 -909869893
    ldc.i4.m1
    ldc.i4 33554431
    ldc.i4.s 11
    ldc.i8 2147483644
    ldc.i8 3
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 15
    ldc.i4.1
    ldc.i4.5
    ldc.i4.0
    ldc.i4.s 12
    ldc.i8 2
    ldc.i8 17
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 15
    ldc.i4.m1
    ldc.i4.m1
    ldc.i4.5
    ldc.i4.0
    ldc.i8 -9007199254740991
    ldc.i8 2147483649
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 13
    ldc.i4.4
    ldc.i4.s 16
    ldc.i4.m1
    ldc.i4.8
    ldc.i8 145
    ldc.i8 -49
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 14
    ldc.i4.5
    ldc.i4.m1
    ldc.i4.5
    ldc.i4.5
    ldc.i8 3
    ldc.i8 46
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 10
    ldc.i4.0
    ldc.i4.m1
    ldc.i4 -2147483647
    ldc.i4.8
    ldc.i8 6
    ldc.i8 17
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 11
    ldc.i4 -825673632
    ldc.i4.1
    ldc.i4.8
    ldc.i4.s 15
    ldc.i8 4
    ldc.i8 0
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 14
    ldc.i4.6
    ldc.i4.5
    ldc.i4.s 33
    ldc.i4.s 11
    ldc.i8 47
    ldc.i8 5
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 10
    ldc.i4 -2147483647
    ldc.i4.1
    ldc.i4.7
    ldc.i4.m1
    ldc.i8 2
    ldc.i8 -1073741825
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 9
    ldc.i4.s 11
    ldc.i4 214
    ldc.i4.1
    ldc.i4.0
    ldc.i8 2
    ldc.i8 -524289
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 15
    ldc.i4 131073
    ldc.i4.m1
    ldc.i4.4
    ldc.i4.s 11
    ldc.i8 -5786887909370078063
    ldc.i8 2147483645
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 15
    ldc.i4 257
    ldc.i4.7
    ldc.i4.7
    ldc.i4.s 13
    ldc.i8 -1
    ldc.i8 0
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 12
    ldc.i4.s 15
    ldc.i4 1412913261
    ldc.i4.0
    ldc.i4.s 11
    ldc.i8 1
    ldc.i8 16
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 11
    ldc.i4.1
    ldc.i4.2
    ldc.i4.5
    ldc.i4.s 15
    ldc.i8 -17592186044415
    ldc.i8 16
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 15
    ldc.i4.1
    ldc.i4.1
    ldc.i4.4
    ldc.i4.s 10
    ldc.i8 6
    ldc.i8 -9223372036854775808
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.2
    ldc.i4 1551964659
    ldc.i4.5
    ldc.i4.2
    ldc.i4.s 10
    ldc.i8 4294967299
    ldc.i8 0
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 11
    ldc.i4.s -4
    ldc.i4.s 115
    ldc.i4.1
    ldc.i4.s 10
    ldc.i8 -1
    ldc.i8 15
    call void Program::Test(int32, int32, int32, int32, int32, int64, int64)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed R2 extends [System.Runtime]System.ValueType {
  .pack 1
  .size 0
  .field public int32 f0

  .method public specialname rtspecialname instance void .ctor(int32) aggressiveinlining {
    ldarg.0
    ldarg.1
    stfld int32 R2::f0
    ret
  }
}
