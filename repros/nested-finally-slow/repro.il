.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0(int64[][], int32, int32&, int64, int64[], int64&, int32[], int32&) {
    .maxstack 2
    .locals init (int64 V_0)
    br IL_1859
  IL_0005:
    br IL_183e
  IL_000a:
    br IL_1823
  IL_000f:
    br IL_1808
  IL_0014:
    br IL_17ed
  IL_0019:
    br IL_17d2
  IL_001e:
    br IL_17b7
  IL_0023:
    br IL_179c
  IL_0028:
    br IL_1781
  IL_002d:
    br IL_1766
  IL_0032:
    br IL_174b
  IL_0037:
    br IL_1730
  IL_003c:
    br IL_1715
  IL_0041:
    br IL_16fa
  IL_0046:
    br IL_16df
  IL_004b:
    br IL_16c4
  IL_0050:
    br IL_16a9
  IL_0055:
    br IL_168e
  IL_005a:
    br IL_1673
  IL_005f:
    br IL_1658
  IL_0064:
    br IL_163d
  IL_0069:
    br IL_1622
  IL_006e:
    br IL_1607
  IL_0073:
    br IL_15ec
  IL_0078:
    br IL_15d1
  IL_007d:
    br IL_15b6
  IL_0082:
    br IL_159b
  IL_0087:
    br IL_1580
  IL_008c:
    br IL_1565
  IL_0091:
    br IL_154a
  IL_0096:
    br IL_152f
  IL_009b:
    br IL_1514
  IL_00a0:
    br IL_14f9
  IL_00a5:
    br IL_14de
  IL_00aa:
    br IL_14c3
  IL_00af:
    br IL_14a8
  IL_00b4:
    br IL_148d
  IL_00b9:
    br IL_1472
  IL_00be:
    br IL_1457
  IL_00c3:
    br IL_143c
  IL_00c8:
    br IL_1421
  IL_00cd:
    br IL_1406
  IL_00d2:
    br IL_13eb
  IL_00d7:
    br IL_13d0
  IL_00dc:
    br IL_13b5
  IL_00e1:
    br IL_139a
  IL_00e6:
    br IL_137f
  IL_00eb:
    br IL_1364
  IL_00f0:
    br IL_1349
  IL_00f5:
    br IL_132e
  IL_00fa:
    br IL_1313
  IL_00ff:
    br IL_12f8
  IL_0104:
    br IL_12dd
  IL_0109:
    br IL_12c2
  IL_010e:
    br IL_12a7
  IL_0113:
    br IL_128c
  IL_0118:
    br IL_1271
  IL_011d:
    br IL_1256
  IL_0122:
    br IL_123b
  IL_0127:
    br IL_1220
  IL_012c:
    br IL_1205
  IL_0131:
    br IL_11ea
  IL_0136:
    br IL_11cf
  IL_013b:
    br IL_11b4
  IL_0140:
    br IL_1199
  IL_0145:
    br IL_117e
  IL_014a:
    br IL_1163
  IL_014f:
    br IL_1148
  IL_0154:
    br IL_112d
  IL_0159:
    br IL_1112
  IL_015e:
    br IL_10f7
  IL_0163:
    br IL_10dc
  IL_0168:
    br IL_10c1
  IL_016d:
    br IL_10a6
  IL_0172:
    br IL_108b
  IL_0177:
    br IL_1070
  IL_017c:
    br IL_1055
  IL_0181:
    br IL_103a
  IL_0186:
    br IL_101f
  IL_018b:
    br IL_1004
  IL_0190:
    br IL_0fe9
  IL_0195:
    br IL_0fce
  IL_019a:
    br IL_0fb3
  IL_019f:
    br IL_0f98
  IL_01a4:
    br IL_0f7d
  IL_01a9:
    br IL_0f62
  IL_01ae:
    br IL_0f47
  IL_01b3:
    br IL_0f2c
  IL_01b8:
    br IL_0f11
  IL_01bd:
    br IL_0ef6
  IL_01c2:
    br IL_0edb
  IL_01c7:
    br IL_0ec0
  IL_01cc:
    br IL_0ea5
  IL_01d1:
    br IL_0e8a
  IL_01d6:
    br IL_0e6f
  IL_01db:
    br IL_0e54
  IL_01e0:
    br IL_0e39
  IL_01e5:
    br IL_0e1e
  IL_01ea:
    br IL_0e03
  IL_01ef:
    br IL_0de8
  IL_01f4:
    br IL_0dcd
  IL_01f9:
    br IL_0db2
  IL_01fe:
    br IL_0d97
  IL_0203:
    br IL_0d7c
  IL_0208:
    br IL_0d61
  IL_020d:
    br IL_0d46
  IL_0212:
    br IL_0d2b
  IL_0217:
    br IL_0d10
  IL_021c:
    br IL_0cf5
  IL_0221:
    br IL_0cda
  IL_0226:
    br IL_0cbf
  IL_022b:
    br IL_0ca4
  IL_0230:
    br IL_0c89
  IL_0235:
    br IL_0c6e
  IL_023a:
    br IL_0c53
  IL_023f:
    br IL_0c38
  IL_0244:
    br IL_0c1d
  IL_0249:
    br IL_0c02
  IL_024e:
    br IL_0be7
  IL_0253:
    br IL_0bcc
  IL_0258:
    br IL_0bb1
  IL_025d:
    br IL_0b96
  IL_0262:
    br IL_0b7b
  IL_0267:
    br IL_0b60
  IL_026c:
    br IL_0b45
  IL_0271:
    br IL_0b2a
  IL_0276:
    br IL_0b0f
  IL_027b:
    br IL_0af4
  IL_0280:
    br IL_0ad9
  IL_0285:
    br IL_0abe
  IL_028a:
    br IL_0aa3
  IL_028f:
    br IL_0a88
  IL_0294:
    br IL_0a6d
  IL_0299:
    br IL_0a52
  IL_029e:
    br IL_0a37
  IL_02a3:
    br IL_0a1c
  IL_02a8:
    br IL_0a01
  IL_02ad:
    br IL_09e6
  IL_02b2:
    br IL_09cb
  IL_02b7:
    br IL_09b0
  IL_02bc:
    br IL_0995
  IL_02c1:
    br IL_097a
  IL_02c6:
    br IL_095f
  IL_02cb:
    br IL_0944
  IL_02d0:
    br IL_0929
  IL_02d5:
    br IL_090e
  IL_02da:
    br IL_08f3
  IL_02df:
    br IL_08d8
  IL_02e4:
    br IL_08bd
  IL_02e9:
    br IL_08a2
  IL_02ee:
    br IL_0887
  IL_02f3:
    br IL_086c
  IL_02f8:
    br IL_0851
  IL_02fd:
    br IL_0836
  IL_0302:
    br IL_081b
  IL_0307:
    br IL_0800
  IL_030c:
    br IL_07e5
  IL_0311:
    br IL_07ca
  IL_0316:
    br IL_07af
  IL_031b:
    br IL_0794
  IL_0320:
    br IL_0779
  IL_0325:
    br IL_075e
  IL_032a:
    br IL_0743
  IL_032f:
    br IL_0728
  IL_0334:
    br IL_070d
  IL_0339:
    br IL_06f2
  IL_033e:
    br IL_06d7
  IL_0343:
    br IL_06bc
  IL_0348:
    br IL_06a1
  IL_034d:
    br IL_0686
  IL_0352:
    br IL_066b
  IL_0357:
    br IL_0650
  IL_035c:
    br IL_0635
  IL_0361:
    br IL_061a
  IL_0366:
    br IL_05ff
  IL_036b:
    br IL_05e4
  IL_0370:
    br IL_05c9
  IL_0375:
    br IL_05ae
  IL_037a:
    br IL_0593
  IL_037f:
    br IL_0578
  IL_0384:
    br IL_055d
  IL_0389:
    br IL_0542
  IL_038e:
    br IL_0527
  IL_0393:
    br IL_050c
  IL_0398:
    br IL_04f1
  IL_039d:
    br IL_04d6
  IL_03a2:
    br IL_04bb
  IL_03a7:
    br IL_04a0
  IL_03ac:
    br IL_0485
  IL_03b1:
    br IL_046a
  IL_03b6:
    br IL_044f
  IL_03bb:
    br.s IL_0437
  IL_03bd:
    br.s IL_041f
  IL_03bf:
    br.s IL_0407
  IL_03c1:
    br.s IL_03ef
  IL_03c3:
    br.s IL_03d7
  IL_03c5:
    ldc.i8 0
    leave.s IL_03d0
  IL_03d0:
    leave.s IL_03d7
  IL_03d2:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_03d7:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt.s IL_03c5
    ldc.i8 0
    leave.s IL_03e8
  IL_03e8:
    leave.s IL_03ef
  IL_03ea:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_03ef:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt.s IL_03c3
    ldc.i8 0
    leave.s IL_0400
  IL_0400:
    leave.s IL_0407
  IL_0402:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0407:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt.s IL_03c1
    ldc.i8 0
    leave.s IL_0418
  IL_0418:
    leave.s IL_041f
  IL_041a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_041f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt.s IL_03bf
    ldc.i8 0
    leave.s IL_0430
  IL_0430:
    leave.s IL_0437
  IL_0432:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0437:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt.s IL_03bd
    ldc.i8 0
    leave.s IL_0448
  IL_0448:
    leave.s IL_044f
  IL_044a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_044f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_03bb
    ldc.i8 0
    leave.s IL_0463
  IL_0463:
    leave.s IL_046a
  IL_0465:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_046a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_03b6
    ldc.i8 0
    leave.s IL_047e
  IL_047e:
    leave.s IL_0485
  IL_0480:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0485:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_03b1
    ldc.i8 0
    leave.s IL_0499
  IL_0499:
    leave.s IL_04a0
  IL_049b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_04a0:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_03ac
    ldc.i8 0
    leave.s IL_04b4
  IL_04b4:
    leave.s IL_04bb
  IL_04b6:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_04bb:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_03a7
    ldc.i8 0
    leave.s IL_04cf
  IL_04cf:
    leave.s IL_04d6
  IL_04d1:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_04d6:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_03a2
    ldc.i8 0
    leave.s IL_04ea
  IL_04ea:
    leave.s IL_04f1
  IL_04ec:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_04f1:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_039d
    ldc.i8 0
    leave.s IL_0505
  IL_0505:
    leave.s IL_050c
  IL_0507:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_050c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0398
    ldc.i8 0
    leave.s IL_0520
  IL_0520:
    leave.s IL_0527
  IL_0522:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0527:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0393
    ldc.i8 0
    leave.s IL_053b
  IL_053b:
    leave.s IL_0542
  IL_053d:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0542:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_038e
    ldc.i8 0
    leave.s IL_0556
  IL_0556:
    leave.s IL_055d
  IL_0558:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_055d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0389
    ldc.i8 0
    leave.s IL_0571
  IL_0571:
    leave.s IL_0578
  IL_0573:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0578:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0384
    ldc.i8 0
    leave.s IL_058c
  IL_058c:
    leave.s IL_0593
  IL_058e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0593:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_037f
    ldc.i8 0
    leave.s IL_05a7
  IL_05a7:
    leave.s IL_05ae
  IL_05a9:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_05ae:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_037a
    ldc.i8 0
    leave.s IL_05c2
  IL_05c2:
    leave.s IL_05c9
  IL_05c4:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_05c9:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0375
    ldc.i8 0
    leave.s IL_05dd
  IL_05dd:
    leave.s IL_05e4
  IL_05df:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_05e4:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0370
    ldc.i8 0
    leave.s IL_05f8
  IL_05f8:
    leave.s IL_05ff
  IL_05fa:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_05ff:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_036b
    ldc.i8 0
    leave.s IL_0613
  IL_0613:
    leave.s IL_061a
  IL_0615:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_061a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0366
    ldc.i8 0
    leave.s IL_062e
  IL_062e:
    leave.s IL_0635
  IL_0630:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0635:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0361
    ldc.i8 0
    leave.s IL_0649
  IL_0649:
    leave.s IL_0650
  IL_064b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0650:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_035c
    ldc.i8 0
    leave.s IL_0664
  IL_0664:
    leave.s IL_066b
  IL_0666:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_066b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0357
    ldc.i8 0
    leave.s IL_067f
  IL_067f:
    leave.s IL_0686
  IL_0681:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0686:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0352
    ldc.i8 0
    leave.s IL_069a
  IL_069a:
    leave.s IL_06a1
  IL_069c:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_06a1:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_034d
    ldc.i8 0
    leave.s IL_06b5
  IL_06b5:
    leave.s IL_06bc
  IL_06b7:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_06bc:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0348
    ldc.i8 0
    leave.s IL_06d0
  IL_06d0:
    leave.s IL_06d7
  IL_06d2:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_06d7:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0343
    ldc.i8 0
    leave.s IL_06eb
  IL_06eb:
    leave.s IL_06f2
  IL_06ed:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_06f2:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_033e
    ldc.i8 0
    leave.s IL_0706
  IL_0706:
    leave.s IL_070d
  IL_0708:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_070d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0339
    ldc.i8 0
    leave.s IL_0721
  IL_0721:
    leave.s IL_0728
  IL_0723:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0728:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0334
    ldc.i8 0
    leave.s IL_073c
  IL_073c:
    leave.s IL_0743
  IL_073e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0743:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_032f
    ldc.i8 0
    leave.s IL_0757
  IL_0757:
    leave.s IL_075e
  IL_0759:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_075e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_032a
    ldc.i8 0
    leave.s IL_0772
  IL_0772:
    leave.s IL_0779
  IL_0774:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0779:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0325
    ldc.i8 0
    leave.s IL_078d
  IL_078d:
    leave.s IL_0794
  IL_078f:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0794:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0320
    ldc.i8 0
    leave.s IL_07a8
  IL_07a8:
    leave.s IL_07af
  IL_07aa:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_07af:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_031b
    ldc.i8 0
    leave.s IL_07c3
  IL_07c3:
    leave.s IL_07ca
  IL_07c5:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_07ca:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0316
    ldc.i8 0
    leave.s IL_07de
  IL_07de:
    leave.s IL_07e5
  IL_07e0:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_07e5:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0311
    ldc.i8 0
    leave.s IL_07f9
  IL_07f9:
    leave.s IL_0800
  IL_07fb:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0800:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_030c
    ldc.i8 0
    leave.s IL_0814
  IL_0814:
    leave.s IL_081b
  IL_0816:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_081b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0307
    ldc.i8 0
    leave.s IL_082f
  IL_082f:
    leave.s IL_0836
  IL_0831:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0836:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0302
    ldc.i8 0
    leave.s IL_084a
  IL_084a:
    leave.s IL_0851
  IL_084c:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0851:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02fd
    ldc.i8 0
    leave.s IL_0865
  IL_0865:
    leave.s IL_086c
  IL_0867:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_086c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02f8
    ldc.i8 0
    leave.s IL_0880
  IL_0880:
    leave.s IL_0887
  IL_0882:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0887:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02f3
    ldc.i8 0
    leave.s IL_089b
  IL_089b:
    leave.s IL_08a2
  IL_089d:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_08a2:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02ee
    ldc.i8 0
    leave.s IL_08b6
  IL_08b6:
    leave.s IL_08bd
  IL_08b8:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_08bd:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02e9
    ldc.i8 0
    leave.s IL_08d1
  IL_08d1:
    leave.s IL_08d8
  IL_08d3:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_08d8:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02e4
    ldc.i8 0
    leave.s IL_08ec
  IL_08ec:
    leave.s IL_08f3
  IL_08ee:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_08f3:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02df
    ldc.i8 0
    leave.s IL_0907
  IL_0907:
    leave.s IL_090e
  IL_0909:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_090e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02da
    ldc.i8 0
    leave.s IL_0922
  IL_0922:
    leave.s IL_0929
  IL_0924:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0929:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02d5
    ldc.i8 0
    leave.s IL_093d
  IL_093d:
    leave.s IL_0944
  IL_093f:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0944:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02d0
    ldc.i8 0
    leave.s IL_0958
  IL_0958:
    leave.s IL_095f
  IL_095a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_095f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02cb
    ldc.i8 0
    leave.s IL_0973
  IL_0973:
    leave.s IL_097a
  IL_0975:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_097a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02c6
    ldc.i8 0
    leave.s IL_098e
  IL_098e:
    leave.s IL_0995
  IL_0990:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0995:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02c1
    ldc.i8 0
    leave.s IL_09a9
  IL_09a9:
    leave.s IL_09b0
  IL_09ab:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_09b0:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02bc
    ldc.i8 0
    leave.s IL_09c4
  IL_09c4:
    leave.s IL_09cb
  IL_09c6:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_09cb:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02b7
    ldc.i8 0
    leave.s IL_09df
  IL_09df:
    leave.s IL_09e6
  IL_09e1:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_09e6:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02b2
    ldc.i8 0
    leave.s IL_09fa
  IL_09fa:
    leave.s IL_0a01
  IL_09fc:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0a01:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02ad
    ldc.i8 0
    leave.s IL_0a15
  IL_0a15:
    leave.s IL_0a1c
  IL_0a17:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0a1c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02a8
    ldc.i8 0
    leave.s IL_0a30
  IL_0a30:
    leave.s IL_0a37
  IL_0a32:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0a37:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_02a3
    ldc.i8 0
    leave.s IL_0a4b
  IL_0a4b:
    leave.s IL_0a52
  IL_0a4d:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0a52:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_029e
    ldc.i8 0
    leave.s IL_0a66
  IL_0a66:
    leave.s IL_0a6d
  IL_0a68:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0a6d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0299
    ldc.i8 0
    leave.s IL_0a81
  IL_0a81:
    leave.s IL_0a88
  IL_0a83:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0a88:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0294
    ldc.i8 0
    leave.s IL_0a9c
  IL_0a9c:
    leave.s IL_0aa3
  IL_0a9e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0aa3:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_028f
    ldc.i8 0
    leave.s IL_0ab7
  IL_0ab7:
    leave.s IL_0abe
  IL_0ab9:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0abe:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_028a
    ldc.i8 0
    leave.s IL_0ad2
  IL_0ad2:
    leave.s IL_0ad9
  IL_0ad4:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0ad9:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0285
    ldc.i8 0
    leave.s IL_0aed
  IL_0aed:
    leave.s IL_0af4
  IL_0aef:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0af4:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0280
    ldc.i8 0
    leave.s IL_0b08
  IL_0b08:
    leave.s IL_0b0f
  IL_0b0a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0b0f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_027b
    ldc.i8 0
    leave.s IL_0b23
  IL_0b23:
    leave.s IL_0b2a
  IL_0b25:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0b2a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0276
    ldc.i8 0
    leave.s IL_0b3e
  IL_0b3e:
    leave.s IL_0b45
  IL_0b40:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0b45:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0271
    ldc.i8 0
    leave.s IL_0b59
  IL_0b59:
    leave.s IL_0b60
  IL_0b5b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0b60:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_026c
    ldc.i8 0
    leave.s IL_0b74
  IL_0b74:
    leave.s IL_0b7b
  IL_0b76:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0b7b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0267
    ldc.i8 0
    leave.s IL_0b8f
  IL_0b8f:
    leave.s IL_0b96
  IL_0b91:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0b96:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0262
    ldc.i8 0
    leave.s IL_0baa
  IL_0baa:
    leave.s IL_0bb1
  IL_0bac:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0bb1:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_025d
    ldc.i8 0
    leave.s IL_0bc5
  IL_0bc5:
    leave.s IL_0bcc
  IL_0bc7:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0bcc:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0258
    ldc.i8 0
    leave.s IL_0be0
  IL_0be0:
    leave.s IL_0be7
  IL_0be2:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0be7:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0253
    ldc.i8 0
    leave.s IL_0bfb
  IL_0bfb:
    leave.s IL_0c02
  IL_0bfd:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0c02:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_024e
    ldc.i8 0
    leave.s IL_0c16
  IL_0c16:
    leave.s IL_0c1d
  IL_0c18:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0c1d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0249
    ldc.i8 0
    leave.s IL_0c31
  IL_0c31:
    leave.s IL_0c38
  IL_0c33:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0c38:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0244
    ldc.i8 0
    leave.s IL_0c4c
  IL_0c4c:
    leave.s IL_0c53
  IL_0c4e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0c53:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_023f
    ldc.i8 0
    leave.s IL_0c67
  IL_0c67:
    leave.s IL_0c6e
  IL_0c69:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0c6e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_023a
    ldc.i8 0
    leave.s IL_0c82
  IL_0c82:
    leave.s IL_0c89
  IL_0c84:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0c89:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0235
    ldc.i8 0
    leave.s IL_0c9d
  IL_0c9d:
    leave.s IL_0ca4
  IL_0c9f:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0ca4:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0230
    ldc.i8 0
    leave.s IL_0cb8
  IL_0cb8:
    leave.s IL_0cbf
  IL_0cba:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0cbf:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_022b
    ldc.i8 0
    leave.s IL_0cd3
  IL_0cd3:
    leave.s IL_0cda
  IL_0cd5:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0cda:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0226
    ldc.i8 0
    leave.s IL_0cee
  IL_0cee:
    leave.s IL_0cf5
  IL_0cf0:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0cf5:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0221
    ldc.i8 0
    leave.s IL_0d09
  IL_0d09:
    leave.s IL_0d10
  IL_0d0b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0d10:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_021c
    ldc.i8 0
    leave.s IL_0d24
  IL_0d24:
    leave.s IL_0d2b
  IL_0d26:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0d2b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0217
    ldc.i8 0
    leave.s IL_0d3f
  IL_0d3f:
    leave.s IL_0d46
  IL_0d41:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0d46:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0212
    ldc.i8 0
    leave.s IL_0d5a
  IL_0d5a:
    leave.s IL_0d61
  IL_0d5c:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0d61:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_020d
    ldc.i8 0
    leave.s IL_0d75
  IL_0d75:
    leave.s IL_0d7c
  IL_0d77:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0d7c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0208
    ldc.i8 0
    leave.s IL_0d90
  IL_0d90:
    leave.s IL_0d97
  IL_0d92:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0d97:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0203
    ldc.i8 0
    leave.s IL_0dab
  IL_0dab:
    leave.s IL_0db2
  IL_0dad:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0db2:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01fe
    ldc.i8 0
    leave.s IL_0dc6
  IL_0dc6:
    leave.s IL_0dcd
  IL_0dc8:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0dcd:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01f9
    ldc.i8 0
    leave.s IL_0de1
  IL_0de1:
    leave.s IL_0de8
  IL_0de3:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0de8:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01f4
    ldc.i8 0
    leave.s IL_0dfc
  IL_0dfc:
    leave.s IL_0e03
  IL_0dfe:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0e03:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01ef
    ldc.i8 0
    leave.s IL_0e17
  IL_0e17:
    leave.s IL_0e1e
  IL_0e19:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0e1e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01ea
    ldc.i8 0
    leave.s IL_0e32
  IL_0e32:
    leave.s IL_0e39
  IL_0e34:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0e39:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01e5
    ldc.i8 0
    leave.s IL_0e4d
  IL_0e4d:
    leave.s IL_0e54
  IL_0e4f:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0e54:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01e0
    ldc.i8 0
    leave.s IL_0e68
  IL_0e68:
    leave.s IL_0e6f
  IL_0e6a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0e6f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01db
    ldc.i8 0
    leave.s IL_0e83
  IL_0e83:
    leave.s IL_0e8a
  IL_0e85:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0e8a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01d6
    ldc.i8 0
    leave.s IL_0e9e
  IL_0e9e:
    leave.s IL_0ea5
  IL_0ea0:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0ea5:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01d1
    ldc.i8 0
    leave.s IL_0eb9
  IL_0eb9:
    leave.s IL_0ec0
  IL_0ebb:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0ec0:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01cc
    ldc.i8 0
    leave.s IL_0ed4
  IL_0ed4:
    leave.s IL_0edb
  IL_0ed6:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0edb:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01c7
    ldc.i8 0
    leave.s IL_0eef
  IL_0eef:
    leave.s IL_0ef6
  IL_0ef1:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0ef6:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01c2
    ldc.i8 0
    leave.s IL_0f0a
  IL_0f0a:
    leave.s IL_0f11
  IL_0f0c:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0f11:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01bd
    ldc.i8 0
    leave.s IL_0f25
  IL_0f25:
    leave.s IL_0f2c
  IL_0f27:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0f2c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01b8
    ldc.i8 0
    leave.s IL_0f40
  IL_0f40:
    leave.s IL_0f47
  IL_0f42:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0f47:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01b3
    ldc.i8 0
    leave.s IL_0f5b
  IL_0f5b:
    leave.s IL_0f62
  IL_0f5d:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0f62:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01ae
    ldc.i8 0
    leave.s IL_0f76
  IL_0f76:
    leave.s IL_0f7d
  IL_0f78:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0f7d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01a9
    ldc.i8 0
    leave.s IL_0f91
  IL_0f91:
    leave.s IL_0f98
  IL_0f93:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0f98:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_01a4
    ldc.i8 0
    leave.s IL_0fac
  IL_0fac:
    leave.s IL_0fb3
  IL_0fae:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0fb3:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_019f
    ldc.i8 0
    leave.s IL_0fc7
  IL_0fc7:
    leave.s IL_0fce
  IL_0fc9:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0fce:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_019a
    ldc.i8 0
    leave.s IL_0fe2
  IL_0fe2:
    leave.s IL_0fe9
  IL_0fe4:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_0fe9:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0195
    ldc.i8 0
    leave.s IL_0ffd
  IL_0ffd:
    leave.s IL_1004
  IL_0fff:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1004:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0190
    ldc.i8 0
    leave.s IL_1018
  IL_1018:
    leave.s IL_101f
  IL_101a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_101f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_018b
    ldc.i8 0
    leave.s IL_1033
  IL_1033:
    leave.s IL_103a
  IL_1035:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_103a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0186
    ldc.i8 0
    leave.s IL_104e
  IL_104e:
    leave.s IL_1055
  IL_1050:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1055:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0181
    ldc.i8 0
    leave.s IL_1069
  IL_1069:
    leave.s IL_1070
  IL_106b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1070:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_017c
    ldc.i8 0
    leave.s IL_1084
  IL_1084:
    leave.s IL_108b
  IL_1086:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_108b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0177
    ldc.i8 0
    leave.s IL_109f
  IL_109f:
    leave.s IL_10a6
  IL_10a1:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_10a6:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0172
    ldc.i8 0
    leave.s IL_10ba
  IL_10ba:
    leave.s IL_10c1
  IL_10bc:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_10c1:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_016d
    ldc.i8 0
    leave.s IL_10d5
  IL_10d5:
    leave.s IL_10dc
  IL_10d7:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_10dc:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0168
    ldc.i8 0
    leave.s IL_10f0
  IL_10f0:
    leave.s IL_10f7
  IL_10f2:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_10f7:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0163
    ldc.i8 0
    leave.s IL_110b
  IL_110b:
    leave.s IL_1112
  IL_110d:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1112:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_015e
    ldc.i8 0
    leave.s IL_1126
  IL_1126:
    leave.s IL_112d
  IL_1128:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_112d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0159
    ldc.i8 0
    leave.s IL_1141
  IL_1141:
    leave.s IL_1148
  IL_1143:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1148:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0154
    ldc.i8 0
    leave.s IL_115c
  IL_115c:
    leave.s IL_1163
  IL_115e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1163:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_014f
    ldc.i8 0
    leave.s IL_1177
  IL_1177:
    leave.s IL_117e
  IL_1179:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_117e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_014a
    ldc.i8 0
    leave.s IL_1192
  IL_1192:
    leave.s IL_1199
  IL_1194:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1199:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0145
    ldc.i8 0
    leave.s IL_11ad
  IL_11ad:
    leave.s IL_11b4
  IL_11af:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_11b4:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0140
    ldc.i8 0
    leave.s IL_11c8
  IL_11c8:
    leave.s IL_11cf
  IL_11ca:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_11cf:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_013b
    ldc.i8 0
    leave.s IL_11e3
  IL_11e3:
    leave.s IL_11ea
  IL_11e5:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_11ea:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0136
    ldc.i8 0
    leave.s IL_11fe
  IL_11fe:
    leave.s IL_1205
  IL_1200:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1205:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0131
    ldc.i8 0
    leave.s IL_1219
  IL_1219:
    leave.s IL_1220
  IL_121b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1220:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_012c
    ldc.i8 0
    leave.s IL_1234
  IL_1234:
    leave.s IL_123b
  IL_1236:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_123b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0127
    ldc.i8 0
    leave.s IL_124f
  IL_124f:
    leave.s IL_1256
  IL_1251:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1256:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0122
    ldc.i8 0
    leave.s IL_126a
  IL_126a:
    leave.s IL_1271
  IL_126c:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1271:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_011d
    ldc.i8 0
    leave.s IL_1285
  IL_1285:
    leave.s IL_128c
  IL_1287:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_128c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0118
    ldc.i8 0
    leave.s IL_12a0
  IL_12a0:
    leave.s IL_12a7
  IL_12a2:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_12a7:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0113
    ldc.i8 0
    leave.s IL_12bb
  IL_12bb:
    leave.s IL_12c2
  IL_12bd:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_12c2:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_010e
    ldc.i8 0
    leave.s IL_12d6
  IL_12d6:
    leave.s IL_12dd
  IL_12d8:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_12dd:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0109
    ldc.i8 0
    leave.s IL_12f1
  IL_12f1:
    leave.s IL_12f8
  IL_12f3:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_12f8:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0104
    ldc.i8 0
    leave.s IL_130c
  IL_130c:
    leave.s IL_1313
  IL_130e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1313:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00ff
    ldc.i8 0
    leave.s IL_1327
  IL_1327:
    leave.s IL_132e
  IL_1329:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_132e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00fa
    ldc.i8 0
    leave.s IL_1342
  IL_1342:
    leave.s IL_1349
  IL_1344:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1349:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00f5
    ldc.i8 0
    leave.s IL_135d
  IL_135d:
    leave.s IL_1364
  IL_135f:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1364:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00f0
    ldc.i8 0
    leave.s IL_1378
  IL_1378:
    leave.s IL_137f
  IL_137a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_137f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00eb
    ldc.i8 0
    leave.s IL_1393
  IL_1393:
    leave.s IL_139a
  IL_1395:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_139a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00e6
    ldc.i8 0
    leave.s IL_13ae
  IL_13ae:
    leave.s IL_13b5
  IL_13b0:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_13b5:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00e1
    ldc.i8 0
    leave.s IL_13c9
  IL_13c9:
    leave.s IL_13d0
  IL_13cb:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_13d0:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00dc
    ldc.i8 0
    leave.s IL_13e4
  IL_13e4:
    leave.s IL_13eb
  IL_13e6:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_13eb:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00d7
    ldc.i8 0
    leave.s IL_13ff
  IL_13ff:
    leave.s IL_1406
  IL_1401:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1406:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00d2
    ldc.i8 0
    leave.s IL_141a
  IL_141a:
    leave.s IL_1421
  IL_141c:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1421:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00cd
    ldc.i8 0
    leave.s IL_1435
  IL_1435:
    leave.s IL_143c
  IL_1437:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_143c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00c8
    ldc.i8 0
    leave.s IL_1450
  IL_1450:
    leave.s IL_1457
  IL_1452:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1457:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00c3
    ldc.i8 0
    leave.s IL_146b
  IL_146b:
    leave.s IL_1472
  IL_146d:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1472:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00be
    ldc.i8 0
    leave.s IL_1486
  IL_1486:
    leave.s IL_148d
  IL_1488:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_148d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00b9
    ldc.i8 0
    leave.s IL_14a1
  IL_14a1:
    leave.s IL_14a8
  IL_14a3:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_14a8:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00b4
    ldc.i8 0
    leave.s IL_14bc
  IL_14bc:
    leave.s IL_14c3
  IL_14be:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_14c3:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00af
    ldc.i8 0
    leave.s IL_14d7
  IL_14d7:
    leave.s IL_14de
  IL_14d9:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_14de:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00aa
    ldc.i8 0
    leave.s IL_14f2
  IL_14f2:
    leave.s IL_14f9
  IL_14f4:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_14f9:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00a5
    ldc.i8 0
    leave.s IL_150d
  IL_150d:
    leave.s IL_1514
  IL_150f:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1514:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_00a0
    ldc.i8 0
    leave.s IL_1528
  IL_1528:
    leave.s IL_152f
  IL_152a:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_152f:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_009b
    ldc.i8 0
    leave.s IL_1543
  IL_1543:
    leave.s IL_154a
  IL_1545:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_154a:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0096
    ldc.i8 0
    leave.s IL_155e
  IL_155e:
    leave.s IL_1565
  IL_1560:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1565:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0091
    ldc.i8 0
    leave.s IL_1579
  IL_1579:
    leave.s IL_1580
  IL_157b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1580:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_008c
    ldc.i8 0
    leave.s IL_1594
  IL_1594:
    leave.s IL_159b
  IL_1596:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_159b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0087
    ldc.i8 0
    leave.s IL_15af
  IL_15af:
    leave.s IL_15b6
  IL_15b1:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_15b6:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0082
    ldc.i8 0
    leave.s IL_15ca
  IL_15ca:
    leave.s IL_15d1
  IL_15cc:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_15d1:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_007d
    ldc.i8 0
    leave.s IL_15e5
  IL_15e5:
    leave.s IL_15ec
  IL_15e7:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_15ec:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0078
    ldc.i8 0
    leave.s IL_1600
  IL_1600:
    leave.s IL_1607
  IL_1602:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1607:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0073
    ldc.i8 0
    leave.s IL_161b
  IL_161b:
    leave.s IL_1622
  IL_161d:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1622:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_006e
    ldc.i8 0
    leave.s IL_1636
  IL_1636:
    leave.s IL_163d
  IL_1638:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_163d:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0069
    ldc.i8 0
    leave.s IL_1651
  IL_1651:
    leave.s IL_1658
  IL_1653:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1658:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0064
    ldc.i8 0
    leave.s IL_166c
  IL_166c:
    leave.s IL_1673
  IL_166e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1673:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_005f
    ldc.i8 0
    leave.s IL_1687
  IL_1687:
    leave.s IL_168e
  IL_1689:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_168e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_005a
    ldc.i8 0
    leave.s IL_16a2
  IL_16a2:
    leave.s IL_16a9
  IL_16a4:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_16a9:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0055
    ldc.i8 0
    leave.s IL_16bd
  IL_16bd:
    leave.s IL_16c4
  IL_16bf:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_16c4:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0050
    ldc.i8 0
    leave.s IL_16d8
  IL_16d8:
    leave.s IL_16df
  IL_16da:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_16df:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_004b
    ldc.i8 0
    leave.s IL_16f3
  IL_16f3:
    leave.s IL_16fa
  IL_16f5:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_16fa:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0046
    ldc.i8 0
    leave.s IL_170e
  IL_170e:
    leave.s IL_1715
  IL_1710:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1715:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0041
    ldc.i8 0
    leave.s IL_1729
  IL_1729:
    leave.s IL_1730
  IL_172b:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1730:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_003c
    ldc.i8 0
    leave.s IL_1744
  IL_1744:
    leave.s IL_174b
  IL_1746:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_174b:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0037
    ldc.i8 0
    leave.s IL_175f
  IL_175f:
    leave.s IL_1766
  IL_1761:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1766:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0032
    ldc.i8 0
    leave.s IL_177a
  IL_177a:
    leave.s IL_1781
  IL_177c:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1781:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_002d
    ldc.i8 0
    leave.s IL_1795
  IL_1795:
    leave.s IL_179c
  IL_1797:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_179c:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0028
    ldc.i8 0
    leave.s IL_17b0
  IL_17b0:
    leave.s IL_17b7
  IL_17b2:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_17b7:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0023
    ldc.i8 0
    leave.s IL_17cb
  IL_17cb:
    leave.s IL_17d2
  IL_17cd:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_17d2:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_001e
    ldc.i8 0
    leave.s IL_17e6
  IL_17e6:
    leave.s IL_17ed
  IL_17e8:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_17ed:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0019
    ldc.i8 0
    leave.s IL_1801
  IL_1801:
    leave.s IL_1808
  IL_1803:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1808:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0014
    ldc.i8 0
    leave.s IL_181c
  IL_181c:
    leave.s IL_1823
  IL_181e:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1823:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_000f
    ldc.i8 0
    leave.s IL_1837
  IL_1837:
    leave.s IL_183e
  IL_1839:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_183e:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_000a
    ldc.i8 0
    leave.s IL_1852
  IL_1852:
    leave.s IL_1859
  IL_1854:
    ldloc.0
    conv.i4
    conv.i8
    stloc.0
    endfinally
  IL_1859:
    ldc.i4.0
    ldnull
    ldlen
    conv.i4
    blt IL_0005
    ldarg.2
    ldc.i4.0
    stobj int32
    ret
    .try IL_03c5 to IL_03d2 finally handler IL_03d2 to IL_03d7
    .try IL_03c3 to IL_03ea finally handler IL_03ea to IL_03ef
    .try IL_03c1 to IL_0402 finally handler IL_0402 to IL_0407
    .try IL_03bf to IL_041a finally handler IL_041a to IL_041f
    .try IL_03bd to IL_0432 finally handler IL_0432 to IL_0437
    .try IL_03bb to IL_044a finally handler IL_044a to IL_044f
    .try IL_03b6 to IL_0465 finally handler IL_0465 to IL_046a
    .try IL_03b1 to IL_0480 finally handler IL_0480 to IL_0485
    .try IL_03ac to IL_049b finally handler IL_049b to IL_04a0
    .try IL_03a7 to IL_04b6 finally handler IL_04b6 to IL_04bb
    .try IL_03a2 to IL_04d1 finally handler IL_04d1 to IL_04d6
    .try IL_039d to IL_04ec finally handler IL_04ec to IL_04f1
    .try IL_0398 to IL_0507 finally handler IL_0507 to IL_050c
    .try IL_0393 to IL_0522 finally handler IL_0522 to IL_0527
    .try IL_038e to IL_053d finally handler IL_053d to IL_0542
    .try IL_0389 to IL_0558 finally handler IL_0558 to IL_055d
    .try IL_0384 to IL_0573 finally handler IL_0573 to IL_0578
    .try IL_037f to IL_058e finally handler IL_058e to IL_0593
    .try IL_037a to IL_05a9 finally handler IL_05a9 to IL_05ae
    .try IL_0375 to IL_05c4 finally handler IL_05c4 to IL_05c9
    .try IL_0370 to IL_05df finally handler IL_05df to IL_05e4
    .try IL_036b to IL_05fa finally handler IL_05fa to IL_05ff
    .try IL_0366 to IL_0615 finally handler IL_0615 to IL_061a
    .try IL_0361 to IL_0630 finally handler IL_0630 to IL_0635
    .try IL_035c to IL_064b finally handler IL_064b to IL_0650
    .try IL_0357 to IL_0666 finally handler IL_0666 to IL_066b
    .try IL_0352 to IL_0681 finally handler IL_0681 to IL_0686
    .try IL_034d to IL_069c finally handler IL_069c to IL_06a1
    .try IL_0348 to IL_06b7 finally handler IL_06b7 to IL_06bc
    .try IL_0343 to IL_06d2 finally handler IL_06d2 to IL_06d7
    .try IL_033e to IL_06ed finally handler IL_06ed to IL_06f2
    .try IL_0339 to IL_0708 finally handler IL_0708 to IL_070d
    .try IL_0334 to IL_0723 finally handler IL_0723 to IL_0728
    .try IL_032f to IL_073e finally handler IL_073e to IL_0743
    .try IL_032a to IL_0759 finally handler IL_0759 to IL_075e
    .try IL_0325 to IL_0774 finally handler IL_0774 to IL_0779
    .try IL_0320 to IL_078f finally handler IL_078f to IL_0794
    .try IL_031b to IL_07aa finally handler IL_07aa to IL_07af
    .try IL_0316 to IL_07c5 finally handler IL_07c5 to IL_07ca
    .try IL_0311 to IL_07e0 finally handler IL_07e0 to IL_07e5
    .try IL_030c to IL_07fb finally handler IL_07fb to IL_0800
    .try IL_0307 to IL_0816 finally handler IL_0816 to IL_081b
    .try IL_0302 to IL_0831 finally handler IL_0831 to IL_0836
    .try IL_02fd to IL_084c finally handler IL_084c to IL_0851
    .try IL_02f8 to IL_0867 finally handler IL_0867 to IL_086c
    .try IL_02f3 to IL_0882 finally handler IL_0882 to IL_0887
    .try IL_02ee to IL_089d finally handler IL_089d to IL_08a2
    .try IL_02e9 to IL_08b8 finally handler IL_08b8 to IL_08bd
    .try IL_02e4 to IL_08d3 finally handler IL_08d3 to IL_08d8
    .try IL_02df to IL_08ee finally handler IL_08ee to IL_08f3
    .try IL_02da to IL_0909 finally handler IL_0909 to IL_090e
    .try IL_02d5 to IL_0924 finally handler IL_0924 to IL_0929
    .try IL_02d0 to IL_093f finally handler IL_093f to IL_0944
    .try IL_02cb to IL_095a finally handler IL_095a to IL_095f
    .try IL_02c6 to IL_0975 finally handler IL_0975 to IL_097a
    .try IL_02c1 to IL_0990 finally handler IL_0990 to IL_0995
    .try IL_02bc to IL_09ab finally handler IL_09ab to IL_09b0
    .try IL_02b7 to IL_09c6 finally handler IL_09c6 to IL_09cb
    .try IL_02b2 to IL_09e1 finally handler IL_09e1 to IL_09e6
    .try IL_02ad to IL_09fc finally handler IL_09fc to IL_0a01
    .try IL_02a8 to IL_0a17 finally handler IL_0a17 to IL_0a1c
    .try IL_02a3 to IL_0a32 finally handler IL_0a32 to IL_0a37
    .try IL_029e to IL_0a4d finally handler IL_0a4d to IL_0a52
    .try IL_0299 to IL_0a68 finally handler IL_0a68 to IL_0a6d
    .try IL_0294 to IL_0a83 finally handler IL_0a83 to IL_0a88
    .try IL_028f to IL_0a9e finally handler IL_0a9e to IL_0aa3
    .try IL_028a to IL_0ab9 finally handler IL_0ab9 to IL_0abe
    .try IL_0285 to IL_0ad4 finally handler IL_0ad4 to IL_0ad9
    .try IL_0280 to IL_0aef finally handler IL_0aef to IL_0af4
    .try IL_027b to IL_0b0a finally handler IL_0b0a to IL_0b0f
    .try IL_0276 to IL_0b25 finally handler IL_0b25 to IL_0b2a
    .try IL_0271 to IL_0b40 finally handler IL_0b40 to IL_0b45
    .try IL_026c to IL_0b5b finally handler IL_0b5b to IL_0b60
    .try IL_0267 to IL_0b76 finally handler IL_0b76 to IL_0b7b
    .try IL_0262 to IL_0b91 finally handler IL_0b91 to IL_0b96
    .try IL_025d to IL_0bac finally handler IL_0bac to IL_0bb1
    .try IL_0258 to IL_0bc7 finally handler IL_0bc7 to IL_0bcc
    .try IL_0253 to IL_0be2 finally handler IL_0be2 to IL_0be7
    .try IL_024e to IL_0bfd finally handler IL_0bfd to IL_0c02
    .try IL_0249 to IL_0c18 finally handler IL_0c18 to IL_0c1d
    .try IL_0244 to IL_0c33 finally handler IL_0c33 to IL_0c38
    .try IL_023f to IL_0c4e finally handler IL_0c4e to IL_0c53
    .try IL_023a to IL_0c69 finally handler IL_0c69 to IL_0c6e
    .try IL_0235 to IL_0c84 finally handler IL_0c84 to IL_0c89
    .try IL_0230 to IL_0c9f finally handler IL_0c9f to IL_0ca4
    .try IL_022b to IL_0cba finally handler IL_0cba to IL_0cbf
    .try IL_0226 to IL_0cd5 finally handler IL_0cd5 to IL_0cda
    .try IL_0221 to IL_0cf0 finally handler IL_0cf0 to IL_0cf5
    .try IL_021c to IL_0d0b finally handler IL_0d0b to IL_0d10
    .try IL_0217 to IL_0d26 finally handler IL_0d26 to IL_0d2b
    .try IL_0212 to IL_0d41 finally handler IL_0d41 to IL_0d46
    .try IL_020d to IL_0d5c finally handler IL_0d5c to IL_0d61
    .try IL_0208 to IL_0d77 finally handler IL_0d77 to IL_0d7c
    .try IL_0203 to IL_0d92 finally handler IL_0d92 to IL_0d97
    .try IL_01fe to IL_0dad finally handler IL_0dad to IL_0db2
    .try IL_01f9 to IL_0dc8 finally handler IL_0dc8 to IL_0dcd
    .try IL_01f4 to IL_0de3 finally handler IL_0de3 to IL_0de8
    .try IL_01ef to IL_0dfe finally handler IL_0dfe to IL_0e03
    .try IL_01ea to IL_0e19 finally handler IL_0e19 to IL_0e1e
    .try IL_01e5 to IL_0e34 finally handler IL_0e34 to IL_0e39
    .try IL_01e0 to IL_0e4f finally handler IL_0e4f to IL_0e54
    .try IL_01db to IL_0e6a finally handler IL_0e6a to IL_0e6f
    .try IL_01d6 to IL_0e85 finally handler IL_0e85 to IL_0e8a
    .try IL_01d1 to IL_0ea0 finally handler IL_0ea0 to IL_0ea5
    .try IL_01cc to IL_0ebb finally handler IL_0ebb to IL_0ec0
    .try IL_01c7 to IL_0ed6 finally handler IL_0ed6 to IL_0edb
    .try IL_01c2 to IL_0ef1 finally handler IL_0ef1 to IL_0ef6
    .try IL_01bd to IL_0f0c finally handler IL_0f0c to IL_0f11
    .try IL_01b8 to IL_0f27 finally handler IL_0f27 to IL_0f2c
    .try IL_01b3 to IL_0f42 finally handler IL_0f42 to IL_0f47
    .try IL_01ae to IL_0f5d finally handler IL_0f5d to IL_0f62
    .try IL_01a9 to IL_0f78 finally handler IL_0f78 to IL_0f7d
    .try IL_01a4 to IL_0f93 finally handler IL_0f93 to IL_0f98
    .try IL_019f to IL_0fae finally handler IL_0fae to IL_0fb3
    .try IL_019a to IL_0fc9 finally handler IL_0fc9 to IL_0fce
    .try IL_0195 to IL_0fe4 finally handler IL_0fe4 to IL_0fe9
    .try IL_0190 to IL_0fff finally handler IL_0fff to IL_1004
    .try IL_018b to IL_101a finally handler IL_101a to IL_101f
    .try IL_0186 to IL_1035 finally handler IL_1035 to IL_103a
    .try IL_0181 to IL_1050 finally handler IL_1050 to IL_1055
    .try IL_017c to IL_106b finally handler IL_106b to IL_1070
    .try IL_0177 to IL_1086 finally handler IL_1086 to IL_108b
    .try IL_0172 to IL_10a1 finally handler IL_10a1 to IL_10a6
    .try IL_016d to IL_10bc finally handler IL_10bc to IL_10c1
    .try IL_0168 to IL_10d7 finally handler IL_10d7 to IL_10dc
    .try IL_0163 to IL_10f2 finally handler IL_10f2 to IL_10f7
    .try IL_015e to IL_110d finally handler IL_110d to IL_1112
    .try IL_0159 to IL_1128 finally handler IL_1128 to IL_112d
    .try IL_0154 to IL_1143 finally handler IL_1143 to IL_1148
    .try IL_014f to IL_115e finally handler IL_115e to IL_1163
    .try IL_014a to IL_1179 finally handler IL_1179 to IL_117e
    .try IL_0145 to IL_1194 finally handler IL_1194 to IL_1199
    .try IL_0140 to IL_11af finally handler IL_11af to IL_11b4
    .try IL_013b to IL_11ca finally handler IL_11ca to IL_11cf
    .try IL_0136 to IL_11e5 finally handler IL_11e5 to IL_11ea
    .try IL_0131 to IL_1200 finally handler IL_1200 to IL_1205
    .try IL_012c to IL_121b finally handler IL_121b to IL_1220
    .try IL_0127 to IL_1236 finally handler IL_1236 to IL_123b
    .try IL_0122 to IL_1251 finally handler IL_1251 to IL_1256
    .try IL_011d to IL_126c finally handler IL_126c to IL_1271
    .try IL_0118 to IL_1287 finally handler IL_1287 to IL_128c
    .try IL_0113 to IL_12a2 finally handler IL_12a2 to IL_12a7
    .try IL_010e to IL_12bd finally handler IL_12bd to IL_12c2
    .try IL_0109 to IL_12d8 finally handler IL_12d8 to IL_12dd
    .try IL_0104 to IL_12f3 finally handler IL_12f3 to IL_12f8
    .try IL_00ff to IL_130e finally handler IL_130e to IL_1313
    .try IL_00fa to IL_1329 finally handler IL_1329 to IL_132e
    .try IL_00f5 to IL_1344 finally handler IL_1344 to IL_1349
    .try IL_00f0 to IL_135f finally handler IL_135f to IL_1364
    .try IL_00eb to IL_137a finally handler IL_137a to IL_137f
    .try IL_00e6 to IL_1395 finally handler IL_1395 to IL_139a
    .try IL_00e1 to IL_13b0 finally handler IL_13b0 to IL_13b5
    .try IL_00dc to IL_13cb finally handler IL_13cb to IL_13d0
    .try IL_00d7 to IL_13e6 finally handler IL_13e6 to IL_13eb
    .try IL_00d2 to IL_1401 finally handler IL_1401 to IL_1406
    .try IL_00cd to IL_141c finally handler IL_141c to IL_1421
    .try IL_00c8 to IL_1437 finally handler IL_1437 to IL_143c
    .try IL_00c3 to IL_1452 finally handler IL_1452 to IL_1457
    .try IL_00be to IL_146d finally handler IL_146d to IL_1472
    .try IL_00b9 to IL_1488 finally handler IL_1488 to IL_148d
    .try IL_00b4 to IL_14a3 finally handler IL_14a3 to IL_14a8
    .try IL_00af to IL_14be finally handler IL_14be to IL_14c3
    .try IL_00aa to IL_14d9 finally handler IL_14d9 to IL_14de
    .try IL_00a5 to IL_14f4 finally handler IL_14f4 to IL_14f9
    .try IL_00a0 to IL_150f finally handler IL_150f to IL_1514
    .try IL_009b to IL_152a finally handler IL_152a to IL_152f
    .try IL_0096 to IL_1545 finally handler IL_1545 to IL_154a
    .try IL_0091 to IL_1560 finally handler IL_1560 to IL_1565
    .try IL_008c to IL_157b finally handler IL_157b to IL_1580
    .try IL_0087 to IL_1596 finally handler IL_1596 to IL_159b
    .try IL_0082 to IL_15b1 finally handler IL_15b1 to IL_15b6
    .try IL_007d to IL_15cc finally handler IL_15cc to IL_15d1
    .try IL_0078 to IL_15e7 finally handler IL_15e7 to IL_15ec
    .try IL_0073 to IL_1602 finally handler IL_1602 to IL_1607
    .try IL_006e to IL_161d finally handler IL_161d to IL_1622
    .try IL_0069 to IL_1638 finally handler IL_1638 to IL_163d
    .try IL_0064 to IL_1653 finally handler IL_1653 to IL_1658
    .try IL_005f to IL_166e finally handler IL_166e to IL_1673
    .try IL_005a to IL_1689 finally handler IL_1689 to IL_168e
    .try IL_0055 to IL_16a4 finally handler IL_16a4 to IL_16a9
    .try IL_0050 to IL_16bf finally handler IL_16bf to IL_16c4
    .try IL_004b to IL_16da finally handler IL_16da to IL_16df
    .try IL_0046 to IL_16f5 finally handler IL_16f5 to IL_16fa
    .try IL_0041 to IL_1710 finally handler IL_1710 to IL_1715
    .try IL_003c to IL_172b finally handler IL_172b to IL_1730
    .try IL_0037 to IL_1746 finally handler IL_1746 to IL_174b
    .try IL_0032 to IL_1761 finally handler IL_1761 to IL_1766
    .try IL_002d to IL_177c finally handler IL_177c to IL_1781
    .try IL_0028 to IL_1797 finally handler IL_1797 to IL_179c
    .try IL_0023 to IL_17b2 finally handler IL_17b2 to IL_17b7
    .try IL_001e to IL_17cd finally handler IL_17cd to IL_17d2
    .try IL_0019 to IL_17e8 finally handler IL_17e8 to IL_17ed
    .try IL_0014 to IL_1803 finally handler IL_1803 to IL_1808
    .try IL_000f to IL_181e finally handler IL_181e to IL_1823
    .try IL_000a to IL_1839 finally handler IL_1839 to IL_183e
    .try IL_0005 to IL_1854 finally handler IL_1854 to IL_1859
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M0(int64[][], int32, int32&, int64, int64[], int64&, int32[], int32&)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
