.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0() aggressiveinlining {
    .maxstack 2
    .locals init (int64 V_0)
  IL_0000:
    ldloc.0
    ldc.i8 -2
    add
    stloc.0
    ldloc.0
    ldc.i8 0
    bgt.s IL_0000
  IL_0018:
    ldloc.0
    ldc.i8 -1
    add
    stloc.0
    ldloc.0
    ldc.i8 1
    bgt.s IL_0018
  IL_0030:
    ldloc.0
    ldc.i8 0
    add
    stloc.0
    ldloc.0
    ldc.i8 2
    bgt.s IL_0030
  IL_0048:
    ldloc.0
    ldc.i8 1
    add
    stloc.0
    ldloc.0
    ldc.i8 3
    bgt.s IL_0048
  IL_0060:
    ldloc.0
    ldc.i8 2
    add
    stloc.0
    ldloc.0
    ldc.i8 4
    bgt.s IL_0060
  IL_0078:
    ldloc.0
    ldc.i8 3
    add
    stloc.0
    ldloc.0
    ldc.i8 5
    bgt.s IL_0078
  IL_0090:
    ldloc.0
    ldc.i8 4
    add
    stloc.0
    ldloc.0
    ldc.i8 6
    bgt.s IL_0090
  IL_00a8:
    ldloc.0
    ldc.i8 5
    add
    stloc.0
    ldloc.0
    ldc.i8 7
    bgt.s IL_00a8
  IL_00c0:
    ldloc.0
    ldc.i8 6
    add
    stloc.0
    ldloc.0
    ldc.i8 8
    bgt.s IL_00c0
  IL_00d8:
    ldloc.0
    ldc.i8 7
    add
    stloc.0
    ldloc.0
    ldc.i8 9
    bgt.s IL_00d8
  IL_00f0:
    ldloc.0
    ldc.i8 8
    add
    stloc.0
    ldloc.0
    ldc.i8 10
    bgt.s IL_00f0
  IL_0108:
    ldloc.0
    ldc.i8 9
    add
    stloc.0
    ldloc.0
    ldc.i8 11
    bgt.s IL_0108
  IL_0120:
    ldloc.0
    ldc.i8 10
    add
    stloc.0
    ldloc.0
    ldc.i8 12
    bgt.s IL_0120
  IL_0138:
    ldloc.0
    ldc.i8 11
    add
    stloc.0
    ldloc.0
    ldc.i8 13
    bgt.s IL_0138
  IL_0150:
    ldloc.0
    ldc.i8 12
    add
    stloc.0
    ldloc.0
    ldc.i8 14
    bgt.s IL_0150
  IL_0168:
    ldloc.0
    ldc.i8 13
    add
    stloc.0
    ldloc.0
    ldc.i8 15
    bgt.s IL_0168
  IL_0180:
    ldloc.0
    ldc.i8 14
    add
    stloc.0
    ldloc.0
    ldc.i8 16
    bgt.s IL_0180
  IL_0198:
    ldloc.0
    ldc.i8 15
    add
    stloc.0
    ldloc.0
    ldc.i8 17
    bgt.s IL_0198
  IL_01b0:
    ldloc.0
    ldc.i8 16
    add
    stloc.0
    ldloc.0
    ldc.i8 18
    bgt.s IL_01b0
  IL_01c8:
    ldloc.0
    ldc.i8 17
    add
    stloc.0
    ldloc.0
    ldc.i8 19
    bgt.s IL_01c8
  IL_01e0:
    ldloc.0
    ldc.i8 18
    add
    stloc.0
    ldloc.0
    ldc.i8 20
    bgt.s IL_01e0
  IL_01f8:
    ldloc.0
    ldc.i8 19
    add
    stloc.0
    ldloc.0
    ldc.i8 21
    bgt.s IL_01f8
  IL_0210:
    ldloc.0
    ldc.i8 20
    add
    stloc.0
    ldloc.0
    ldc.i8 22
    bgt.s IL_0210
  IL_0228:
    ldloc.0
    ldc.i8 21
    add
    stloc.0
    ldloc.0
    ldc.i8 23
    bgt.s IL_0228
  IL_0240:
    ldloc.0
    ldc.i8 22
    add
    stloc.0
    ldloc.0
    ldc.i8 24
    bgt.s IL_0240
  IL_0258:
    ldloc.0
    ldc.i8 23
    add
    stloc.0
    ldloc.0
    ldc.i8 25
    bgt.s IL_0258
  IL_0270:
    ldloc.0
    ldc.i8 24
    add
    stloc.0
    ldloc.0
    ldc.i8 26
    bgt.s IL_0270
  IL_0288:
    ldloc.0
    ldc.i8 25
    add
    stloc.0
    ldloc.0
    ldc.i8 27
    bgt.s IL_0288
  IL_02a0:
    ldloc.0
    ldc.i8 26
    add
    stloc.0
    ldloc.0
    ldc.i8 28
    bgt.s IL_02a0
  IL_02b8:
    ldloc.0
    ldc.i8 27
    add
    stloc.0
    ldloc.0
    ldc.i8 29
    bgt.s IL_02b8
  IL_02d0:
    ldloc.0
    ldc.i8 28
    add
    stloc.0
    ldloc.0
    ldc.i8 30
    bgt.s IL_02d0
  IL_02e8:
    ldloc.0
    ldc.i8 29
    add
    stloc.0
    ldloc.0
    ldc.i8 31
    bgt.s IL_02e8
  IL_0300:
    ldloc.0
    ldc.i8 30
    add
    stloc.0
    ldloc.0
    ldc.i8 32
    bgt.s IL_0300
  IL_0318:
    ldloc.0
    ldc.i8 31
    add
    stloc.0
    ldloc.0
    ldc.i8 33
    bgt.s IL_0318
  IL_0330:
    ldloc.0
    ldc.i8 32
    add
    stloc.0
    ldloc.0
    ldc.i8 34
    bgt.s IL_0330
  IL_0348:
    ldloc.0
    ldc.i8 33
    add
    stloc.0
    ldloc.0
    ldc.i8 35
    bgt.s IL_0348
  IL_0360:
    ldloc.0
    ldc.i8 34
    add
    stloc.0
    ldloc.0
    ldc.i8 36
    bgt.s IL_0360
  IL_0378:
    ldloc.0
    ldc.i8 35
    add
    stloc.0
    ldloc.0
    ldc.i8 37
    bgt.s IL_0378
  IL_0390:
    ldloc.0
    ldc.i8 36
    add
    stloc.0
    ldloc.0
    ldc.i8 38
    bgt.s IL_0390
  IL_03a8:
    ldloc.0
    ldc.i8 37
    add
    stloc.0
    ldloc.0
    ldc.i8 39
    bgt.s IL_03a8
  IL_03c0:
    ldloc.0
    ldc.i8 38
    add
    stloc.0
    ldloc.0
    ldc.i8 40
    bgt.s IL_03c0
  IL_03d8:
    ldloc.0
    ldc.i8 39
    add
    stloc.0
    ldloc.0
    ldc.i8 41
    bgt.s IL_03d8
  IL_03f0:
    ldloc.0
    ldc.i8 40
    add
    stloc.0
    ldloc.0
    ldc.i8 42
    bgt.s IL_03f0
  IL_0408:
    ldloc.0
    ldc.i8 41
    add
    stloc.0
    ldloc.0
    ldc.i8 43
    bgt.s IL_0408
  IL_0420:
    ldloc.0
    ldc.i8 42
    add
    stloc.0
    ldloc.0
    ldc.i8 44
    bgt.s IL_0420
  IL_0438:
    ldloc.0
    ldc.i8 43
    add
    stloc.0
    ldloc.0
    ldc.i8 45
    bgt.s IL_0438
  IL_0450:
    ldloc.0
    ldc.i8 44
    add
    stloc.0
    ldloc.0
    ldc.i8 46
    bgt.s IL_0450
  IL_0468:
    ldloc.0
    ldc.i8 45
    add
    stloc.0
    ldloc.0
    ldc.i8 47
    bgt.s IL_0468
  IL_0480:
    ldloc.0
    ldc.i8 46
    add
    stloc.0
    ldloc.0
    ldc.i8 48
    bgt.s IL_0480
  IL_0498:
    ldloc.0
    ldc.i8 47
    add
    stloc.0
    ldloc.0
    ldc.i8 49
    bgt.s IL_0498
  IL_04b0:
    ldloc.0
    ldc.i8 48
    add
    stloc.0
    ldloc.0
    ldc.i8 50
    bgt.s IL_04b0
  IL_04c8:
    ldloc.0
    ldc.i8 49
    add
    stloc.0
    ldloc.0
    ldc.i8 51
    bgt.s IL_04c8
  IL_04e0:
    ldloc.0
    ldc.i8 50
    add
    stloc.0
    ldloc.0
    ldc.i8 52
    bgt.s IL_04e0
  IL_04f8:
    ldloc.0
    ldc.i8 51
    add
    stloc.0
    ldloc.0
    ldc.i8 53
    bgt.s IL_04f8
  IL_0510:
    ldloc.0
    ldc.i8 52
    add
    stloc.0
    ldloc.0
    ldc.i8 54
    bgt.s IL_0510
  IL_0528:
    ldloc.0
    ldc.i8 53
    add
    stloc.0
    ldloc.0
    ldc.i8 55
    bgt.s IL_0528
  IL_0540:
    ldloc.0
    ldc.i8 54
    add
    stloc.0
    ldloc.0
    ldc.i8 56
    bgt.s IL_0540
  IL_0558:
    ldloc.0
    ldc.i8 55
    add
    stloc.0
    ldloc.0
    ldc.i8 57
    bgt.s IL_0558
  IL_0570:
    ldloc.0
    ldc.i8 56
    add
    stloc.0
    ldloc.0
    ldc.i8 58
    bgt.s IL_0570
  IL_0588:
    ldloc.0
    ldc.i8 57
    add
    stloc.0
    ldloc.0
    ldc.i8 59
    bgt.s IL_0588
  IL_05a0:
    ldloc.0
    ldc.i8 58
    add
    stloc.0
    ldloc.0
    ldc.i8 60
    bgt.s IL_05a0
  IL_05b8:
    ldloc.0
    ldc.i8 59
    add
    stloc.0
    ldloc.0
    ldc.i8 61
    bgt.s IL_05b8
  IL_05d0:
    ldloc.0
    ldc.i8 60
    add
    stloc.0
    ldloc.0
    ldc.i8 62
    bgt.s IL_05d0
  IL_05e8:
    ldloc.0
    ldc.i8 61
    add
    stloc.0
    ldloc.0
    ldc.i8 63
    bgt.s IL_05e8
  IL_0600:
    ldloc.0
    ldc.i8 62
    add
    stloc.0
    ldloc.0
    ldc.i8 64
    bgt.s IL_0600
  IL_0618:
    ldloc.0
    ldc.i8 63
    add
    stloc.0
    ldloc.0
    ldc.i8 65
    bgt.s IL_0618
  IL_0630:
    ldloc.0
    ldc.i8 64
    add
    stloc.0
    ldloc.0
    ldc.i8 66
    bgt.s IL_0630
  IL_0648:
    ldloc.0
    ldc.i8 65
    add
    stloc.0
    ldloc.0
    ldc.i8 67
    bgt.s IL_0648
  IL_0660:
    ldloc.0
    ldc.i8 66
    add
    stloc.0
    ldloc.0
    ldc.i8 68
    bgt.s IL_0660
  IL_0678:
    ldloc.0
    ldc.i8 67
    add
    stloc.0
    ldloc.0
    ldc.i8 69
    bgt.s IL_0678
  IL_0690:
    ldloc.0
    ldc.i8 68
    add
    stloc.0
    ldloc.0
    ldc.i8 70
    bgt.s IL_0690
  IL_06a8:
    ldloc.0
    ldc.i8 69
    add
    stloc.0
    ldloc.0
    ldc.i8 71
    bgt.s IL_06a8
  IL_06c0:
    ldloc.0
    ldc.i8 70
    add
    stloc.0
    ldloc.0
    ldc.i8 72
    bgt.s IL_06c0
  IL_06d8:
    ldloc.0
    ldc.i8 71
    add
    stloc.0
    ldloc.0
    ldc.i8 73
    bgt.s IL_06d8
  IL_06f0:
    ldloc.0
    ldc.i8 72
    add
    stloc.0
    ldloc.0
    ldc.i8 74
    bgt.s IL_06f0
  IL_0708:
    ldloc.0
    ldc.i8 73
    add
    stloc.0
    ldloc.0
    ldc.i8 75
    bgt.s IL_0708
  IL_0720:
    ldloc.0
    ldc.i8 74
    add
    stloc.0
    ldloc.0
    ldc.i8 76
    bgt.s IL_0720
  IL_0738:
    ldloc.0
    ldc.i8 75
    add
    stloc.0
    ldloc.0
    ldc.i8 77
    bgt.s IL_0738
  IL_0750:
    ldloc.0
    ldc.i8 76
    add
    stloc.0
    ldloc.0
    ldc.i8 78
    bgt.s IL_0750
  IL_0768:
    ldloc.0
    ldc.i8 77
    add
    stloc.0
    ldloc.0
    ldc.i8 79
    bgt.s IL_0768
  IL_0780:
    ldloc.0
    ldc.i8 78
    add
    stloc.0
    ldloc.0
    ldc.i8 80
    bgt.s IL_0780
  IL_0798:
    ldloc.0
    ldc.i8 79
    add
    stloc.0
    ldloc.0
    ldc.i8 81
    bgt.s IL_0798
  IL_07b0:
    ldloc.0
    ldc.i8 80
    add
    stloc.0
    ldloc.0
    ldc.i8 82
    bgt.s IL_07b0
  IL_07c8:
    ldloc.0
    ldc.i8 81
    add
    stloc.0
    ldloc.0
    ldc.i8 83
    bgt.s IL_07c8
  IL_07e0:
    ldloc.0
    ldc.i8 82
    add
    stloc.0
    ldloc.0
    ldc.i8 84
    bgt.s IL_07e0
  IL_07f8:
    ldloc.0
    ldc.i8 83
    add
    stloc.0
    ldloc.0
    ldc.i8 85
    bgt.s IL_07f8
  IL_0810:
    ldloc.0
    ldc.i8 84
    add
    stloc.0
    ldloc.0
    ldc.i8 86
    bgt.s IL_0810
  IL_0828:
    ldloc.0
    ldc.i8 85
    add
    stloc.0
    ldloc.0
    ldc.i8 87
    bgt.s IL_0828
  IL_0840:
    ldloc.0
    ldc.i8 86
    add
    stloc.0
    ldloc.0
    ldc.i8 88
    bgt.s IL_0840
    ret
  }

  .method public static void M1(int64&, int32&, int32&, int32[]) {
    .maxstack 0
    .zeroinit
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    call void C0::M0()
    ret
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M1(int64&, int32&, int32&, int32[])
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
