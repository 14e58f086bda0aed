.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static void M0() aggressiveinlining {
    .maxstack 3
    .zeroinit
  IL_0000:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0008
  IL_0008:
    leave.s IL_0014
  IL_000a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0014:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_001c
  IL_001c:
    leave.s IL_0028
  IL_001e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0028:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0030
  IL_0030:
    leave.s IL_003c
  IL_0032:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_003c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0044
  IL_0044:
    leave.s IL_0050
  IL_0046:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0050:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0058
  IL_0058:
    leave.s IL_0064
  IL_005a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0064:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_006c
  IL_006c:
    leave.s IL_0078
  IL_006e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0078:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0080
  IL_0080:
    leave.s IL_008c
  IL_0082:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_008c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0094
  IL_0094:
    leave.s IL_00a0
  IL_0096:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_00a0:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_00a8
  IL_00a8:
    leave.s IL_00b4
  IL_00aa:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_00b4:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_00bc
  IL_00bc:
    leave.s IL_00c8
  IL_00be:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_00c8:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_00d0
  IL_00d0:
    leave.s IL_00dc
  IL_00d2:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_00dc:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_00e4
  IL_00e4:
    leave.s IL_00f0
  IL_00e6:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_00f0:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_00f8
  IL_00f8:
    leave.s IL_0104
  IL_00fa:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0104:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_010c
  IL_010c:
    leave.s IL_0118
  IL_010e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0118:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0120
  IL_0120:
    leave.s IL_012c
  IL_0122:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_012c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0134
  IL_0134:
    leave.s IL_0140
  IL_0136:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0140:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0148
  IL_0148:
    leave.s IL_0154
  IL_014a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0154:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_015c
  IL_015c:
    leave.s IL_0168
  IL_015e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0168:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0170
  IL_0170:
    leave.s IL_017c
  IL_0172:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_017c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0184
  IL_0184:
    leave.s IL_0190
  IL_0186:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0190:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0198
  IL_0198:
    leave.s IL_01a4
  IL_019a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_01a4:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_01ac
  IL_01ac:
    leave.s IL_01b8
  IL_01ae:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_01b8:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_01c0
  IL_01c0:
    leave.s IL_01cc
  IL_01c2:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_01cc:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_01d4
  IL_01d4:
    leave.s IL_01e0
  IL_01d6:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_01e0:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_01e8
  IL_01e8:
    leave.s IL_01f4
  IL_01ea:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_01f4:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_01fc
  IL_01fc:
    leave.s IL_0208
  IL_01fe:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0208:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0210
  IL_0210:
    leave.s IL_021c
  IL_0212:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_021c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0224
  IL_0224:
    leave.s IL_0230
  IL_0226:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0230:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0238
  IL_0238:
    leave.s IL_0244
  IL_023a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0244:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_024c
  IL_024c:
    leave.s IL_0258
  IL_024e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0258:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0260
  IL_0260:
    leave.s IL_026c
  IL_0262:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_026c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0274
  IL_0274:
    leave.s IL_0280
  IL_0276:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0280:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0288
  IL_0288:
    leave.s IL_0294
  IL_028a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0294:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_029c
  IL_029c:
    leave.s IL_02a8
  IL_029e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_02a8:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_02b0
  IL_02b0:
    leave.s IL_02bc
  IL_02b2:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_02bc:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_02c4
  IL_02c4:
    leave.s IL_02d0
  IL_02c6:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_02d0:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_02d8
  IL_02d8:
    leave.s IL_02e4
  IL_02da:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_02e4:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_02ec
  IL_02ec:
    leave.s IL_02f8
  IL_02ee:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_02f8:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0300
  IL_0300:
    leave.s IL_030c
  IL_0302:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_030c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0314
  IL_0314:
    leave.s IL_0320
  IL_0316:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0320:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0328
  IL_0328:
    leave.s IL_0334
  IL_032a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0334:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_033c
  IL_033c:
    leave.s IL_0348
  IL_033e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0348:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0350
  IL_0350:
    leave.s IL_035c
  IL_0352:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_035c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0364
  IL_0364:
    leave.s IL_0370
  IL_0366:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0370:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0378
  IL_0378:
    leave.s IL_0384
  IL_037a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0384:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_038c
  IL_038c:
    leave.s IL_0398
  IL_038e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0398:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_03a0
  IL_03a0:
    leave.s IL_03ac
  IL_03a2:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_03ac:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_03b4
  IL_03b4:
    leave.s IL_03c0
  IL_03b6:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_03c0:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_03c8
  IL_03c8:
    leave.s IL_03d4
  IL_03ca:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_03d4:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_03dc
  IL_03dc:
    leave.s IL_03e8
  IL_03de:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_03e8:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_03f0
  IL_03f0:
    leave.s IL_03fc
  IL_03f2:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_03fc:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0404
  IL_0404:
    leave.s IL_0410
  IL_0406:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0410:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0418
  IL_0418:
    leave.s IL_0424
  IL_041a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0424:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_042c
  IL_042c:
    leave.s IL_0438
  IL_042e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0438:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0440
  IL_0440:
    leave.s IL_044c
  IL_0442:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_044c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0454
  IL_0454:
    leave.s IL_0460
  IL_0456:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0460:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0468
  IL_0468:
    leave.s IL_0474
  IL_046a:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0474:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_047c
  IL_047c:
    leave.s IL_0488
  IL_047e:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_0488:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_0490
  IL_0490:
    leave.s IL_049c
  IL_0492:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_049c:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_04a4
  IL_04a4:
    leave.s IL_04b0
  IL_04a6:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_04b0:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_04b8
  IL_04b8:
    leave.s IL_04c4
  IL_04ba:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_04c4:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_04cc
  IL_04cc:
    leave.s IL_04d8
  IL_04ce:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_04d8:
    ldsfld int32 C2::f0
    ldc.i4.3
    ble.s IL_04e0
  IL_04e0:
    leave.s IL_04ec
  IL_04e2:
    ldnull
    ldc.i4.0
    ldc.i4.0
    call instance uint32 uint32[0...,0...]::Get(int32, int32)
    pop
    endfinally
  IL_04ec:
    ret
    .try IL_04d8 to IL_04e2 finally handler IL_04e2 to IL_04ec
    .try IL_04c4 to IL_04ce finally handler IL_04ce to IL_04d8
    .try IL_04b0 to IL_04ba finally handler IL_04ba to IL_04c4
    .try IL_049c to IL_04a6 finally handler IL_04a6 to IL_04b0
    .try IL_0488 to IL_0492 finally handler IL_0492 to IL_049c
    .try IL_0474 to IL_047e finally handler IL_047e to IL_0488
    .try IL_0460 to IL_046a finally handler IL_046a to IL_0474
    .try IL_044c to IL_0456 finally handler IL_0456 to IL_0460
    .try IL_0438 to IL_0442 finally handler IL_0442 to IL_044c
    .try IL_0424 to IL_042e finally handler IL_042e to IL_0438
    .try IL_0410 to IL_041a finally handler IL_041a to IL_0424
    .try IL_03fc to IL_0406 finally handler IL_0406 to IL_0410
    .try IL_03e8 to IL_03f2 finally handler IL_03f2 to IL_03fc
    .try IL_03d4 to IL_03de finally handler IL_03de to IL_03e8
    .try IL_03c0 to IL_03ca finally handler IL_03ca to IL_03d4
    .try IL_03ac to IL_03b6 finally handler IL_03b6 to IL_03c0
    .try IL_0398 to IL_03a2 finally handler IL_03a2 to IL_03ac
    .try IL_0384 to IL_038e finally handler IL_038e to IL_0398
    .try IL_0370 to IL_037a finally handler IL_037a to IL_0384
    .try IL_035c to IL_0366 finally handler IL_0366 to IL_0370
    .try IL_0348 to IL_0352 finally handler IL_0352 to IL_035c
    .try IL_0334 to IL_033e finally handler IL_033e to IL_0348
    .try IL_0320 to IL_032a finally handler IL_032a to IL_0334
    .try IL_030c to IL_0316 finally handler IL_0316 to IL_0320
    .try IL_02f8 to IL_0302 finally handler IL_0302 to IL_030c
    .try IL_02e4 to IL_02ee finally handler IL_02ee to IL_02f8
    .try IL_02d0 to IL_02da finally handler IL_02da to IL_02e4
    .try IL_02bc to IL_02c6 finally handler IL_02c6 to IL_02d0
    .try IL_02a8 to IL_02b2 finally handler IL_02b2 to IL_02bc
    .try IL_0294 to IL_029e finally handler IL_029e to IL_02a8
    .try IL_0280 to IL_028a finally handler IL_028a to IL_0294
    .try IL_026c to IL_0276 finally handler IL_0276 to IL_0280
    .try IL_0258 to IL_0262 finally handler IL_0262 to IL_026c
    .try IL_0244 to IL_024e finally handler IL_024e to IL_0258
    .try IL_0230 to IL_023a finally handler IL_023a to IL_0244
    .try IL_021c to IL_0226 finally handler IL_0226 to IL_0230
    .try IL_0208 to IL_0212 finally handler IL_0212 to IL_021c
    .try IL_01f4 to IL_01fe finally handler IL_01fe to IL_0208
    .try IL_01e0 to IL_01ea finally handler IL_01ea to IL_01f4
    .try IL_01cc to IL_01d6 finally handler IL_01d6 to IL_01e0
    .try IL_01b8 to IL_01c2 finally handler IL_01c2 to IL_01cc
    .try IL_01a4 to IL_01ae finally handler IL_01ae to IL_01b8
    .try IL_0190 to IL_019a finally handler IL_019a to IL_01a4
    .try IL_017c to IL_0186 finally handler IL_0186 to IL_0190
    .try IL_0168 to IL_0172 finally handler IL_0172 to IL_017c
    .try IL_0154 to IL_015e finally handler IL_015e to IL_0168
    .try IL_0140 to IL_014a finally handler IL_014a to IL_0154
    .try IL_012c to IL_0136 finally handler IL_0136 to IL_0140
    .try IL_0118 to IL_0122 finally handler IL_0122 to IL_012c
    .try IL_0104 to IL_010e finally handler IL_010e to IL_0118
    .try IL_00f0 to IL_00fa finally handler IL_00fa to IL_0104
    .try IL_00dc to IL_00e6 finally handler IL_00e6 to IL_00f0
    .try IL_00c8 to IL_00d2 finally handler IL_00d2 to IL_00dc
    .try IL_00b4 to IL_00be finally handler IL_00be to IL_00c8
    .try IL_00a0 to IL_00aa finally handler IL_00aa to IL_00b4
    .try IL_008c to IL_0096 finally handler IL_0096 to IL_00a0
    .try IL_0078 to IL_0082 finally handler IL_0082 to IL_008c
    .try IL_0064 to IL_006e finally handler IL_006e to IL_0078
    .try IL_0050 to IL_005a finally handler IL_005a to IL_0064
    .try IL_003c to IL_0046 finally handler IL_0046 to IL_0050
    .try IL_0028 to IL_0032 finally handler IL_0032 to IL_003c
    .try IL_0014 to IL_001e finally handler IL_001e to IL_0028
    .try IL_0000 to IL_000a finally handler IL_000a to IL_0014
  }

  .method public static void M1(int32&, valuetype S1&, int32&, valuetype S1&, uint32[0...,0...], int32[]) {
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
    ret
  }
}

.class public sequential sealed S1 extends [System.Runtime]System.ValueType {}

.class public beforefieldinit C2 extends [System.Runtime]System.Object {
  .field public static initonly int32 f0

  .method public static specialname rtspecialname void .cctor() {
    ret
  }
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method void C0::M1(int32&, valuetype S1&, int32&, valuetype S1&, uint32[0...,0...], int32[])
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}
