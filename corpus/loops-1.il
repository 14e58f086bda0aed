// A seed with shapes of the family 'loops'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M5(int32, int32, int32, int32) noinlining {
    .maxstack 2
    .locals init (int64 V_0, int32 V_1, int32 V_2, int32 V_3, int32 V_4, int64 V_5)
    .try {
      .try {
        .try {
          .try {
            .try {
              ldarg.0
              ldarg.1
              sub
              starg.s 1
              .try {
                ldarg.2
                ldarg.0
                blt.s IL_000f
                newobj instance void [System.Runtime]System.DivideByZeroException::.ctor()
                throw
              IL_000f:
                ldarg.2
                starg.s 2
                leave.s IL_002e
              }
              filter {
                pop
                ldc.i4.1
                endfilter
              }
              /* handler */ {
                isinst [System.Runtime]System.ArithmeticException
                ldnull
                cgt.un
                ldarg.1
                xor
                starg.s 1
                ldarg.0
                ldarg.3
                add
                starg.s 3
                ldarg.3
                starg.s 2
                leave.s IL_002e
              }
            IL_002e:
              leave.s IL_003d
            }
            finally {
              ldarg.0
              ldarg.2
              xor
              starg.s 2
              ldc.i4.m1
              starg.s 1
              endfinally
            }
          }
          fault {
            ldarg.2
            starg.s 1
            endfinally
          }
        IL_003d:
          ldarg.3
          ldarg.1
          sub
          starg.s 1
          newobj instance void [System.Runtime]System.OverflowException::.ctor()
          throw
        }
        fault {
          endfinally
        }
      }
      finally {
        ldc.i4 33554433
        starg.s 1
        endfinally
      }
      leave.s IL_0086
    }
    catch [System.Runtime]System.Exception {
      isinst [System.Runtime]System.IndexOutOfRangeException
      ldnull
      cgt.un
      ldarg.1
      add
      starg.s 1
      ldloc.0
      ldloc.0
      sub
      stloc.0
      ldc.i4.7
      stloc.2
      ldarg.1
      stloc.1
      ldloc.1
      ldarg.0
      bgt.s IL_006d
      br.s IL_0084
    IL_006d:
      ldloc.2
      ldc.i4.m1
      add
      stloc.2
      ldloc.2
      ldc.i4.0
      blt.s IL_0084
      ldc.i4 33554431
      starg.s 3
      ldloc.1
      ldc.i4.1
      add
      stloc.1
      ldloc.1
      ldarg.0
      bgt.s IL_006d
    IL_0084:
      leave.s IL_0086
    }
    .try {
      .try {
      IL_0086:
        ldarg.2
        starg.s 0
        leave.s IL_00ac
      }
      catch [System.Runtime]System.InvalidCastException {
        isinst [System.Runtime]System.InvalidCastException
        ldnull
        cgt.un
        starg.s 0
        ldc.i8 0
        ldloc.0
        xor
        stloc.0
        leave.s IL_00ac
      }
    }
    finally {
      ldarg.3
      ldarg.3
      xor
      starg.s 3
      ldarg.1
      starg.s 3
      endfinally
    }
  IL_00ac:
    ldc.i4.s 12
    stloc.s 4
    ldc.i4 33554437
    stloc.3
    br.s IL_00db
  IL_00b8:
    ldloc.s 4
    ldc.i4.m1
    add
    stloc.s 4
    ldloc.s 4
    ldc.i4.0
    blt.s IL_00df
    .try {
      ldloc.3
      ldarg.1
      bne.un.s IL_00cd
      newobj instance void [System.Runtime]System.InvalidCastException::.ctor()
      throw
    IL_00cd:
      leave.s IL_00d3
    }
    finally {
      ldarg.3
      starg.s 3
      endfinally
    }
  IL_00d3:
    ldloc.3
    conv.i8
    stloc.s 5
    ldloc.3
    ldc.i4.m1
    add
    stloc.3
  IL_00db:
    ldc.i4.0
    ldloc.3
    ble.s IL_00b8
  IL_00df:
    ldarg.0
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    xor
    ldloc.0
    conv.i4
    add
    ldloc.s 5
    conv.i4
    add
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 4
    .zeroinit
    .try {
      ldarg.2
      ldarg.3
      ldarg.0
      ldarg.1
      call int32 Program::M5(int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001c
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001c
    }
  IL_001c:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.3
    ldc.i4.4
    ldc.i4.3
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.6
    ldc.i4.6
    ldc.i4.2
    ldc.i4.5
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.7
    ldc.i4.4
    ldc.i4.2
    ldc.i4.2
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.1
    ldc.i4 33554433
    ldc.i4.0
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}
