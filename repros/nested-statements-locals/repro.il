.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int64 M0() noinlining nooptimization {
    ldc.i8 0
    ret
  }

  .method public static void M1(uint8[], valuetype R3, int64&, int32[], int32&) {
    .maxstack 2
    .locals init (int64 V_0, int32 V_1, int64 V_2, int32 V_3, int64 V_4, int32 V_5,
        int64 V_6, int32 V_7, int64 V_8, int32 V_9, int64 V_10, int32 V_11,
        int64 V_12, int32 V_13, int64 V_14, int32 V_15, int64 V_16, int32 V_17,
        int64 V_18, int32 V_19, int64 V_20, int32 V_21, int64 V_22, int32 V_23,
        int64 V_24, int32 V_25, int64 V_26, int32 V_27, int64 V_28, int32 V_29,
        int64 V_30, int32 V_31, int64 V_32, int32 V_33, int64 V_34, int32 V_35,
        int64 V_36, int32 V_37, int64 V_38, int32 V_39, int64 V_40, int32 V_41,
        int64 V_42, int32 V_43, int64 V_44, int32 V_45, int64 V_46, int32 V_47,
        int64 V_48, int32 V_49, int64 V_50, int32 V_51, int64 V_52, int32 V_53,
        int64 V_54, int32 V_55, int64 V_56, int32 V_57, int64 V_58, int32 V_59,
        int64 V_60, int32 V_61, int64 V_62, int32 V_63, int64 V_64, int32 V_65,
        int64 V_66, int32 V_67, int64 V_68, int32 V_69, int64 V_70, int32 V_71,
        int64 V_72, int32 V_73, int64 V_74, int32 V_75, int64 V_76, int32 V_77,
        int64 V_78, int32 V_79, int64 V_80, int32 V_81, int64 V_82, int32 V_83,
        int64 V_84, int32 V_85, int64 V_86, int32 V_87, int64 V_88, int32 V_89,
        int64 V_90, int32 V_91, int64 V_92, int32 V_93)
    ldc.i4.0
    pop
    br IL_093e
  IL_0007:
    ldc.i4.0
    conv.i8
    stloc.0
  IL_000a:
    ldc.i4.0
    pop
    br IL_0919
  IL_0011:
    ldc.i4.0
    conv.i8
    stloc.2
  IL_0014:
    ldc.i4.0
    pop
    br IL_08f2
  IL_001b:
    ldc.i4.0
    conv.i8
    stloc.s 4
  IL_001f:
    ldc.i4.0
    pop
    br IL_08ca
  IL_0026:
    ldc.i4.0
    conv.i8
    stloc.s 6
  IL_002a:
    ldc.i4.0
    pop
    br IL_08a2
  IL_0031:
    ldc.i4.0
    conv.i8
    stloc.s 8
  IL_0035:
    ldc.i4.0
    pop
    br IL_087a
  IL_003c:
    ldc.i4.0
    conv.i8
    stloc.s 10
  IL_0040:
    ldc.i4.0
    pop
    br IL_0852
  IL_0047:
    ldc.i4.0
    conv.i8
    stloc.s 12
  IL_004b:
    ldc.i4.0
    pop
    br IL_082a
  IL_0052:
    ldc.i4.0
    conv.i8
    stloc.s 14
  IL_0056:
    ldc.i4.0
    pop
    br IL_0802
  IL_005d:
    ldc.i4.0
    conv.i8
    stloc.s 16
  IL_0061:
    ldc.i4.0
    pop
    br IL_07da
  IL_0068:
    ldc.i4.0
    conv.i8
    stloc.s 18
  IL_006c:
    ldc.i4.0
    pop
    br IL_07b2
  IL_0073:
    ldc.i4.0
    conv.i8
    stloc.s 20
  IL_0077:
    ldc.i4.0
    pop
    br IL_078a
  IL_007e:
    ldc.i4.0
    conv.i8
    stloc.s 22
  IL_0082:
    ldc.i4.0
    pop
    br IL_0762
  IL_0089:
    ldc.i4.0
    conv.i8
    stloc.s 24
  IL_008d:
    ldc.i4.0
    pop
    br IL_073a
  IL_0094:
    ldc.i4.0
    conv.i8
    stloc.s 26
  IL_0098:
    ldc.i4.0
    pop
    br IL_0712
  IL_009f:
    ldc.i4.0
    conv.i8
    stloc.s 28
  IL_00a3:
    ldc.i4.0
    pop
    br IL_06ea
  IL_00aa:
    ldc.i4.0
    conv.i8
    stloc.s 30
  IL_00ae:
    ldc.i4.0
    pop
    br IL_06c2
  IL_00b5:
    ldc.i4.0
    conv.i8
    stloc.s 32
  IL_00b9:
    ldc.i4.0
    pop
    br IL_069a
  IL_00c0:
    ldc.i4.0
    conv.i8
    stloc.s 34
  IL_00c4:
    ldc.i4.0
    pop
    br IL_0672
  IL_00cb:
    ldc.i4.0
    conv.i8
    stloc.s 36
  IL_00cf:
    ldc.i4.0
    pop
    br IL_064a
  IL_00d6:
    ldc.i4.0
    conv.i8
    stloc.s 38
  IL_00da:
    ldc.i4.0
    pop
    br IL_0622
  IL_00e1:
    ldc.i4.0
    conv.i8
    stloc.s 40
  IL_00e5:
    ldc.i4.0
    pop
    br IL_05fa
  IL_00ec:
    ldc.i4.0
    conv.i8
    stloc.s 42
  IL_00f0:
    ldc.i4.0
    pop
    br IL_05d2
  IL_00f7:
    ldc.i4.0
    conv.i8
    stloc.s 44
  IL_00fb:
    ldc.i4.0
    pop
    br IL_05aa
  IL_0102:
    ldc.i4.0
    conv.i8
    stloc.s 46
  IL_0106:
    ldc.i4.0
    pop
    br IL_0582
  IL_010d:
    ldc.i4.0
    conv.i8
    stloc.s 48
  IL_0111:
    ldc.i4.0
    pop
    br IL_055a
  IL_0118:
    ldc.i4.0
    conv.i8
    stloc.s 50
  IL_011c:
    ldc.i4.0
    pop
    br IL_0532
  IL_0123:
    ldc.i4.0
    conv.i8
    stloc.s 52
  IL_0127:
    ldc.i4.0
    pop
    br IL_050a
  IL_012e:
    ldc.i4.0
    conv.i8
    stloc.s 54
  IL_0132:
    ldc.i4.0
    pop
    br IL_04e2
  IL_0139:
    ldc.i4.0
    conv.i8
    stloc.s 56
  IL_013d:
    ldc.i4.0
    pop
    br IL_04ba
  IL_0144:
    ldc.i4.0
    conv.i8
    stloc.s 58
  IL_0148:
    ldc.i4.0
    pop
    br IL_0492
  IL_014f:
    ldc.i4.0
    conv.i8
    stloc.s 60
  IL_0153:
    ldc.i4.0
    pop
    br IL_046a
  IL_015a:
    ldc.i4.0
    conv.i8
    stloc.s 62
  IL_015e:
    ldc.i4.0
    pop
    br IL_0442
  IL_0165:
    ldc.i4.0
    conv.i8
    stloc.s 64
  IL_0169:
    ldc.i4.0
    pop
    br IL_041a
  IL_0170:
    ldc.i4.0
    conv.i8
    stloc.s 66
  IL_0174:
    ldc.i4.0
    pop
    br IL_03f2
  IL_017b:
    ldc.i4.0
    conv.i8
    stloc.s 68
  IL_017f:
    ldc.i4.0
    pop
    br IL_03ca
  IL_0186:
    ldc.i4.0
    conv.i8
    stloc.s 70
  IL_018a:
    ldc.i4.0
    pop
    br IL_03a2
  IL_0191:
    ldc.i4.0
    conv.i8
    stloc.s 72
  IL_0195:
    ldc.i4.0
    pop
    br IL_037a
  IL_019c:
    ldc.i4.0
    conv.i8
    stloc.s 74
  IL_01a0:
    ldc.i4.0
    pop
    br IL_0352
  IL_01a7:
    ldc.i4.0
    conv.i8
    stloc.s 76
  IL_01ab:
    ldc.i4.0
    pop
    br IL_032a
  IL_01b2:
    ldc.i4.0
    conv.i8
    stloc.s 78
  IL_01b6:
    ldc.i4.0
    pop
    br IL_0302
  IL_01bd:
    ldc.i4.0
    conv.i8
    stloc.s 80
  IL_01c1:
    ldc.i4.0
    pop
    br IL_02da
  IL_01c8:
    ldc.i4.0
    conv.i8
    stloc.s 82
  IL_01cc:
    ldc.i4.0
    pop
    br IL_02b2
  IL_01d3:
    ldc.i4.0
    conv.i8
    stloc.s 84
  IL_01d7:
    ldc.i4.0
    pop
    br IL_028a
  IL_01de:
    ldc.i4.0
    conv.i8
    stloc.s 86
  IL_01e2:
    ldc.i4.0
    pop
    br.s IL_0262
  IL_01e6:
    ldc.i4.0
    conv.i8
    stloc.s 88
  IL_01ea:
    ldc.i4.0
    pop
    br.s IL_023d
  IL_01ee:
    ldc.i4.0
    conv.i8
    stloc.s 90
  IL_01f2:
    ldc.i4.0
    pop
    br.s IL_0218
  IL_01f6:
    ldc.i4.0
    conv.i8
    stloc.s 92
  IL_01fa:
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0213
  IL_0206:
    pop
    ldc.i8 0
    pop
    leave.s IL_0213
  IL_0213:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 93
  IL_0218:
    ldloc.s 93
    ldloc.s 92
    conv.i4
    blt.s IL_01f6
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0238
  IL_022b:
    pop
    ldc.i8 0
    pop
    leave.s IL_0238
  IL_0238:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 91
  IL_023d:
    ldloc.s 91
    ldloc.s 90
    conv.i4
    blt.s IL_01ee
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_025d
  IL_0250:
    pop
    ldc.i8 0
    pop
    leave.s IL_025d
  IL_025d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 89
  IL_0262:
    ldloc.s 89
    ldloc.s 88
    conv.i4
    blt IL_01e6
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0285
  IL_0278:
    pop
    ldc.i8 0
    pop
    leave.s IL_0285
  IL_0285:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 87
  IL_028a:
    ldloc.s 87
    ldloc.s 86
    conv.i4
    blt IL_01de
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_02ad
  IL_02a0:
    pop
    ldc.i8 0
    pop
    leave.s IL_02ad
  IL_02ad:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 85
  IL_02b2:
    ldloc.s 85
    ldloc.s 84
    conv.i4
    blt IL_01d3
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_02d5
  IL_02c8:
    pop
    ldc.i8 0
    pop
    leave.s IL_02d5
  IL_02d5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 83
  IL_02da:
    ldloc.s 83
    ldloc.s 82
    conv.i4
    blt IL_01c8
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_02fd
  IL_02f0:
    pop
    ldc.i8 0
    pop
    leave.s IL_02fd
  IL_02fd:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 81
  IL_0302:
    ldloc.s 81
    ldloc.s 80
    conv.i4
    blt IL_01bd
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0325
  IL_0318:
    pop
    ldc.i8 0
    pop
    leave.s IL_0325
  IL_0325:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 79
  IL_032a:
    ldloc.s 79
    ldloc.s 78
    conv.i4
    blt IL_01b2
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_034d
  IL_0340:
    pop
    ldc.i8 0
    pop
    leave.s IL_034d
  IL_034d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 77
  IL_0352:
    ldloc.s 77
    ldloc.s 76
    conv.i4
    blt IL_01a7
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0375
  IL_0368:
    pop
    ldc.i8 0
    pop
    leave.s IL_0375
  IL_0375:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 75
  IL_037a:
    ldloc.s 75
    ldloc.s 74
    conv.i4
    blt IL_019c
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_039d
  IL_0390:
    pop
    ldc.i8 0
    pop
    leave.s IL_039d
  IL_039d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 73
  IL_03a2:
    ldloc.s 73
    ldloc.s 72
    conv.i4
    blt IL_0191
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_03c5
  IL_03b8:
    pop
    ldc.i8 0
    pop
    leave.s IL_03c5
  IL_03c5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 71
  IL_03ca:
    ldloc.s 71
    ldloc.s 70
    conv.i4
    blt IL_0186
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_03ed
  IL_03e0:
    pop
    ldc.i8 0
    pop
    leave.s IL_03ed
  IL_03ed:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 69
  IL_03f2:
    ldloc.s 69
    ldloc.s 68
    conv.i4
    blt IL_017b
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0415
  IL_0408:
    pop
    ldc.i8 0
    pop
    leave.s IL_0415
  IL_0415:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 67
  IL_041a:
    ldloc.s 67
    ldloc.s 66
    conv.i4
    blt IL_0170
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_043d
  IL_0430:
    pop
    ldc.i8 0
    pop
    leave.s IL_043d
  IL_043d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 65
  IL_0442:
    ldloc.s 65
    ldloc.s 64
    conv.i4
    blt IL_0165
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0465
  IL_0458:
    pop
    ldc.i8 0
    pop
    leave.s IL_0465
  IL_0465:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 63
  IL_046a:
    ldloc.s 63
    ldloc.s 62
    conv.i4
    blt IL_015a
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_048d
  IL_0480:
    pop
    ldc.i8 0
    pop
    leave.s IL_048d
  IL_048d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 61
  IL_0492:
    ldloc.s 61
    ldloc.s 60
    conv.i4
    blt IL_014f
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_04b5
  IL_04a8:
    pop
    ldc.i8 0
    pop
    leave.s IL_04b5
  IL_04b5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 59
  IL_04ba:
    ldloc.s 59
    ldloc.s 58
    conv.i4
    blt IL_0144
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_04dd
  IL_04d0:
    pop
    ldc.i8 0
    pop
    leave.s IL_04dd
  IL_04dd:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 57
  IL_04e2:
    ldloc.s 57
    ldloc.s 56
    conv.i4
    blt IL_0139
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0505
  IL_04f8:
    pop
    ldc.i8 0
    pop
    leave.s IL_0505
  IL_0505:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 55
  IL_050a:
    ldloc.s 55
    ldloc.s 54
    conv.i4
    blt IL_012e
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_052d
  IL_0520:
    pop
    ldc.i8 0
    pop
    leave.s IL_052d
  IL_052d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 53
  IL_0532:
    ldloc.s 53
    ldloc.s 52
    conv.i4
    blt IL_0123
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0555
  IL_0548:
    pop
    ldc.i8 0
    pop
    leave.s IL_0555
  IL_0555:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 51
  IL_055a:
    ldloc.s 51
    ldloc.s 50
    conv.i4
    blt IL_0118
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_057d
  IL_0570:
    pop
    ldc.i8 0
    pop
    leave.s IL_057d
  IL_057d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 49
  IL_0582:
    ldloc.s 49
    ldloc.s 48
    conv.i4
    blt IL_010d
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_05a5
  IL_0598:
    pop
    ldc.i8 0
    pop
    leave.s IL_05a5
  IL_05a5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 47
  IL_05aa:
    ldloc.s 47
    ldloc.s 46
    conv.i4
    blt IL_0102
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_05cd
  IL_05c0:
    pop
    ldc.i8 0
    pop
    leave.s IL_05cd
  IL_05cd:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 45
  IL_05d2:
    ldloc.s 45
    ldloc.s 44
    conv.i4
    blt IL_00f7
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_05f5
  IL_05e8:
    pop
    ldc.i8 0
    pop
    leave.s IL_05f5
  IL_05f5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 43
  IL_05fa:
    ldloc.s 43
    ldloc.s 42
    conv.i4
    blt IL_00ec
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_061d
  IL_0610:
    pop
    ldc.i8 0
    pop
    leave.s IL_061d
  IL_061d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 41
  IL_0622:
    ldloc.s 41
    ldloc.s 40
    conv.i4
    blt IL_00e1
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0645
  IL_0638:
    pop
    ldc.i8 0
    pop
    leave.s IL_0645
  IL_0645:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 39
  IL_064a:
    ldloc.s 39
    ldloc.s 38
    conv.i4
    blt IL_00d6
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_066d
  IL_0660:
    pop
    ldc.i8 0
    pop
    leave.s IL_066d
  IL_066d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 37
  IL_0672:
    ldloc.s 37
    ldloc.s 36
    conv.i4
    blt IL_00cb
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0695
  IL_0688:
    pop
    ldc.i8 0
    pop
    leave.s IL_0695
  IL_0695:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 35
  IL_069a:
    ldloc.s 35
    ldloc.s 34
    conv.i4
    blt IL_00c0
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_06bd
  IL_06b0:
    pop
    ldc.i8 0
    pop
    leave.s IL_06bd
  IL_06bd:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 33
  IL_06c2:
    ldloc.s 33
    ldloc.s 32
    conv.i4
    blt IL_00b5
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_06e5
  IL_06d8:
    pop
    ldc.i8 0
    pop
    leave.s IL_06e5
  IL_06e5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 31
  IL_06ea:
    ldloc.s 31
    ldloc.s 30
    conv.i4
    blt IL_00aa
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_070d
  IL_0700:
    pop
    ldc.i8 0
    pop
    leave.s IL_070d
  IL_070d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 29
  IL_0712:
    ldloc.s 29
    ldloc.s 28
    conv.i4
    blt IL_009f
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0735
  IL_0728:
    pop
    ldc.i8 0
    pop
    leave.s IL_0735
  IL_0735:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 27
  IL_073a:
    ldloc.s 27
    ldloc.s 26
    conv.i4
    blt IL_0094
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_075d
  IL_0750:
    pop
    ldc.i8 0
    pop
    leave.s IL_075d
  IL_075d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 25
  IL_0762:
    ldloc.s 25
    ldloc.s 24
    conv.i4
    blt IL_0089
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0785
  IL_0778:
    pop
    ldc.i8 0
    pop
    leave.s IL_0785
  IL_0785:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 23
  IL_078a:
    ldloc.s 23
    ldloc.s 22
    conv.i4
    blt IL_007e
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_07ad
  IL_07a0:
    pop
    ldc.i8 0
    pop
    leave.s IL_07ad
  IL_07ad:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 21
  IL_07b2:
    ldloc.s 21
    ldloc.s 20
    conv.i4
    blt IL_0073
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_07d5
  IL_07c8:
    pop
    ldc.i8 0
    pop
    leave.s IL_07d5
  IL_07d5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 19
  IL_07da:
    ldloc.s 19
    ldloc.s 18
    conv.i4
    blt IL_0068
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_07fd
  IL_07f0:
    pop
    ldc.i8 0
    pop
    leave.s IL_07fd
  IL_07fd:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 17
  IL_0802:
    ldloc.s 17
    ldloc.s 16
    conv.i4
    blt IL_005d
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0825
  IL_0818:
    pop
    ldc.i8 0
    pop
    leave.s IL_0825
  IL_0825:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 15
  IL_082a:
    ldloc.s 15
    ldloc.s 14
    conv.i4
    blt IL_0052
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_084d
  IL_0840:
    pop
    ldc.i8 0
    pop
    leave.s IL_084d
  IL_084d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 13
  IL_0852:
    ldloc.s 13
    ldloc.s 12
    conv.i4
    blt IL_0047
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0875
  IL_0868:
    pop
    ldc.i8 0
    pop
    leave.s IL_0875
  IL_0875:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 11
  IL_087a:
    ldloc.s 11
    ldloc.s 10
    conv.i4
    blt IL_003c
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_089d
  IL_0890:
    pop
    ldc.i8 0
    pop
    leave.s IL_089d
  IL_089d:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 9
  IL_08a2:
    ldloc.s 9
    ldloc.s 8
    conv.i4
    blt IL_0031
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_08c5
  IL_08b8:
    pop
    ldc.i8 0
    pop
    leave.s IL_08c5
  IL_08c5:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 7
  IL_08ca:
    ldloc.s 7
    ldloc.s 6
    conv.i4
    blt IL_0026
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_08ed
  IL_08e0:
    pop
    ldc.i8 0
    pop
    leave.s IL_08ed
  IL_08ed:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.s 5
  IL_08f2:
    ldloc.s 5
    ldloc.s 4
    conv.i4
    blt IL_001b
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_0915
  IL_0908:
    pop
    ldc.i8 0
    pop
    leave.s IL_0915
  IL_0915:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.3
  IL_0919:
    ldloc.3
    ldloc.2
    conv.i4
    blt IL_0011
    call int64 Program::M0()
    stsfld int64 Program::Checksum
    leave.s IL_093a
  IL_092d:
    pop
    ldc.i8 0
    pop
    leave.s IL_093a
  IL_093a:
    ldc.i4.0
    ldc.i4.1
    add
    stloc.1
  IL_093e:
    ldloc.1
    ldloc.0
    conv.i4
    blt IL_0007
    ret
    .try IL_01fa to IL_0206 catch [System.Runtime]System.Object handler IL_0206 to IL_0213
    .try IL_01f2 to IL_022b catch [System.Runtime]System.Object handler IL_022b to IL_0238
    .try IL_01ea to IL_0250 catch [System.Runtime]System.Object handler IL_0250 to IL_025d
    .try IL_01e2 to IL_0278 catch [System.Runtime]System.Object handler IL_0278 to IL_0285
    .try IL_01d7 to IL_02a0 catch [System.Runtime]System.Object handler IL_02a0 to IL_02ad
    .try IL_01cc to IL_02c8 catch [System.Runtime]System.Object handler IL_02c8 to IL_02d5
    .try IL_01c1 to IL_02f0 catch [System.Runtime]System.Object handler IL_02f0 to IL_02fd
    .try IL_01b6 to IL_0318 catch [System.Runtime]System.Object handler IL_0318 to IL_0325
    .try IL_01ab to IL_0340 catch [System.Runtime]System.Object handler IL_0340 to IL_034d
    .try IL_01a0 to IL_0368 catch [System.Runtime]System.Object handler IL_0368 to IL_0375
    .try IL_0195 to IL_0390 catch [System.Runtime]System.Object handler IL_0390 to IL_039d
    .try IL_018a to IL_03b8 catch [System.Runtime]System.Object handler IL_03b8 to IL_03c5
    .try IL_017f to IL_03e0 catch [System.Runtime]System.Object handler IL_03e0 to IL_03ed
    .try IL_0174 to IL_0408 catch [System.Runtime]System.Object handler IL_0408 to IL_0415
    .try IL_0169 to IL_0430 catch [System.Runtime]System.Object handler IL_0430 to IL_043d
    .try IL_015e to IL_0458 catch [System.Runtime]System.Object handler IL_0458 to IL_0465
    .try IL_0153 to IL_0480 catch [System.Runtime]System.Object handler IL_0480 to IL_048d
    .try IL_0148 to IL_04a8 catch [System.Runtime]System.Object handler IL_04a8 to IL_04b5
    .try IL_013d to IL_04d0 catch [System.Runtime]System.Object handler IL_04d0 to IL_04dd
    .try IL_0132 to IL_04f8 catch [System.Runtime]System.Object handler IL_04f8 to IL_0505
    .try IL_0127 to IL_0520 catch [System.Runtime]System.Object handler IL_0520 to IL_052d
    .try IL_011c to IL_0548 catch [System.Runtime]System.Object handler IL_0548 to IL_0555
    .try IL_0111 to IL_0570 catch [System.Runtime]System.Object handler IL_0570 to IL_057d
    .try IL_0106 to IL_0598 catch [System.Runtime]System.Object handler IL_0598 to IL_05a5
    .try IL_00fb to IL_05c0 catch [System.Runtime]System.Object handler IL_05c0 to IL_05cd
    .try IL_00f0 to IL_05e8 catch [System.Runtime]System.Object handler IL_05e8 to IL_05f5
    .try IL_00e5 to IL_0610 catch [System.Runtime]System.Object handler IL_0610 to IL_061d
    .try IL_00da to IL_0638 catch [System.Runtime]System.Object handler IL_0638 to IL_0645
    .try IL_00cf to IL_0660 catch [System.Runtime]System.Object handler IL_0660 to IL_066d
    .try IL_00c4 to IL_0688 catch [System.Runtime]System.Object handler IL_0688 to IL_0695
    .try IL_00b9 to IL_06b0 catch [System.Runtime]System.Object handler IL_06b0 to IL_06bd
    .try IL_00ae to IL_06d8 catch [System.Runtime]System.Object handler IL_06d8 to IL_06e5
    .try IL_00a3 to IL_0700 catch [System.Runtime]System.Object handler IL_0700 to IL_070d
    .try IL_0098 to IL_0728 catch [System.Runtime]System.Object handler IL_0728 to IL_0735
    .try IL_008d to IL_0750 catch [System.Runtime]System.Object handler IL_0750 to IL_075d
    .try IL_0082 to IL_0778 catch [System.Runtime]System.Object handler IL_0778 to IL_0785
    .try IL_0077 to IL_07a0 catch [System.Runtime]System.Object handler IL_07a0 to IL_07ad
    .try IL_006c to IL_07c8 catch [System.Runtime]System.Object handler IL_07c8 to IL_07d5
    .try IL_0061 to IL_07f0 catch [System.Runtime]System.Object handler IL_07f0 to IL_07fd
    .try IL_0056 to IL_0818 catch [System.Runtime]System.Object handler IL_0818 to IL_0825
    .try IL_004b to IL_0840 catch [System.Runtime]System.Object handler IL_0840 to IL_084d
    .try IL_0040 to IL_0868 catch [System.Runtime]System.Object handler IL_0868 to IL_0875
    .try IL_0035 to IL_0890 catch [System.Runtime]System.Object handler IL_0890 to IL_089d
    .try IL_002a to IL_08b8 catch [System.Runtime]System.Object handler IL_08b8 to IL_08c5
    .try IL_001f to IL_08e0 catch [System.Runtime]System.Object handler IL_08e0 to IL_08ed
    .try IL_0014 to IL_0908 catch [System.Runtime]System.Object handler IL_0908 to IL_0915
    .try IL_000a to IL_092d catch [System.Runtime]System.Object handler IL_092d to IL_093a
  }
}

.class public sequential sealed R3 extends [System.Runtime]System.ValueType {
  .pack 2
  .size 0
}

.class '<Repro>' extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void Program::M1(uint8[], valuetype R3, int64&, int32[], int32&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
