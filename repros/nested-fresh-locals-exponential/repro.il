.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0(int32&, int32&, int32, int32&, int32, int32&, int32&, int32, int32[], int32&) {
    .maxstack 2
    .locals init (int32 V_0, int32& V_1, int32 V_2, int32 V_3, int32 V_4, int32 V_5,
        int32 V_6, int32 V_7, int32 V_8, int32 V_9, int32 V_10, int32 V_11,
        int32 V_12, int32 V_13, int32 V_14, int32 V_15, int32 V_16, int32 V_17,
        int32 V_18, int32 V_19, int32 V_20, int32 V_21, int32 V_22, int32 V_23,
        int32 V_24, int32 V_25, int32 V_26, int32 V_27, int32 V_28, int32 V_29,
        int32 V_30, int32 V_31, int32 V_32, int32 V_33, int32 V_34, int32 V_35,
        int32 V_36, int32 V_37, int32 V_38, int32 V_39, int32 V_40, int32 V_41,
        int32 V_42, int32 V_43, int32 V_44, int32 V_45, int32 V_46, int32 V_47,
        int32 V_48, int32 V_49, int32 V_50, int32 V_51, int32 V_52, int32 V_53,
        int32 V_54, int32 V_55, int32 V_56, int32 V_57, int32 V_58, int32 V_59,
        int32 V_60, int32 V_61, int32 V_62, int32 V_63, int32 V_64, int32 V_65,
        int32 V_66, int32 V_67, int32 V_68, int32 V_69, int32 V_70, int32 V_71,
        int32 V_72, int32 V_73, int32 V_74, int32 V_75, int32 V_76, int32 V_77,
        int32 V_78, int32 V_79, int32 V_80, int32 V_81)
    br IL_06ea
  IL_0005:
    ldc.i4.0
    stloc.0
  IL_0007:
    ldc.i4.0
    ldloc.3
    bge.un.s IL_0010
    leave IL_06f1
  IL_0010:
    br IL_06d0
  IL_0015:
    ldc.i4.0
    stloc.s 4
  IL_0018:
    ldc.i4.0
    ldloc.2
    bge.un.s IL_0021
    leave IL_06f1
  IL_0021:
    br IL_06b5
  IL_0026:
    ldc.i4.0
    stloc.s 6
  IL_0029:
    ldc.i4.0
    ldloc.s 5
    bge.un.s IL_0033
    leave IL_06f1
  IL_0033:
    br IL_069a
  IL_0038:
    ldc.i4.0
    stloc.s 8
  IL_003b:
    ldc.i4.0
    ldloc.s 7
    bge.un.s IL_0045
    leave IL_06f1
  IL_0045:
    br IL_067f
  IL_004a:
    ldc.i4.0
    stloc.s 10
  IL_004d:
    ldc.i4.0
    ldloc.s 9
    bge.un.s IL_0057
    leave IL_06f1
  IL_0057:
    br IL_0664
  IL_005c:
    ldc.i4.0
    stloc.s 12
  IL_005f:
    ldc.i4.0
    ldloc.s 11
    bge.un.s IL_0069
    leave IL_06f1
  IL_0069:
    br IL_0649
  IL_006e:
    ldc.i4.0
    stloc.s 14
  IL_0071:
    ldc.i4.0
    ldloc.s 13
    bge.un.s IL_007b
    leave IL_06f1
  IL_007b:
    br IL_062e
  IL_0080:
    ldc.i4.0
    stloc.s 16
  IL_0083:
    ldc.i4.0
    ldloc.s 15
    bge.un.s IL_008d
    leave IL_06f1
  IL_008d:
    br IL_0613
  IL_0092:
    ldc.i4.0
    stloc.s 18
  IL_0095:
    ldc.i4.0
    ldloc.s 17
    bge.un.s IL_009f
    leave IL_06f1
  IL_009f:
    br IL_05f8
  IL_00a4:
    ldc.i4.0
    stloc.s 20
  IL_00a7:
    ldc.i4.0
    ldloc.s 19
    bge.un.s IL_00b1
    leave IL_06f1
  IL_00b1:
    br IL_05dd
  IL_00b6:
    ldc.i4.0
    stloc.s 22
  IL_00b9:
    ldc.i4.0
    ldloc.s 21
    bge.un.s IL_00c3
    leave IL_06f1
  IL_00c3:
    br IL_05c2
  IL_00c8:
    ldc.i4.0
    stloc.s 24
  IL_00cb:
    ldc.i4.0
    ldloc.s 23
    bge.un.s IL_00d5
    leave IL_06f1
  IL_00d5:
    br IL_05a7
  IL_00da:
    ldc.i4.0
    stloc.s 26
  IL_00dd:
    ldc.i4.0
    ldloc.s 25
    bge.un.s IL_00e7
    leave IL_06f1
  IL_00e7:
    br IL_058c
  IL_00ec:
    ldc.i4.0
    stloc.s 28
  IL_00ef:
    ldc.i4.0
    ldloc.s 27
    bge.un.s IL_00f9
    leave IL_06f1
  IL_00f9:
    br IL_0571
  IL_00fe:
    ldc.i4.0
    stloc.s 30
  IL_0101:
    ldc.i4.0
    ldloc.s 29
    bge.un.s IL_010b
    leave IL_06f1
  IL_010b:
    br IL_0556
  IL_0110:
    ldc.i4.0
    stloc.s 32
  IL_0113:
    ldc.i4.0
    ldloc.s 31
    bge.un.s IL_011d
    leave IL_06f1
  IL_011d:
    br IL_053b
  IL_0122:
    ldc.i4.0
    stloc.s 34
  IL_0125:
    ldc.i4.0
    ldloc.s 33
    bge.un.s IL_012f
    leave IL_06f1
  IL_012f:
    br IL_0520
  IL_0134:
    ldc.i4.0
    stloc.s 36
  IL_0137:
    ldc.i4.0
    ldloc.s 35
    bge.un.s IL_0141
    leave IL_06f1
  IL_0141:
    br IL_0505
  IL_0146:
    ldc.i4.0
    stloc.s 38
  IL_0149:
    ldc.i4.0
    ldloc.s 37
    bge.un.s IL_0153
    leave IL_06f1
  IL_0153:
    br IL_04ea
  IL_0158:
    ldc.i4.0
    stloc.s 40
  IL_015b:
    ldc.i4.0
    ldloc.s 39
    bge.un.s IL_0165
    leave IL_06f1
  IL_0165:
    br IL_04cf
  IL_016a:
    ldc.i4.0
    stloc.s 42
  IL_016d:
    ldc.i4.0
    ldloc.s 41
    bge.un.s IL_0177
    leave IL_06f1
  IL_0177:
    br IL_04b4
  IL_017c:
    ldc.i4.0
    stloc.s 44
  IL_017f:
    ldc.i4.0
    ldloc.s 43
    bge.un.s IL_0189
    leave IL_06f1
  IL_0189:
    br IL_0499
  IL_018e:
    ldc.i4.0
    stloc.s 46
  IL_0191:
    ldc.i4.0
    ldloc.s 45
    bge.un.s IL_019b
    leave IL_06f1
  IL_019b:
    br IL_047e
  IL_01a0:
    ldc.i4.0
    stloc.s 48
  IL_01a3:
    ldc.i4.0
    ldloc.s 47
    bge.un.s IL_01ad
    leave IL_06f1
  IL_01ad:
    br IL_0463
  IL_01b2:
    ldc.i4.0
    stloc.s 50
  IL_01b5:
    ldc.i4.0
    ldloc.s 49
    bge.un.s IL_01bf
    leave IL_06f1
  IL_01bf:
    br IL_0448
  IL_01c4:
    ldc.i4.0
    stloc.s 52
  IL_01c7:
    ldc.i4.0
    ldloc.s 51
    bge.un.s IL_01d1
    leave IL_06f1
  IL_01d1:
    br IL_042d
  IL_01d6:
    ldc.i4.0
    stloc.s 54
  IL_01d9:
    ldc.i4.0
    ldloc.s 53
    bge.un.s IL_01e3
    leave IL_06f1
  IL_01e3:
    br IL_0412
  IL_01e8:
    ldc.i4.0
    stloc.s 56
  IL_01eb:
    ldc.i4.0
    ldloc.s 55
    bge.un.s IL_01f5
    leave IL_06f1
  IL_01f5:
    br IL_03f7
  IL_01fa:
    ldc.i4.0
    stloc.s 58
  IL_01fd:
    ldc.i4.0
    ldloc.s 57
    bge.un.s IL_0207
    leave IL_06f1
  IL_0207:
    br IL_03dc
  IL_020c:
    ldc.i4.0
    stloc.s 60
  IL_020f:
    ldc.i4.0
    ldloc.s 59
    bge.un.s IL_0219
    leave IL_06f1
  IL_0219:
    br IL_03c1
  IL_021e:
    ldc.i4.0
    stloc.s 62
  IL_0221:
    ldc.i4.0
    ldloc.s 61
    bge.un.s IL_022b
    leave IL_06f1
  IL_022b:
    br IL_03a6
  IL_0230:
    ldc.i4.0
    stloc.s 64
  IL_0233:
    ldc.i4.0
    ldloc.s 63
    bge.un.s IL_023d
    leave IL_06f1
  IL_023d:
    br IL_038b
  IL_0242:
    ldc.i4.0
    stloc.s 66
  IL_0245:
    ldc.i4.0
    ldloc.s 65
    bge.un.s IL_024f
    leave IL_06f1
  IL_024f:
    br IL_0370
  IL_0254:
    ldc.i4.0
    stloc.s 68
  IL_0257:
    ldc.i4.0
    ldloc.s 67
    bge.un.s IL_0261
    leave IL_06f1
  IL_0261:
    br IL_0355
  IL_0266:
    ldc.i4.0
    stloc.s 70
  IL_0269:
    ldc.i4.0
    ldloc.s 69
    bge.un.s IL_0273
    leave IL_06f1
  IL_0273:
    br IL_033a
  IL_0278:
    ldc.i4.0
    stloc.s 72
  IL_027b:
    ldc.i4.0
    ldloc.s 71
    bge.un.s IL_0285
    leave IL_06f1
  IL_0285:
    br IL_031f
  IL_028a:
    ldc.i4.0
    stloc.s 74
  IL_028d:
    ldc.i4.0
    ldloc.s 73
    bge.un.s IL_0297
    leave IL_06f1
  IL_0297:
    br.s IL_0307
  IL_0299:
    ldc.i4.0
    stloc.s 76
  IL_029c:
    ldc.i4.0
    ldloc.s 75
    bge.un.s IL_02a6
    leave IL_06f1
  IL_02a6:
    br.s IL_02ef
  IL_02a8:
    ldc.i4.0
    stloc.s 78
  IL_02ab:
    ldc.i4.0
    ldloc.s 77
    bge.un.s IL_02b5
    leave IL_06f1
  IL_02b5:
    br.s IL_02d7
  IL_02b7:
    ldc.i4.0
    stloc.s 80
  IL_02ba:
    ldc.i4.0
    ldloc.s 79
    bge.un.s IL_02c4
    leave IL_06f1
  IL_02c4:
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_02d7
  IL_02cd:
    pop
    ldc.i4.0
    endfilter
  IL_02d1:
    pop
    ldc.i4.0
    stloc.s 81
    leave.s IL_02d7
  IL_02d7:
    ldc.i4.0
    ldloc.s 80
    blt.s IL_02b7
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_02ef
  IL_02e5:
    pop
    ldc.i4.0
    endfilter
  IL_02e9:
    pop
    ldc.i4.0
    stloc.s 79
    leave.s IL_02ef
  IL_02ef:
    ldc.i4.0
    ldloc.s 78
    blt.s IL_02a8
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0307
  IL_02fd:
    pop
    ldc.i4.0
    endfilter
  IL_0301:
    pop
    ldc.i4.0
    stloc.s 77
    leave.s IL_0307
  IL_0307:
    ldc.i4.0
    ldloc.s 76
    blt.s IL_0299
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_031f
  IL_0315:
    pop
    ldc.i4.0
    endfilter
  IL_0319:
    pop
    ldc.i4.0
    stloc.s 75
    leave.s IL_031f
  IL_031f:
    ldc.i4.0
    ldloc.s 74
    blt IL_028a
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_033a
  IL_0330:
    pop
    ldc.i4.0
    endfilter
  IL_0334:
    pop
    ldc.i4.0
    stloc.s 73
    leave.s IL_033a
  IL_033a:
    ldc.i4.0
    ldloc.s 72
    blt IL_0278
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0355
  IL_034b:
    pop
    ldc.i4.0
    endfilter
  IL_034f:
    pop
    ldc.i4.0
    stloc.s 71
    leave.s IL_0355
  IL_0355:
    ldc.i4.0
    ldloc.s 70
    blt IL_0266
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0370
  IL_0366:
    pop
    ldc.i4.0
    endfilter
  IL_036a:
    pop
    ldc.i4.0
    stloc.s 69
    leave.s IL_0370
  IL_0370:
    ldc.i4.0
    ldloc.s 68
    blt IL_0254
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_038b
  IL_0381:
    pop
    ldc.i4.0
    endfilter
  IL_0385:
    pop
    ldc.i4.0
    stloc.s 67
    leave.s IL_038b
  IL_038b:
    ldc.i4.0
    ldloc.s 66
    blt IL_0242
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_03a6
  IL_039c:
    pop
    ldc.i4.0
    endfilter
  IL_03a0:
    pop
    ldc.i4.0
    stloc.s 65
    leave.s IL_03a6
  IL_03a6:
    ldc.i4.0
    ldloc.s 64
    blt IL_0230
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_03c1
  IL_03b7:
    pop
    ldc.i4.0
    endfilter
  IL_03bb:
    pop
    ldc.i4.0
    stloc.s 63
    leave.s IL_03c1
  IL_03c1:
    ldc.i4.0
    ldloc.s 62
    blt IL_021e
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_03dc
  IL_03d2:
    pop
    ldc.i4.0
    endfilter
  IL_03d6:
    pop
    ldc.i4.0
    stloc.s 61
    leave.s IL_03dc
  IL_03dc:
    ldc.i4.0
    ldloc.s 60
    blt IL_020c
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_03f7
  IL_03ed:
    pop
    ldc.i4.0
    endfilter
  IL_03f1:
    pop
    ldc.i4.0
    stloc.s 59
    leave.s IL_03f7
  IL_03f7:
    ldc.i4.0
    ldloc.s 58
    blt IL_01fa
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0412
  IL_0408:
    pop
    ldc.i4.0
    endfilter
  IL_040c:
    pop
    ldc.i4.0
    stloc.s 57
    leave.s IL_0412
  IL_0412:
    ldc.i4.0
    ldloc.s 56
    blt IL_01e8
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_042d
  IL_0423:
    pop
    ldc.i4.0
    endfilter
  IL_0427:
    pop
    ldc.i4.0
    stloc.s 55
    leave.s IL_042d
  IL_042d:
    ldc.i4.0
    ldloc.s 54
    blt IL_01d6
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0448
  IL_043e:
    pop
    ldc.i4.0
    endfilter
  IL_0442:
    pop
    ldc.i4.0
    stloc.s 53
    leave.s IL_0448
  IL_0448:
    ldc.i4.0
    ldloc.s 52
    blt IL_01c4
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0463
  IL_0459:
    pop
    ldc.i4.0
    endfilter
  IL_045d:
    pop
    ldc.i4.0
    stloc.s 51
    leave.s IL_0463
  IL_0463:
    ldc.i4.0
    ldloc.s 50
    blt IL_01b2
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_047e
  IL_0474:
    pop
    ldc.i4.0
    endfilter
  IL_0478:
    pop
    ldc.i4.0
    stloc.s 49
    leave.s IL_047e
  IL_047e:
    ldc.i4.0
    ldloc.s 48
    blt IL_01a0
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0499
  IL_048f:
    pop
    ldc.i4.0
    endfilter
  IL_0493:
    pop
    ldc.i4.0
    stloc.s 47
    leave.s IL_0499
  IL_0499:
    ldc.i4.0
    ldloc.s 46
    blt IL_018e
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_04b4
  IL_04aa:
    pop
    ldc.i4.0
    endfilter
  IL_04ae:
    pop
    ldc.i4.0
    stloc.s 45
    leave.s IL_04b4
  IL_04b4:
    ldc.i4.0
    ldloc.s 44
    blt IL_017c
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_04cf
  IL_04c5:
    pop
    ldc.i4.0
    endfilter
  IL_04c9:
    pop
    ldc.i4.0
    stloc.s 43
    leave.s IL_04cf
  IL_04cf:
    ldc.i4.0
    ldloc.s 42
    blt IL_016a
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_04ea
  IL_04e0:
    pop
    ldc.i4.0
    endfilter
  IL_04e4:
    pop
    ldc.i4.0
    stloc.s 41
    leave.s IL_04ea
  IL_04ea:
    ldc.i4.0
    ldloc.s 40
    blt IL_0158
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0505
  IL_04fb:
    pop
    ldc.i4.0
    endfilter
  IL_04ff:
    pop
    ldc.i4.0
    stloc.s 39
    leave.s IL_0505
  IL_0505:
    ldc.i4.0
    ldloc.s 38
    blt IL_0146
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0520
  IL_0516:
    pop
    ldc.i4.0
    endfilter
  IL_051a:
    pop
    ldc.i4.0
    stloc.s 37
    leave.s IL_0520
  IL_0520:
    ldc.i4.0
    ldloc.s 36
    blt IL_0134
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_053b
  IL_0531:
    pop
    ldc.i4.0
    endfilter
  IL_0535:
    pop
    ldc.i4.0
    stloc.s 35
    leave.s IL_053b
  IL_053b:
    ldc.i4.0
    ldloc.s 34
    blt IL_0122
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0556
  IL_054c:
    pop
    ldc.i4.0
    endfilter
  IL_0550:
    pop
    ldc.i4.0
    stloc.s 33
    leave.s IL_0556
  IL_0556:
    ldc.i4.0
    ldloc.s 32
    blt IL_0110
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0571
  IL_0567:
    pop
    ldc.i4.0
    endfilter
  IL_056b:
    pop
    ldc.i4.0
    stloc.s 31
    leave.s IL_0571
  IL_0571:
    ldc.i4.0
    ldloc.s 30
    blt IL_00fe
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_058c
  IL_0582:
    pop
    ldc.i4.0
    endfilter
  IL_0586:
    pop
    ldc.i4.0
    stloc.s 29
    leave.s IL_058c
  IL_058c:
    ldc.i4.0
    ldloc.s 28
    blt IL_00ec
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_05a7
  IL_059d:
    pop
    ldc.i4.0
    endfilter
  IL_05a1:
    pop
    ldc.i4.0
    stloc.s 27
    leave.s IL_05a7
  IL_05a7:
    ldc.i4.0
    ldloc.s 26
    blt IL_00da
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_05c2
  IL_05b8:
    pop
    ldc.i4.0
    endfilter
  IL_05bc:
    pop
    ldc.i4.0
    stloc.s 25
    leave.s IL_05c2
  IL_05c2:
    ldc.i4.0
    ldloc.s 24
    blt IL_00c8
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_05dd
  IL_05d3:
    pop
    ldc.i4.0
    endfilter
  IL_05d7:
    pop
    ldc.i4.0
    stloc.s 23
    leave.s IL_05dd
  IL_05dd:
    ldc.i4.0
    ldloc.s 22
    blt IL_00b6
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_05f8
  IL_05ee:
    pop
    ldc.i4.0
    endfilter
  IL_05f2:
    pop
    ldc.i4.0
    stloc.s 21
    leave.s IL_05f8
  IL_05f8:
    ldc.i4.0
    ldloc.s 20
    blt IL_00a4
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0613
  IL_0609:
    pop
    ldc.i4.0
    endfilter
  IL_060d:
    pop
    ldc.i4.0
    stloc.s 19
    leave.s IL_0613
  IL_0613:
    ldc.i4.0
    ldloc.s 18
    blt IL_0092
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_062e
  IL_0624:
    pop
    ldc.i4.0
    endfilter
  IL_0628:
    pop
    ldc.i4.0
    stloc.s 17
    leave.s IL_062e
  IL_062e:
    ldc.i4.0
    ldloc.s 16
    blt IL_0080
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0649
  IL_063f:
    pop
    ldc.i4.0
    endfilter
  IL_0643:
    pop
    ldc.i4.0
    stloc.s 15
    leave.s IL_0649
  IL_0649:
    ldc.i4.0
    ldloc.s 14
    blt IL_006e
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_0664
  IL_065a:
    pop
    ldc.i4.0
    endfilter
  IL_065e:
    pop
    ldc.i4.0
    stloc.s 13
    leave.s IL_0664
  IL_0664:
    ldc.i4.0
    ldloc.s 12
    blt IL_005c
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_067f
  IL_0675:
    pop
    ldc.i4.0
    endfilter
  IL_0679:
    pop
    ldc.i4.0
    stloc.s 11
    leave.s IL_067f
  IL_067f:
    ldc.i4.0
    ldloc.s 10
    blt IL_004a
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_069a
  IL_0690:
    pop
    ldc.i4.0
    endfilter
  IL_0694:
    pop
    ldc.i4.0
    stloc.s 9
    leave.s IL_069a
  IL_069a:
    ldc.i4.0
    ldloc.s 8
    blt IL_0038
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_06b5
  IL_06ab:
    pop
    ldc.i4.0
    endfilter
  IL_06af:
    pop
    ldc.i4.0
    stloc.s 7
    leave.s IL_06b5
  IL_06b5:
    ldc.i4.0
    ldloc.s 6
    blt IL_0026
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_06d0
  IL_06c6:
    pop
    ldc.i4.0
    endfilter
  IL_06ca:
    pop
    ldc.i4.0
    stloc.s 5
    leave.s IL_06d0
  IL_06d0:
    ldc.i4.0
    ldloc.s 4
    blt IL_0015
    ldloc.1
    ldc.i4.0
    stobj int32
    leave.s IL_06ea
  IL_06e1:
    pop
    ldc.i4.0
    endfilter
  IL_06e5:
    pop
    ldc.i4.0
    stloc.2
    leave.s IL_06ea
  IL_06ea:
    ldc.i4.0
    ldloc.0
    blt IL_0005
  IL_06f1:
    ldarg.s 5
    ldloc.2
    stobj int32
    ret
    .try IL_02ba to IL_02cd filter IL_02cd handler IL_02d1 to IL_02d7
    .try IL_02ab to IL_02e5 filter IL_02e5 handler IL_02e9 to IL_02ef
    .try IL_029c to IL_02fd filter IL_02fd handler IL_0301 to IL_0307
    .try IL_028d to IL_0315 filter IL_0315 handler IL_0319 to IL_031f
    .try IL_027b to IL_0330 filter IL_0330 handler IL_0334 to IL_033a
    .try IL_0269 to IL_034b filter IL_034b handler IL_034f to IL_0355
    .try IL_0257 to IL_0366 filter IL_0366 handler IL_036a to IL_0370
    .try IL_0245 to IL_0381 filter IL_0381 handler IL_0385 to IL_038b
    .try IL_0233 to IL_039c filter IL_039c handler IL_03a0 to IL_03a6
    .try IL_0221 to IL_03b7 filter IL_03b7 handler IL_03bb to IL_03c1
    .try IL_020f to IL_03d2 filter IL_03d2 handler IL_03d6 to IL_03dc
    .try IL_01fd to IL_03ed filter IL_03ed handler IL_03f1 to IL_03f7
    .try IL_01eb to IL_0408 filter IL_0408 handler IL_040c to IL_0412
    .try IL_01d9 to IL_0423 filter IL_0423 handler IL_0427 to IL_042d
    .try IL_01c7 to IL_043e filter IL_043e handler IL_0442 to IL_0448
    .try IL_01b5 to IL_0459 filter IL_0459 handler IL_045d to IL_0463
    .try IL_01a3 to IL_0474 filter IL_0474 handler IL_0478 to IL_047e
    .try IL_0191 to IL_048f filter IL_048f handler IL_0493 to IL_0499
    .try IL_017f to IL_04aa filter IL_04aa handler IL_04ae to IL_04b4
    .try IL_016d to IL_04c5 filter IL_04c5 handler IL_04c9 to IL_04cf
    .try IL_015b to IL_04e0 filter IL_04e0 handler IL_04e4 to IL_04ea
    .try IL_0149 to IL_04fb filter IL_04fb handler IL_04ff to IL_0505
    .try IL_0137 to IL_0516 filter IL_0516 handler IL_051a to IL_0520
    .try IL_0125 to IL_0531 filter IL_0531 handler IL_0535 to IL_053b
    .try IL_0113 to IL_054c filter IL_054c handler IL_0550 to IL_0556
    .try IL_0101 to IL_0567 filter IL_0567 handler IL_056b to IL_0571
    .try IL_00ef to IL_0582 filter IL_0582 handler IL_0586 to IL_058c
    .try IL_00dd to IL_059d filter IL_059d handler IL_05a1 to IL_05a7
    .try IL_00cb to IL_05b8 filter IL_05b8 handler IL_05bc to IL_05c2
    .try IL_00b9 to IL_05d3 filter IL_05d3 handler IL_05d7 to IL_05dd
    .try IL_00a7 to IL_05ee filter IL_05ee handler IL_05f2 to IL_05f8
    .try IL_0095 to IL_0609 filter IL_0609 handler IL_060d to IL_0613
    .try IL_0083 to IL_0624 filter IL_0624 handler IL_0628 to IL_062e
    .try IL_0071 to IL_063f filter IL_063f handler IL_0643 to IL_0649
    .try IL_005f to IL_065a filter IL_065a handler IL_065e to IL_0664
    .try IL_004d to IL_0675 filter IL_0675 handler IL_0679 to IL_067f
    .try IL_003b to IL_0690 filter IL_0690 handler IL_0694 to IL_069a
    .try IL_0029 to IL_06ab filter IL_06ab handler IL_06af to IL_06b5
    .try IL_0018 to IL_06c6 filter IL_06c6 handler IL_06ca to IL_06d0
    .try IL_0007 to IL_06e1 filter IL_06e1 handler IL_06e5 to IL_06ea
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M0(int32&, int32&, int32, int32&, int32, int32&, int32&, int32, int32[], int32&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
