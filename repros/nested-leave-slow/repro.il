.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Runtime.Intrinsics { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>&, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>&, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>&, int32&, int32[], int32) {
    .maxstack 3
    .locals init (int32 V_0)
  IL_0000:
    ldloc.0
    ldc.i4.2
    bge.s IL_0006
    leave.s IL_0000
  IL_0006:
    ldloc.0
    ldc.i4.3
    bge.s IL_000c
    leave.s IL_0000
  IL_000c:
    ldloc.0
    ldc.i4.4
    bge.s IL_0012
    leave.s IL_0000
  IL_0012:
    ldloc.0
    ldc.i4.5
    bge.s IL_0018
    leave.s IL_0000
  IL_0018:
    ldloc.0
    ldc.i4.6
    bge.s IL_001e
    leave.s IL_0000
  IL_001e:
    ldloc.0
    ldc.i4.7
    bge.s IL_0024
    leave.s IL_0000
  IL_0024:
    ldloc.0
    ldc.i4.8
    bge.s IL_002a
    leave.s IL_0000
  IL_002a:
    ldloc.0
    ldc.i4.s 9
    bge.s IL_0031
    leave.s IL_0000
  IL_0031:
    ldloc.0
    ldc.i4.s 10
    bge.s IL_0038
    leave.s IL_0000
  IL_0038:
    ldloc.0
    ldc.i4.s 11
    bge.s IL_003f
    leave.s IL_0000
  IL_003f:
    ldloc.0
    ldc.i4.s 12
    bge.s IL_0046
    leave.s IL_0000
  IL_0046:
    ldloc.0
    ldc.i4.s 13
    bge.s IL_004d
    leave.s IL_0000
  IL_004d:
    ldloc.0
    ldc.i4.s 14
    bge.s IL_0054
    leave.s IL_0000
  IL_0054:
    ldloc.0
    ldc.i4.s 15
    bge.s IL_005b
    leave.s IL_0000
  IL_005b:
    ldloc.0
    ldc.i4.s 16
    bge.s IL_0062
    leave.s IL_0000
  IL_0062:
    ldloc.0
    ldc.i4.s 17
    bge.s IL_0069
    leave.s IL_0000
  IL_0069:
    ldloc.0
    ldc.i4.s 18
    bge.s IL_0070
    leave.s IL_0000
  IL_0070:
    ldloc.0
    ldc.i4.s 19
    bge.s IL_0077
    leave.s IL_0000
  IL_0077:
    ldloc.0
    ldc.i4.s 20
    bge.s IL_007e
    leave.s IL_0000
  IL_007e:
    ldloc.0
    ldc.i4.s 21
    bge.s IL_0088
    leave IL_0000
  IL_0088:
    ldloc.0
    ldc.i4.s 22
    bge.s IL_0092
    leave IL_0000
  IL_0092:
    ldloc.0
    ldc.i4.s 23
    bge.s IL_009c
    leave IL_0000
  IL_009c:
    ldloc.0
    ldc.i4.s 24
    bge.s IL_00a6
    leave IL_0000
  IL_00a6:
    ldloc.0
    ldc.i4.s 25
    bge.s IL_00b0
    leave IL_0000
  IL_00b0:
    ldloc.0
    ldc.i4.s 26
    bge.s IL_00ba
    leave IL_0000
  IL_00ba:
    ldloc.0
    ldc.i4.s 27
    bge.s IL_00c4
    leave IL_0000
  IL_00c4:
    ldloc.0
    ldc.i4.s 28
    bge.s IL_00ce
    leave IL_0000
  IL_00ce:
    ldloc.0
    ldc.i4.s 29
    bge.s IL_00d8
    leave IL_0000
  IL_00d8:
    ldloc.0
    ldc.i4.s 30
    bge.s IL_00e2
    leave IL_0000
  IL_00e2:
    ldloc.0
    ldc.i4.s 31
    bge.s IL_00ec
    leave IL_0000
  IL_00ec:
    ldloc.0
    ldc.i4.s 32
    bge.s IL_00f6
    leave IL_0000
  IL_00f6:
    ldloc.0
    ldc.i4.s 33
    bge.s IL_0100
    leave IL_0000
  IL_0100:
    ldloc.0
    ldc.i4.s 34
    bge.s IL_010a
    leave IL_0000
  IL_010a:
    ldloc.0
    ldc.i4.s 35
    bge.s IL_0114
    leave IL_0000
  IL_0114:
    ldloc.0
    ldc.i4.s 36
    bge.s IL_011e
    leave IL_0000
  IL_011e:
    ldloc.0
    ldc.i4.s 37
    bge.s IL_0128
    leave IL_0000
  IL_0128:
    ldloc.0
    ldc.i4.s 38
    bge.s IL_0132
    leave IL_0000
  IL_0132:
    ldloc.0
    ldc.i4.s 39
    bge.s IL_013c
    leave IL_0000
  IL_013c:
    ldloc.0
    ldc.i4.s 40
    bge.s IL_0146
    leave IL_0000
  IL_0146:
    ldloc.0
    ldc.i4.s 41
    bge.s IL_0150
    leave IL_0000
  IL_0150:
    ldloc.0
    ldc.i4.s 42
    bge.s IL_015a
    leave IL_0000
  IL_015a:
    ldloc.0
    ldc.i4.s 43
    bge.s IL_0164
    leave IL_0000
  IL_0164:
    ldloc.0
    ldc.i4.s 44
    bge.s IL_016e
    leave IL_0000
  IL_016e:
    ldloc.0
    ldc.i4.s 45
    bge.s IL_0178
    leave IL_0000
  IL_0178:
    ldloc.0
    ldc.i4.s 46
    bge.s IL_0182
    leave IL_0000
  IL_0182:
    ldloc.0
    ldc.i4.s 47
    bge.s IL_018c
    leave IL_0000
  IL_018c:
    ldloc.0
    ldc.i4.s 48
    bge.s IL_0196
    leave IL_0000
  IL_0196:
    ldloc.0
    ldc.i4.s 49
    bge.s IL_01a0
    leave IL_0000
  IL_01a0:
    ldloc.0
    ldc.i4.s 50
    bge.s IL_01aa
    leave IL_0000
  IL_01aa:
    ldloc.0
    ldc.i4.s 51
    bge.s IL_01b4
    leave IL_0000
  IL_01b4:
    ldloc.0
    ldc.i4.s 52
    bge.s IL_01be
    leave IL_0000
  IL_01be:
    ldloc.0
    ldc.i4.s 53
    bge.s IL_01c8
    leave IL_0000
  IL_01c8:
    ldloc.0
    ldc.i4.s 54
    bge.s IL_01d2
    leave IL_0000
  IL_01d2:
    ldloc.0
    ldc.i4.s 55
    bge.s IL_01dc
    leave IL_0000
  IL_01dc:
    ldloc.0
    ldc.i4.s 56
    bge.s IL_01e6
    leave IL_0000
  IL_01e6:
    ldloc.0
    ldc.i4.s 57
    bge.s IL_01f0
    leave IL_0000
  IL_01f0:
    ldloc.0
    ldc.i4.s 58
    bge.s IL_01fa
    leave IL_0000
  IL_01fa:
    ldloc.0
    ldc.i4.s 59
    bge.s IL_0204
    leave IL_0000
  IL_0204:
    ldloc.0
    ldc.i4.s 60
    bge.s IL_020e
    leave IL_0000
  IL_020e:
    ldloc.0
    ldc.i4.s 61
    bge.s IL_0218
    leave IL_0000
  IL_0218:
    ldloc.0
    ldc.i4.s 62
    bge.s IL_0222
    leave IL_0000
  IL_0222:
    ldloc.0
    ldc.i4.s 63
    bge.s IL_022c
    leave IL_0000
  IL_022c:
    ldloc.0
    ldc.i4.s 64
    bge.s IL_0236
    leave IL_0000
  IL_0236:
    ldloc.0
    ldc.i4.s 65
    bge.s IL_0240
    leave IL_0000
  IL_0240:
    ldloc.0
    ldc.i4.s 66
    bge.s IL_024a
    leave IL_0000
  IL_024a:
    ldloc.0
    ldc.i4.s 67
    bge.s IL_0254
    leave IL_0000
  IL_0254:
    ldloc.0
    ldc.i4.s 68
    bge.s IL_025e
    leave IL_0000
  IL_025e:
    ldloc.0
    ldc.i4.s 69
    bge.s IL_0268
    leave IL_0000
  IL_0268:
    ldloc.0
    ldc.i4.s 70
    bge.s IL_0272
    leave IL_0000
  IL_0272:
    ldloc.0
    ldc.i4.s 71
    bge.s IL_027c
    leave IL_0000
  IL_027c:
    ldloc.0
    ldc.i4.s 72
    bge.s IL_0286
    leave IL_0000
  IL_0286:
    ldloc.0
    ldc.i4.s 73
    bge.s IL_0290
    leave IL_0000
  IL_0290:
    ldloc.0
    ldc.i4.s 74
    bge.s IL_029a
    leave IL_0000
  IL_029a:
    ldloc.0
    ldc.i4.s 75
    bge.s IL_02a4
    leave IL_0000
  IL_02a4:
    ldloc.0
    ldc.i4.s 76
    bge.s IL_02ae
    leave IL_0000
  IL_02ae:
    ldloc.0
    ldc.i4.s 77
    bge.s IL_02b8
    leave IL_0000
  IL_02b8:
    ldloc.0
    ldc.i4.s 78
    bge.s IL_02c2
    leave IL_0000
  IL_02c2:
    ldloc.0
    ldc.i4.s 79
    bge.s IL_02cc
    leave IL_0000
  IL_02cc:
    ldloc.0
    ldc.i4.s 80
    bge.s IL_02d6
    leave IL_0000
  IL_02d6:
    ldloc.0
    ldc.i4.s 81
    bge.s IL_02e0
    leave IL_0000
  IL_02e0:
    ldloc.0
    ldc.i4.s 82
    bge.s IL_02ea
    leave IL_0000
  IL_02ea:
    ldloc.0
    ldc.i4.s 83
    bge.s IL_02f4
    leave IL_0000
  IL_02f4:
    ldloc.0
    ldc.i4.s 84
    bge.s IL_02fe
    leave IL_0000
  IL_02fe:
    ldloc.0
    ldc.i4.s 85
    bge.s IL_0308
    leave IL_0000
  IL_0308:
    ldloc.0
    ldc.i4.s 86
    bge.s IL_0312
    leave IL_0000
  IL_0312:
    ldloc.0
    ldc.i4.s 87
    bge.s IL_031c
    leave IL_0000
  IL_031c:
    ldloc.0
    ldc.i4.s 88
    bge.s IL_0326
    leave IL_0000
  IL_0326:
    ldloc.0
    ldc.i4.s 89
    bge.s IL_0330
    leave IL_0000
  IL_0330:
    ldloc.0
    ldc.i4.s 90
    bge.s IL_033a
    leave IL_0000
  IL_033a:
    ldloc.0
    ldc.i4.s 91
    bge.s IL_0344
    leave IL_0000
  IL_0344:
    ldloc.0
    ldc.i4.s 92
    bge.s IL_034e
    leave IL_0000
  IL_034e:
    ldloc.0
    ldc.i4.s 93
    bge.s IL_0358
    leave IL_0000
  IL_0358:
    ldloc.0
    ldc.i4.s 94
    bge.s IL_0362
    leave IL_0000
  IL_0362:
    ldloc.0
    ldc.i4.s 95
    bge.s IL_036c
    leave IL_0000
  IL_036c:
    ldloc.0
    ldc.i4.s 96
    bge.s IL_0376
    leave IL_0000
  IL_0376:
    ldloc.0
    ldc.i4.s 97
    bge.s IL_0380
    leave IL_0000
  IL_0380:
    ldloc.0
    ldc.i4.s 98
    bge.s IL_038a
    leave IL_0000
  IL_038a:
    ldloc.0
    ldc.i4.s 99
    bge.s IL_0394
    leave IL_0000
  IL_0394:
    ldloc.0
    ldc.i4.s 100
    bge.s IL_039e
    leave IL_0000
  IL_039e:
    ldloc.0
    ldc.i4.s 101
    bge.s IL_03a8
    leave IL_0000
  IL_03a8:
    ldloc.0
    ldc.i4.s 102
    bge.s IL_03b2
    leave IL_0000
  IL_03b2:
    ldloc.0
    ldc.i4.s 103
    bge.s IL_03bc
    leave IL_0000
  IL_03bc:
    ldloc.0
    ldc.i4.s 104
    bge.s IL_03c6
    leave IL_0000
  IL_03c6:
    ldloc.0
    ldc.i4.s 105
    bge.s IL_03d0
    leave IL_0000
  IL_03d0:
    ldloc.0
    ldc.i4.s 106
    bge.s IL_03da
    leave IL_0000
  IL_03da:
    ldloc.0
    ldc.i4.s 107
    bge.s IL_03e4
    leave IL_0000
  IL_03e4:
    ldloc.0
    ldc.i4.s 108
    bge.s IL_03ee
    leave IL_0000
  IL_03ee:
    ldloc.0
    ldc.i4.s 109
    bge.s IL_03f8
    leave IL_0000
  IL_03f8:
    ldloc.0
    ldc.i4.s 110
    bge.s IL_0402
    leave IL_0000
  IL_0402:
    ldloc.0
    ldc.i4.s 111
    bge.s IL_040c
    leave IL_0000
  IL_040c:
    ldloc.0
    ldc.i4.s 112
    bge.s IL_0416
    leave IL_0000
  IL_0416:
    ldloc.0
    ldc.i4.s 113
    bge.s IL_0420
    leave IL_0000
  IL_0420:
    ldloc.0
    ldc.i4.s 114
    bge.s IL_042a
    leave IL_0000
  IL_042a:
    ldloc.0
    ldc.i4.s 115
    bge.s IL_0434
    leave IL_0000
  IL_0434:
    ldloc.0
    ldc.i4.s 116
    bge.s IL_043e
    leave IL_0000
  IL_043e:
    ldloc.0
    ldc.i4.s 117
    bge.s IL_0448
    leave IL_0000
  IL_0448:
    ldloc.0
    ldc.i4.s 118
    bge.s IL_0452
    leave IL_0000
  IL_0452:
    ldloc.0
    ldc.i4.s 119
    bge.s IL_045c
    leave IL_0000
  IL_045c:
    ldloc.0
    ldc.i4.s 120
    bge.s IL_0466
    leave IL_0000
  IL_0466:
    ldloc.0
    ldc.i4.s 121
    bge.s IL_0470
    leave IL_0000
  IL_0470:
    ldloc.0
    ldc.i4.s 122
    bge.s IL_047a
    leave IL_0000
  IL_047a:
    ldloc.0
    ldc.i4.s 123
    bge.s IL_0484
    leave IL_0000
  IL_0484:
    ldloc.0
    ldc.i4.s 124
    bge.s IL_048e
    leave IL_0000
  IL_048e:
    ldloc.0
    ldc.i4.s 125
    bge.s IL_0498
    leave IL_0000
  IL_0498:
    ldloc.0
    ldc.i4.s 126
    bge.s IL_04a2
    leave IL_0000
  IL_04a2:
    ldloc.0
    ldc.i4.s 127
    bge.s IL_04ac
    leave IL_0000
  IL_04ac:
    ldloc.0
    ldc.i4 128
    bge.s IL_04b9
    leave IL_0000
  IL_04b9:
    ldloc.0
    ldc.i4 129
    bge.s IL_04c6
    leave IL_0000
  IL_04c6:
    ldloc.0
    ldc.i4 130
    bge.s IL_04d3
    leave IL_0000
  IL_04d3:
    ldloc.0
    ldc.i4 131
    bge.s IL_04e0
    leave IL_0000
  IL_04e0:
    ldloc.0
    ldc.i4 132
    bge.s IL_04ed
    leave IL_0000
  IL_04ed:
    ldloc.0
    ldc.i4 133
    bge.s IL_04fa
    leave IL_0000
  IL_04fa:
    ldloc.0
    ldc.i4 134
    bge.s IL_0507
    leave IL_0000
  IL_0507:
    ldloc.0
    ldc.i4 135
    bge.s IL_0514
    leave IL_0000
  IL_0514:
    ldloc.0
    ldc.i4 136
    bge.s IL_0521
    leave IL_0000
  IL_0521:
    ldloc.0
    ldc.i4 137
    bge.s IL_052e
    leave IL_0000
  IL_052e:
    ldloc.0
    ldc.i4 138
    bge.s IL_053b
    leave IL_0000
  IL_053b:
    ldloc.0
    ldc.i4 139
    bge.s IL_0548
    leave IL_0000
  IL_0548:
    ldloc.0
    ldc.i4 140
    bge.s IL_0555
    leave IL_0000
  IL_0555:
    ldloc.0
    ldc.i4 141
    bge.s IL_0562
    leave IL_0000
  IL_0562:
    ldloc.0
    ldc.i4 142
    bge.s IL_056f
    leave IL_0000
  IL_056f:
    ldloc.0
    ldc.i4 143
    bge.s IL_057c
    leave IL_0000
  IL_057c:
    ldloc.0
    ldc.i4 144
    bge.s IL_0589
    leave IL_0000
  IL_0589:
    ldloc.0
    ldc.i4 145
    bge.s IL_0596
    leave IL_0000
  IL_0596:
    ldloc.0
    ldc.i4 146
    bge.s IL_05a3
    leave IL_0000
  IL_05a3:
    ldloc.0
    ldc.i4 147
    bge.s IL_05b0
    leave IL_0000
  IL_05b0:
    ldloc.0
    ldc.i4 148
    bge.s IL_05bd
    leave IL_0000
  IL_05bd:
    ldloc.0
    ldc.i4 149
    bge.s IL_05ca
    leave IL_0000
  IL_05ca:
    ldloc.0
    ldc.i4 150
    bge.s IL_05d7
    leave IL_0000
  IL_05d7:
    ldloc.0
    ldc.i4 151
    bge.s IL_05e4
    leave IL_0000
  IL_05e4:
    ldloc.0
    ldc.i4 152
    bge.s IL_05f1
    leave IL_0000
  IL_05f1:
    ldloc.0
    ldc.i4 153
    bge.s IL_05fe
    leave IL_0000
  IL_05fe:
    ldloc.0
    ldc.i4 154
    bge.s IL_060b
    leave IL_0000
  IL_060b:
    ldloc.0
    ldc.i4 155
    bge.s IL_0618
    leave IL_0000
  IL_0618:
    ldloc.0
    ldc.i4 156
    bge.s IL_0625
    leave IL_0000
  IL_0625:
    ldloc.0
    ldc.i4 157
    bge.s IL_0632
    leave IL_0000
  IL_0632:
    ldloc.0
    ldc.i4 158
    bge.s IL_063f
    leave IL_0000
  IL_063f:
    ldloc.0
    ldc.i4 159
    bge.s IL_064c
    leave IL_0000
  IL_064c:
    ldloc.0
    ldc.i4 160
    bge.s IL_0659
    leave IL_0000
  IL_0659:
    ldloc.0
    ldc.i4 161
    bge.s IL_0666
    leave IL_0000
  IL_0666:
    ldloc.0
    ldc.i4 162
    bge.s IL_0673
    leave IL_0000
  IL_0673:
    ldloc.0
    ldc.i4 163
    bge.s IL_0680
    leave IL_0000
  IL_0680:
    ldloc.0
    ldc.i4 164
    bge.s IL_068d
    leave IL_0000
  IL_068d:
    ldloc.0
    ldc.i4 165
    bge.s IL_069a
    leave IL_0000
  IL_069a:
    ldloc.0
    ldc.i4 166
    bge.s IL_06a7
    leave IL_0000
  IL_06a7:
    ldloc.0
    ldc.i4 167
    bge.s IL_06b4
    leave IL_0000
  IL_06b4:
    ldloc.0
    ldc.i4 168
    bge.s IL_06c1
    leave IL_0000
  IL_06c1:
    ldloc.0
    ldc.i4 169
    bge.s IL_06ce
    leave IL_0000
  IL_06ce:
    ldloc.0
    ldc.i4 170
    bge.s IL_06db
    leave IL_0000
  IL_06db:
    ldloc.0
    ldc.i4 171
    bge.s IL_06e8
    leave IL_0000
  IL_06e8:
    ldloc.0
    ldc.i4 172
    bge.s IL_06f5
    leave IL_0000
  IL_06f5:
    ldloc.0
    ldc.i4 173
    bge.s IL_0702
    leave IL_0000
  IL_0702:
    ldloc.0
    ldc.i4 174
    bge.s IL_070f
    leave IL_0000
  IL_070f:
    ldloc.0
    ldc.i4 175
    bge.s IL_071c
    leave IL_0000
  IL_071c:
    ldloc.0
    ldc.i4 176
    bge.s IL_0729
    leave IL_0000
  IL_0729:
    ldloc.0
    ldc.i4 177
    bge.s IL_0736
    leave IL_0000
  IL_0736:
    ldloc.0
    ldc.i4 178
    bge.s IL_0743
    leave IL_0000
  IL_0743:
    ldloc.0
    ldc.i4 179
    bge.s IL_0750
    leave IL_0000
  IL_0750:
    ldloc.0
    ldc.i4 180
    bge.s IL_075d
    leave IL_0000
  IL_075d:
    ldloc.0
    ldc.i4 181
    bge.s IL_076a
    leave IL_0000
  IL_076a:
    ldloc.0
    ldc.i4 182
    bge.s IL_0777
    leave IL_0000
  IL_0777:
    ldloc.0
    ldc.i4 183
    bge.s IL_0784
    leave IL_0000
  IL_0784:
    ldloc.0
    ldc.i4 184
    bge.s IL_0791
    leave IL_0000
  IL_0791:
    ldloc.0
    ldc.i4 185
    bge.s IL_079e
    leave IL_0000
  IL_079e:
    ldloc.0
    ldc.i4 186
    bge.s IL_07ab
    leave IL_0000
  IL_07ab:
    ldloc.0
    ldc.i4 187
    bge.s IL_07b8
    leave IL_0000
  IL_07b8:
    ldloc.0
    ldc.i4 188
    bge.s IL_07c5
    leave IL_0000
  IL_07c5:
    ldloc.0
    ldc.i4 189
    bge.s IL_07d2
    leave IL_0000
  IL_07d2:
    ldloc.0
    ldc.i4 190
    bge.s IL_07df
    leave IL_0000
  IL_07df:
    ldloc.0
    ldc.i4 191
    bge.s IL_07ec
    leave IL_0000
  IL_07ec:
    ldloc.0
    ldc.i4 192
    bge.s IL_07f9
    leave IL_0000
  IL_07f9:
    ldloc.0
    ldc.i4 193
    bge.s IL_0806
    leave IL_0000
  IL_0806:
    ldloc.0
    ldc.i4 194
    bge.s IL_0813
    leave IL_0000
  IL_0813:
    ldloc.0
    ldc.i4 195
    bge.s IL_0820
    leave IL_0000
  IL_0820:
    ldloc.0
    ldc.i4 196
    bge.s IL_082d
    leave IL_0000
  IL_082d:
    ldloc.0
    ldc.i4 197
    bge.s IL_083a
    leave IL_0000
  IL_083a:
    ldloc.0
    ldc.i4 198
    bge.s IL_0847
    leave IL_0000
  IL_0847:
    ldloc.0
    ldc.i4 199
    bge.s IL_0854
    leave IL_0000
  IL_0854:
    ldloc.0
    ldc.i4 200
    bge.s IL_0861
    leave IL_0000
  IL_0861:
    ldloc.0
    ldc.i4 201
    bge.s IL_086e
    leave IL_0000
  IL_086e:
    ldloc.0
    ldc.i4 202
    bge.s IL_087b
    leave IL_0000
  IL_087b:
    ldloc.0
    ldc.i4 203
    bge.s IL_0888
    leave IL_0000
  IL_0888:
    ldloc.0
    ldc.i4 204
    bge.s IL_0895
    leave IL_0000
  IL_0895:
    ldloc.0
    ldc.i4 205
    bge.s IL_08a2
    leave IL_0000
  IL_08a2:
    leave.s IL_08a5
  IL_08a4:
    endfinally
  IL_08a5:
    leave.s IL_08a8
  IL_08a7:
    endfinally
  IL_08a8:
    leave.s IL_08ab
  IL_08aa:
    endfinally
  IL_08ab:
    leave.s IL_08ae
  IL_08ad:
    endfinally
  IL_08ae:
    leave.s IL_08b1
  IL_08b0:
    endfinally
  IL_08b1:
    leave.s IL_08b4
  IL_08b3:
    endfinally
  IL_08b4:
    leave.s IL_08b7
  IL_08b6:
    endfinally
  IL_08b7:
    leave.s IL_08ba
  IL_08b9:
    endfinally
  IL_08ba:
    leave.s IL_08bd
  IL_08bc:
    endfinally
  IL_08bd:
    leave.s IL_08c0
  IL_08bf:
    endfinally
  IL_08c0:
    leave.s IL_08c3
  IL_08c2:
    endfinally
  IL_08c3:
    leave.s IL_08c6
  IL_08c5:
    endfinally
  IL_08c6:
    leave.s IL_08c9
  IL_08c8:
    endfinally
  IL_08c9:
    leave.s IL_08cc
  IL_08cb:
    endfinally
  IL_08cc:
    leave.s IL_08cf
  IL_08ce:
    endfinally
  IL_08cf:
    leave.s IL_08d2
  IL_08d1:
    endfinally
  IL_08d2:
    leave.s IL_08d5
  IL_08d4:
    endfinally
  IL_08d5:
    leave.s IL_08d8
  IL_08d7:
    endfinally
  IL_08d8:
    leave.s IL_08db
  IL_08da:
    endfinally
  IL_08db:
    leave.s IL_08de
  IL_08dd:
    endfinally
  IL_08de:
    leave.s IL_08e1
  IL_08e0:
    endfinally
  IL_08e1:
    leave.s IL_08e4
  IL_08e3:
    endfinally
  IL_08e4:
    leave.s IL_08e7
  IL_08e6:
    endfinally
  IL_08e7:
    leave.s IL_08ea
  IL_08e9:
    endfinally
  IL_08ea:
    leave.s IL_08ed
  IL_08ec:
    endfinally
  IL_08ed:
    leave.s IL_08f0
  IL_08ef:
    endfinally
  IL_08f0:
    leave.s IL_08f3
  IL_08f2:
    endfinally
  IL_08f3:
    leave.s IL_08f6
  IL_08f5:
    endfinally
  IL_08f6:
    leave.s IL_08f9
  IL_08f8:
    endfinally
  IL_08f9:
    leave.s IL_08fc
  IL_08fb:
    endfinally
  IL_08fc:
    leave.s IL_08ff
  IL_08fe:
    endfinally
  IL_08ff:
    leave.s IL_0902
  IL_0901:
    endfinally
  IL_0902:
    leave.s IL_0905
  IL_0904:
    endfinally
  IL_0905:
    leave.s IL_0908
  IL_0907:
    endfinally
  IL_0908:
    leave.s IL_090b
  IL_090a:
    endfinally
  IL_090b:
    leave.s IL_090e
  IL_090d:
    endfinally
  IL_090e:
    leave.s IL_0911
  IL_0910:
    endfinally
  IL_0911:
    leave.s IL_0914
  IL_0913:
    endfinally
  IL_0914:
    leave.s IL_0917
  IL_0916:
    endfinally
  IL_0917:
    leave.s IL_091a
  IL_0919:
    endfinally
  IL_091a:
    leave.s IL_091d
  IL_091c:
    endfinally
  IL_091d:
    leave.s IL_0920
  IL_091f:
    endfinally
  IL_0920:
    leave.s IL_0923
  IL_0922:
    endfinally
  IL_0923:
    leave.s IL_0926
  IL_0925:
    endfinally
  IL_0926:
    leave.s IL_0929
  IL_0928:
    endfinally
  IL_0929:
    leave.s IL_092c
  IL_092b:
    endfinally
  IL_092c:
    leave.s IL_092f
  IL_092e:
    endfinally
  IL_092f:
    leave.s IL_0932
  IL_0931:
    endfinally
  IL_0932:
    leave.s IL_0935
  IL_0934:
    endfinally
  IL_0935:
    leave.s IL_0938
  IL_0937:
    endfinally
  IL_0938:
    leave.s IL_093b
  IL_093a:
    endfinally
  IL_093b:
    leave.s IL_093e
  IL_093d:
    endfinally
  IL_093e:
    leave.s IL_0941
  IL_0940:
    endfinally
  IL_0941:
    leave.s IL_0944
  IL_0943:
    endfinally
  IL_0944:
    leave.s IL_0947
  IL_0946:
    endfinally
  IL_0947:
    leave.s IL_094a
  IL_0949:
    endfinally
  IL_094a:
    leave.s IL_094d
  IL_094c:
    endfinally
  IL_094d:
    leave.s IL_0950
  IL_094f:
    endfinally
  IL_0950:
    leave.s IL_0953
  IL_0952:
    endfinally
  IL_0953:
    leave.s IL_0956
  IL_0955:
    endfinally
  IL_0956:
    leave.s IL_0959
  IL_0958:
    endfinally
  IL_0959:
    leave.s IL_095c
  IL_095b:
    endfinally
  IL_095c:
    leave.s IL_095f
  IL_095e:
    endfinally
  IL_095f:
    leave.s IL_0962
  IL_0961:
    endfinally
  IL_0962:
    leave.s IL_0965
  IL_0964:
    endfinally
  IL_0965:
    leave.s IL_0968
  IL_0967:
    endfinally
  IL_0968:
    leave.s IL_096b
  IL_096a:
    endfinally
  IL_096b:
    leave.s IL_096e
  IL_096d:
    endfinally
  IL_096e:
    leave.s IL_0971
  IL_0970:
    endfinally
  IL_0971:
    leave.s IL_0974
  IL_0973:
    endfinally
  IL_0974:
    leave.s IL_0977
  IL_0976:
    endfinally
  IL_0977:
    leave.s IL_097a
  IL_0979:
    endfinally
  IL_097a:
    leave.s IL_097d
  IL_097c:
    endfinally
  IL_097d:
    leave.s IL_0980
  IL_097f:
    endfinally
  IL_0980:
    leave.s IL_0983
  IL_0982:
    endfinally
  IL_0983:
    leave.s IL_0986
  IL_0985:
    endfinally
  IL_0986:
    leave.s IL_0989
  IL_0988:
    endfinally
  IL_0989:
    leave.s IL_098c
  IL_098b:
    endfinally
  IL_098c:
    leave.s IL_098f
  IL_098e:
    endfinally
  IL_098f:
    leave.s IL_0992
  IL_0991:
    endfinally
  IL_0992:
    leave.s IL_0995
  IL_0994:
    endfinally
  IL_0995:
    leave.s IL_0998
  IL_0997:
    endfinally
  IL_0998:
    leave.s IL_099b
  IL_099a:
    endfinally
  IL_099b:
    leave.s IL_099e
  IL_099d:
    endfinally
  IL_099e:
    leave.s IL_09a1
  IL_09a0:
    endfinally
  IL_09a1:
    leave.s IL_09a4
  IL_09a3:
    endfinally
  IL_09a4:
    leave.s IL_09a7
  IL_09a6:
    endfinally
  IL_09a7:
    leave.s IL_09aa
  IL_09a9:
    endfinally
  IL_09aa:
    leave.s IL_09ad
  IL_09ac:
    endfinally
  IL_09ad:
    leave.s IL_09b0
  IL_09af:
    endfinally
  IL_09b0:
    leave.s IL_09b3
  IL_09b2:
    endfinally
  IL_09b3:
    leave.s IL_09b6
  IL_09b5:
    endfinally
  IL_09b6:
    leave.s IL_09b9
  IL_09b8:
    endfinally
  IL_09b9:
    leave.s IL_09bc
  IL_09bb:
    endfinally
  IL_09bc:
    leave.s IL_09bf
  IL_09be:
    endfinally
  IL_09bf:
    leave.s IL_09c2
  IL_09c1:
    endfinally
  IL_09c2:
    leave.s IL_09c5
  IL_09c4:
    endfinally
  IL_09c5:
    leave.s IL_09c8
  IL_09c7:
    endfinally
  IL_09c8:
    leave.s IL_09cb
  IL_09ca:
    endfinally
  IL_09cb:
    leave.s IL_09ce
  IL_09cd:
    endfinally
  IL_09ce:
    leave.s IL_09d1
  IL_09d0:
    endfinally
  IL_09d1:
    leave.s IL_09d4
  IL_09d3:
    endfinally
  IL_09d4:
    leave.s IL_09d7
  IL_09d6:
    endfinally
  IL_09d7:
    leave.s IL_09da
  IL_09d9:
    endfinally
  IL_09da:
    leave.s IL_09dd
  IL_09dc:
    endfinally
  IL_09dd:
    leave.s IL_09e0
  IL_09df:
    endfinally
  IL_09e0:
    leave.s IL_09e3
  IL_09e2:
    endfinally
  IL_09e3:
    leave.s IL_09e6
  IL_09e5:
    endfinally
  IL_09e6:
    leave.s IL_09e9
  IL_09e8:
    endfinally
  IL_09e9:
    leave.s IL_09ec
  IL_09eb:
    endfinally
  IL_09ec:
    leave.s IL_09ef
  IL_09ee:
    endfinally
  IL_09ef:
    leave.s IL_09f2
  IL_09f1:
    endfinally
  IL_09f2:
    leave.s IL_09f5
  IL_09f4:
    endfinally
  IL_09f5:
    leave.s IL_09f8
  IL_09f7:
    endfinally
  IL_09f8:
    leave.s IL_09fb
  IL_09fa:
    endfinally
  IL_09fb:
    leave.s IL_09fe
  IL_09fd:
    endfinally
  IL_09fe:
    leave.s IL_0a01
  IL_0a00:
    endfinally
  IL_0a01:
    leave.s IL_0a04
  IL_0a03:
    endfinally
  IL_0a04:
    leave.s IL_0a07
  IL_0a06:
    endfinally
  IL_0a07:
    leave.s IL_0a0a
  IL_0a09:
    endfinally
  IL_0a0a:
    leave.s IL_0a0d
  IL_0a0c:
    endfinally
  IL_0a0d:
    leave.s IL_0a10
  IL_0a0f:
    endfinally
  IL_0a10:
    leave.s IL_0a13
  IL_0a12:
    endfinally
  IL_0a13:
    leave.s IL_0a16
  IL_0a15:
    endfinally
  IL_0a16:
    leave.s IL_0a19
  IL_0a18:
    endfinally
  IL_0a19:
    leave.s IL_0a1c
  IL_0a1b:
    endfinally
  IL_0a1c:
    leave.s IL_0a1f
  IL_0a1e:
    endfinally
  IL_0a1f:
    leave.s IL_0a22
  IL_0a21:
    endfinally
  IL_0a22:
    leave.s IL_0a25
  IL_0a24:
    endfinally
  IL_0a25:
    leave.s IL_0a28
  IL_0a27:
    endfinally
  IL_0a28:
    leave.s IL_0a2b
  IL_0a2a:
    endfinally
  IL_0a2b:
    leave.s IL_0a2e
  IL_0a2d:
    endfinally
  IL_0a2e:
    leave.s IL_0a31
  IL_0a30:
    endfinally
  IL_0a31:
    leave.s IL_0a34
  IL_0a33:
    endfinally
  IL_0a34:
    leave.s IL_0a37
  IL_0a36:
    endfinally
  IL_0a37:
    leave.s IL_0a3a
  IL_0a39:
    endfinally
  IL_0a3a:
    leave.s IL_0a3d
  IL_0a3c:
    endfinally
  IL_0a3d:
    leave.s IL_0a40
  IL_0a3f:
    endfinally
  IL_0a40:
    leave.s IL_0a43
  IL_0a42:
    endfinally
  IL_0a43:
    leave.s IL_0a46
  IL_0a45:
    endfinally
  IL_0a46:
    leave.s IL_0a49
  IL_0a48:
    endfinally
  IL_0a49:
    leave.s IL_0a4c
  IL_0a4b:
    endfinally
  IL_0a4c:
    leave.s IL_0a4f
  IL_0a4e:
    endfinally
  IL_0a4f:
    leave.s IL_0a52
  IL_0a51:
    endfinally
  IL_0a52:
    leave.s IL_0a55
  IL_0a54:
    endfinally
  IL_0a55:
    leave.s IL_0a58
  IL_0a57:
    endfinally
  IL_0a58:
    leave.s IL_0a5b
  IL_0a5a:
    endfinally
  IL_0a5b:
    leave.s IL_0a5e
  IL_0a5d:
    endfinally
  IL_0a5e:
    leave.s IL_0a61
  IL_0a60:
    endfinally
  IL_0a61:
    leave.s IL_0a64
  IL_0a63:
    endfinally
  IL_0a64:
    leave.s IL_0a67
  IL_0a66:
    endfinally
  IL_0a67:
    leave.s IL_0a6a
  IL_0a69:
    endfinally
  IL_0a6a:
    leave.s IL_0a6d
  IL_0a6c:
    endfinally
  IL_0a6d:
    leave.s IL_0a70
  IL_0a6f:
    endfinally
  IL_0a70:
    leave.s IL_0a73
  IL_0a72:
    endfinally
  IL_0a73:
    leave.s IL_0a76
  IL_0a75:
    endfinally
  IL_0a76:
    leave.s IL_0a79
  IL_0a78:
    endfinally
  IL_0a79:
    leave.s IL_0a7c
  IL_0a7b:
    endfinally
  IL_0a7c:
    leave.s IL_0a7f
  IL_0a7e:
    endfinally
  IL_0a7f:
    leave.s IL_0a82
  IL_0a81:
    endfinally
  IL_0a82:
    leave.s IL_0a85
  IL_0a84:
    endfinally
  IL_0a85:
    leave.s IL_0a88
  IL_0a87:
    endfinally
  IL_0a88:
    leave.s IL_0a8b
  IL_0a8a:
    endfinally
  IL_0a8b:
    leave.s IL_0a8e
  IL_0a8d:
    endfinally
  IL_0a8e:
    leave.s IL_0a91
  IL_0a90:
    endfinally
  IL_0a91:
    leave.s IL_0a94
  IL_0a93:
    endfinally
  IL_0a94:
    leave.s IL_0a97
  IL_0a96:
    endfinally
  IL_0a97:
    leave.s IL_0a9a
  IL_0a99:
    endfinally
  IL_0a9a:
    leave.s IL_0a9d
  IL_0a9c:
    endfinally
  IL_0a9d:
    leave.s IL_0aa0
  IL_0a9f:
    endfinally
  IL_0aa0:
    leave.s IL_0aa3
  IL_0aa2:
    endfinally
  IL_0aa3:
    leave.s IL_0aa6
  IL_0aa5:
    endfinally
  IL_0aa6:
    leave.s IL_0aa9
  IL_0aa8:
    endfinally
  IL_0aa9:
    leave.s IL_0aac
  IL_0aab:
    endfinally
  IL_0aac:
    leave.s IL_0aaf
  IL_0aae:
    endfinally
  IL_0aaf:
    leave.s IL_0ab2
  IL_0ab1:
    endfinally
  IL_0ab2:
    leave.s IL_0ab5
  IL_0ab4:
    endfinally
  IL_0ab5:
    leave.s IL_0ab8
  IL_0ab7:
    endfinally
  IL_0ab8:
    leave.s IL_0abb
  IL_0aba:
    endfinally
  IL_0abb:
    leave.s IL_0abe
  IL_0abd:
    endfinally
  IL_0abe:
    leave.s IL_0ac1
  IL_0ac0:
    endfinally
  IL_0ac1:
    leave.s IL_0ac4
  IL_0ac3:
    endfinally
  IL_0ac4:
    leave.s IL_0ac7
  IL_0ac6:
    endfinally
  IL_0ac7:
    leave.s IL_0aca
  IL_0ac9:
    endfinally
  IL_0aca:
    leave.s IL_0acd
  IL_0acc:
    endfinally
  IL_0acd:
    leave.s IL_0ad0
  IL_0acf:
    endfinally
  IL_0ad0:
    leave.s IL_0ad3
  IL_0ad2:
    endfinally
  IL_0ad3:
    leave.s IL_0ad6
  IL_0ad5:
    endfinally
  IL_0ad6:
    leave.s IL_0ad9
  IL_0ad8:
    endfinally
  IL_0ad9:
    leave.s IL_0adc
  IL_0adb:
    endfinally
  IL_0adc:
    leave.s IL_0adf
  IL_0ade:
    endfinally
  IL_0adf:
    leave.s IL_0ae2
  IL_0ae1:
    endfinally
  IL_0ae2:
    leave.s IL_0ae5
  IL_0ae4:
    endfinally
  IL_0ae5:
    leave.s IL_0ae8
  IL_0ae7:
    endfinally
  IL_0ae8:
    leave.s IL_0aeb
  IL_0aea:
    endfinally
  IL_0aeb:
    leave.s IL_0aee
  IL_0aed:
    endfinally
  IL_0aee:
    leave.s IL_0af1
  IL_0af0:
    endfinally
  IL_0af1:
    leave.s IL_0af4
  IL_0af3:
    endfinally
  IL_0af4:
    leave.s IL_0af7
  IL_0af6:
    endfinally
  IL_0af7:
    leave.s IL_0afa
  IL_0af9:
    endfinally
  IL_0afa:
    leave.s IL_0afd
  IL_0afc:
    endfinally
  IL_0afd:
    leave.s IL_0b00
  IL_0aff:
    endfinally
  IL_0b00:
    leave.s IL_0b03
  IL_0b02:
    endfinally
  IL_0b03:
    leave.s IL_0b06
  IL_0b05:
    endfinally
  IL_0b06:
    leave.s IL_0b0d
  IL_0b08:
    ldnull
    ldc.i4.0
    ldc.i4.0
    stelem.i4
    endfinally
  IL_0b0d:
    ret
    .try IL_0895 to IL_08a4 finally handler IL_08a4 to IL_08a5
    .try IL_0888 to IL_08a7 finally handler IL_08a7 to IL_08a8
    .try IL_087b to IL_08aa finally handler IL_08aa to IL_08ab
    .try IL_086e to IL_08ad finally handler IL_08ad to IL_08ae
    .try IL_0861 to IL_08b0 finally handler IL_08b0 to IL_08b1
    .try IL_0854 to IL_08b3 finally handler IL_08b3 to IL_08b4
    .try IL_0847 to IL_08b6 finally handler IL_08b6 to IL_08b7
    .try IL_083a to IL_08b9 finally handler IL_08b9 to IL_08ba
    .try IL_082d to IL_08bc finally handler IL_08bc to IL_08bd
    .try IL_0820 to IL_08bf finally handler IL_08bf to IL_08c0
    .try IL_0813 to IL_08c2 finally handler IL_08c2 to IL_08c3
    .try IL_0806 to IL_08c5 finally handler IL_08c5 to IL_08c6
    .try IL_07f9 to IL_08c8 finally handler IL_08c8 to IL_08c9
    .try IL_07ec to IL_08cb finally handler IL_08cb to IL_08cc
    .try IL_07df to IL_08ce finally handler IL_08ce to IL_08cf
    .try IL_07d2 to IL_08d1 finally handler IL_08d1 to IL_08d2
    .try IL_07c5 to IL_08d4 finally handler IL_08d4 to IL_08d5
    .try IL_07b8 to IL_08d7 finally handler IL_08d7 to IL_08d8
    .try IL_07ab to IL_08da finally handler IL_08da to IL_08db
    .try IL_079e to IL_08dd finally handler IL_08dd to IL_08de
    .try IL_0791 to IL_08e0 finally handler IL_08e0 to IL_08e1
    .try IL_0784 to IL_08e3 finally handler IL_08e3 to IL_08e4
    .try IL_0777 to IL_08e6 finally handler IL_08e6 to IL_08e7
    .try IL_076a to IL_08e9 finally handler IL_08e9 to IL_08ea
    .try IL_075d to IL_08ec finally handler IL_08ec to IL_08ed
    .try IL_0750 to IL_08ef finally handler IL_08ef to IL_08f0
    .try IL_0743 to IL_08f2 finally handler IL_08f2 to IL_08f3
    .try IL_0736 to IL_08f5 finally handler IL_08f5 to IL_08f6
    .try IL_0729 to IL_08f8 finally handler IL_08f8 to IL_08f9
    .try IL_071c to IL_08fb finally handler IL_08fb to IL_08fc
    .try IL_070f to IL_08fe finally handler IL_08fe to IL_08ff
    .try IL_0702 to IL_0901 finally handler IL_0901 to IL_0902
    .try IL_06f5 to IL_0904 finally handler IL_0904 to IL_0905
    .try IL_06e8 to IL_0907 finally handler IL_0907 to IL_0908
    .try IL_06db to IL_090a finally handler IL_090a to IL_090b
    .try IL_06ce to IL_090d finally handler IL_090d to IL_090e
    .try IL_06c1 to IL_0910 finally handler IL_0910 to IL_0911
    .try IL_06b4 to IL_0913 finally handler IL_0913 to IL_0914
    .try IL_06a7 to IL_0916 finally handler IL_0916 to IL_0917
    .try IL_069a to IL_0919 finally handler IL_0919 to IL_091a
    .try IL_068d to IL_091c finally handler IL_091c to IL_091d
    .try IL_0680 to IL_091f finally handler IL_091f to IL_0920
    .try IL_0673 to IL_0922 finally handler IL_0922 to IL_0923
    .try IL_0666 to IL_0925 finally handler IL_0925 to IL_0926
    .try IL_0659 to IL_0928 finally handler IL_0928 to IL_0929
    .try IL_064c to IL_092b finally handler IL_092b to IL_092c
    .try IL_063f to IL_092e finally handler IL_092e to IL_092f
    .try IL_0632 to IL_0931 finally handler IL_0931 to IL_0932
    .try IL_0625 to IL_0934 finally handler IL_0934 to IL_0935
    .try IL_0618 to IL_0937 finally handler IL_0937 to IL_0938
    .try IL_060b to IL_093a finally handler IL_093a to IL_093b
    .try IL_05fe to IL_093d finally handler IL_093d to IL_093e
    .try IL_05f1 to IL_0940 finally handler IL_0940 to IL_0941
    .try IL_05e4 to IL_0943 finally handler IL_0943 to IL_0944
    .try IL_05d7 to IL_0946 finally handler IL_0946 to IL_0947
    .try IL_05ca to IL_0949 finally handler IL_0949 to IL_094a
    .try IL_05bd to IL_094c finally handler IL_094c to IL_094d
    .try IL_05b0 to IL_094f finally handler IL_094f to IL_0950
    .try IL_05a3 to IL_0952 finally handler IL_0952 to IL_0953
    .try IL_0596 to IL_0955 finally handler IL_0955 to IL_0956
    .try IL_0589 to IL_0958 finally handler IL_0958 to IL_0959
    .try IL_057c to IL_095b finally handler IL_095b to IL_095c
    .try IL_056f to IL_095e finally handler IL_095e to IL_095f
    .try IL_0562 to IL_0961 finally handler IL_0961 to IL_0962
    .try IL_0555 to IL_0964 finally handler IL_0964 to IL_0965
    .try IL_0548 to IL_0967 finally handler IL_0967 to IL_0968
    .try IL_053b to IL_096a finally handler IL_096a to IL_096b
    .try IL_052e to IL_096d finally handler IL_096d to IL_096e
    .try IL_0521 to IL_0970 finally handler IL_0970 to IL_0971
    .try IL_0514 to IL_0973 finally handler IL_0973 to IL_0974
    .try IL_0507 to IL_0976 finally handler IL_0976 to IL_0977
    .try IL_04fa to IL_0979 finally handler IL_0979 to IL_097a
    .try IL_04ed to IL_097c finally handler IL_097c to IL_097d
    .try IL_04e0 to IL_097f finally handler IL_097f to IL_0980
    .try IL_04d3 to IL_0982 finally handler IL_0982 to IL_0983
    .try IL_04c6 to IL_0985 finally handler IL_0985 to IL_0986
    .try IL_04b9 to IL_0988 finally handler IL_0988 to IL_0989
    .try IL_04ac to IL_098b finally handler IL_098b to IL_098c
    .try IL_04a2 to IL_098e finally handler IL_098e to IL_098f
    .try IL_0498 to IL_0991 finally handler IL_0991 to IL_0992
    .try IL_048e to IL_0994 finally handler IL_0994 to IL_0995
    .try IL_0484 to IL_0997 finally handler IL_0997 to IL_0998
    .try IL_047a to IL_099a finally handler IL_099a to IL_099b
    .try IL_0470 to IL_099d finally handler IL_099d to IL_099e
    .try IL_0466 to IL_09a0 finally handler IL_09a0 to IL_09a1
    .try IL_045c to IL_09a3 finally handler IL_09a3 to IL_09a4
    .try IL_0452 to IL_09a6 finally handler IL_09a6 to IL_09a7
    .try IL_0448 to IL_09a9 finally handler IL_09a9 to IL_09aa
    .try IL_043e to IL_09ac finally handler IL_09ac to IL_09ad
    .try IL_0434 to IL_09af finally handler IL_09af to IL_09b0
    .try IL_042a to IL_09b2 finally handler IL_09b2 to IL_09b3
    .try IL_0420 to IL_09b5 finally handler IL_09b5 to IL_09b6
    .try IL_0416 to IL_09b8 finally handler IL_09b8 to IL_09b9
    .try IL_040c to IL_09bb finally handler IL_09bb to IL_09bc
    .try IL_0402 to IL_09be finally handler IL_09be to IL_09bf
    .try IL_03f8 to IL_09c1 finally handler IL_09c1 to IL_09c2
    .try IL_03ee to IL_09c4 finally handler IL_09c4 to IL_09c5
    .try IL_03e4 to IL_09c7 finally handler IL_09c7 to IL_09c8
    .try IL_03da to IL_09ca finally handler IL_09ca to IL_09cb
    .try IL_03d0 to IL_09cd finally handler IL_09cd to IL_09ce
    .try IL_03c6 to IL_09d0 finally handler IL_09d0 to IL_09d1
    .try IL_03bc to IL_09d3 finally handler IL_09d3 to IL_09d4
    .try IL_03b2 to IL_09d6 finally handler IL_09d6 to IL_09d7
    .try IL_03a8 to IL_09d9 finally handler IL_09d9 to IL_09da
    .try IL_039e to IL_09dc finally handler IL_09dc to IL_09dd
    .try IL_0394 to IL_09df finally handler IL_09df to IL_09e0
    .try IL_038a to IL_09e2 finally handler IL_09e2 to IL_09e3
    .try IL_0380 to IL_09e5 finally handler IL_09e5 to IL_09e6
    .try IL_0376 to IL_09e8 finally handler IL_09e8 to IL_09e9
    .try IL_036c to IL_09eb finally handler IL_09eb to IL_09ec
    .try IL_0362 to IL_09ee finally handler IL_09ee to IL_09ef
    .try IL_0358 to IL_09f1 finally handler IL_09f1 to IL_09f2
    .try IL_034e to IL_09f4 finally handler IL_09f4 to IL_09f5
    .try IL_0344 to IL_09f7 finally handler IL_09f7 to IL_09f8
    .try IL_033a to IL_09fa finally handler IL_09fa to IL_09fb
    .try IL_0330 to IL_09fd finally handler IL_09fd to IL_09fe
    .try IL_0326 to IL_0a00 finally handler IL_0a00 to IL_0a01
    .try IL_031c to IL_0a03 finally handler IL_0a03 to IL_0a04
    .try IL_0312 to IL_0a06 finally handler IL_0a06 to IL_0a07
    .try IL_0308 to IL_0a09 finally handler IL_0a09 to IL_0a0a
    .try IL_02fe to IL_0a0c finally handler IL_0a0c to IL_0a0d
    .try IL_02f4 to IL_0a0f finally handler IL_0a0f to IL_0a10
    .try IL_02ea to IL_0a12 finally handler IL_0a12 to IL_0a13
    .try IL_02e0 to IL_0a15 finally handler IL_0a15 to IL_0a16
    .try IL_02d6 to IL_0a18 finally handler IL_0a18 to IL_0a19
    .try IL_02cc to IL_0a1b finally handler IL_0a1b to IL_0a1c
    .try IL_02c2 to IL_0a1e finally handler IL_0a1e to IL_0a1f
    .try IL_02b8 to IL_0a21 finally handler IL_0a21 to IL_0a22
    .try IL_02ae to IL_0a24 finally handler IL_0a24 to IL_0a25
    .try IL_02a4 to IL_0a27 finally handler IL_0a27 to IL_0a28
    .try IL_029a to IL_0a2a finally handler IL_0a2a to IL_0a2b
    .try IL_0290 to IL_0a2d finally handler IL_0a2d to IL_0a2e
    .try IL_0286 to IL_0a30 finally handler IL_0a30 to IL_0a31
    .try IL_027c to IL_0a33 finally handler IL_0a33 to IL_0a34
    .try IL_0272 to IL_0a36 finally handler IL_0a36 to IL_0a37
    .try IL_0268 to IL_0a39 finally handler IL_0a39 to IL_0a3a
    .try IL_025e to IL_0a3c finally handler IL_0a3c to IL_0a3d
    .try IL_0254 to IL_0a3f finally handler IL_0a3f to IL_0a40
    .try IL_024a to IL_0a42 finally handler IL_0a42 to IL_0a43
    .try IL_0240 to IL_0a45 finally handler IL_0a45 to IL_0a46
    .try IL_0236 to IL_0a48 finally handler IL_0a48 to IL_0a49
    .try IL_022c to IL_0a4b finally handler IL_0a4b to IL_0a4c
    .try IL_0222 to IL_0a4e finally handler IL_0a4e to IL_0a4f
    .try IL_0218 to IL_0a51 finally handler IL_0a51 to IL_0a52
    .try IL_020e to IL_0a54 finally handler IL_0a54 to IL_0a55
    .try IL_0204 to IL_0a57 finally handler IL_0a57 to IL_0a58
    .try IL_01fa to IL_0a5a finally handler IL_0a5a to IL_0a5b
    .try IL_01f0 to IL_0a5d finally handler IL_0a5d to IL_0a5e
    .try IL_01e6 to IL_0a60 finally handler IL_0a60 to IL_0a61
    .try IL_01dc to IL_0a63 finally handler IL_0a63 to IL_0a64
    .try IL_01d2 to IL_0a66 finally handler IL_0a66 to IL_0a67
    .try IL_01c8 to IL_0a69 finally handler IL_0a69 to IL_0a6a
    .try IL_01be to IL_0a6c finally handler IL_0a6c to IL_0a6d
    .try IL_01b4 to IL_0a6f finally handler IL_0a6f to IL_0a70
    .try IL_01aa to IL_0a72 finally handler IL_0a72 to IL_0a73
    .try IL_01a0 to IL_0a75 finally handler IL_0a75 to IL_0a76
    .try IL_0196 to IL_0a78 finally handler IL_0a78 to IL_0a79
    .try IL_018c to IL_0a7b finally handler IL_0a7b to IL_0a7c
    .try IL_0182 to IL_0a7e finally handler IL_0a7e to IL_0a7f
    .try IL_0178 to IL_0a81 finally handler IL_0a81 to IL_0a82
    .try IL_016e to IL_0a84 finally handler IL_0a84 to IL_0a85
    .try IL_0164 to IL_0a87 finally handler IL_0a87 to IL_0a88
    .try IL_015a to IL_0a8a finally handler IL_0a8a to IL_0a8b
    .try IL_0150 to IL_0a8d finally handler IL_0a8d to IL_0a8e
    .try IL_0146 to IL_0a90 finally handler IL_0a90 to IL_0a91
    .try IL_013c to IL_0a93 finally handler IL_0a93 to IL_0a94
    .try IL_0132 to IL_0a96 finally handler IL_0a96 to IL_0a97
    .try IL_0128 to IL_0a99 finally handler IL_0a99 to IL_0a9a
    .try IL_011e to IL_0a9c finally handler IL_0a9c to IL_0a9d
    .try IL_0114 to IL_0a9f finally handler IL_0a9f to IL_0aa0
    .try IL_010a to IL_0aa2 finally handler IL_0aa2 to IL_0aa3
    .try IL_0100 to IL_0aa5 finally handler IL_0aa5 to IL_0aa6
    .try IL_00f6 to IL_0aa8 finally handler IL_0aa8 to IL_0aa9
    .try IL_00ec to IL_0aab finally handler IL_0aab to IL_0aac
    .try IL_00e2 to IL_0aae finally handler IL_0aae to IL_0aaf
    .try IL_00d8 to IL_0ab1 finally handler IL_0ab1 to IL_0ab2
    .try IL_00ce to IL_0ab4 finally handler IL_0ab4 to IL_0ab5
    .try IL_00c4 to IL_0ab7 finally handler IL_0ab7 to IL_0ab8
    .try IL_00ba to IL_0aba finally handler IL_0aba to IL_0abb
    .try IL_00b0 to IL_0abd finally handler IL_0abd to IL_0abe
    .try IL_00a6 to IL_0ac0 finally handler IL_0ac0 to IL_0ac1
    .try IL_009c to IL_0ac3 finally handler IL_0ac3 to IL_0ac4
    .try IL_0092 to IL_0ac6 finally handler IL_0ac6 to IL_0ac7
    .try IL_0088 to IL_0ac9 finally handler IL_0ac9 to IL_0aca
    .try IL_007e to IL_0acc finally handler IL_0acc to IL_0acd
    .try IL_0077 to IL_0acf finally handler IL_0acf to IL_0ad0
    .try IL_0070 to IL_0ad2 finally handler IL_0ad2 to IL_0ad3
    .try IL_0069 to IL_0ad5 finally handler IL_0ad5 to IL_0ad6
    .try IL_0062 to IL_0ad8 finally handler IL_0ad8 to IL_0ad9
    .try IL_005b to IL_0adb finally handler IL_0adb to IL_0adc
    .try IL_0054 to IL_0ade finally handler IL_0ade to IL_0adf
    .try IL_004d to IL_0ae1 finally handler IL_0ae1 to IL_0ae2
    .try IL_0046 to IL_0ae4 finally handler IL_0ae4 to IL_0ae5
    .try IL_003f to IL_0ae7 finally handler IL_0ae7 to IL_0ae8
    .try IL_0038 to IL_0aea finally handler IL_0aea to IL_0aeb
    .try IL_0031 to IL_0aed finally handler IL_0aed to IL_0aee
    .try IL_002a to IL_0af0 finally handler IL_0af0 to IL_0af1
    .try IL_0024 to IL_0af3 finally handler IL_0af3 to IL_0af4
    .try IL_001e to IL_0af6 finally handler IL_0af6 to IL_0af7
    .try IL_0018 to IL_0af9 finally handler IL_0af9 to IL_0afa
    .try IL_0012 to IL_0afc finally handler IL_0afc to IL_0afd
    .try IL_000c to IL_0aff finally handler IL_0aff to IL_0b00
    .try IL_0006 to IL_0b02 finally handler IL_0b02 to IL_0b03
    .try IL_0000 to IL_0b05 finally handler IL_0b05 to IL_0b06
    .try IL_0000 to IL_0b08 fault handler IL_0b08 to IL_0b0d
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M0(valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>&, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>&, valuetype [System.Runtime.Intrinsics]System.Runtime.Intrinsics.Vector128`1<uint8>&, int32&, int32[], int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
