// A seed with shapes of the family 'loops'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int64 Checksum

  .method public static int32 M4(int32, int32, int32, int32, int32) noinlining {
    .maxstack 3
    .locals (int64 V_0)
    ldc.i8 34
    stloc.0
    .try {
      .try {
        .try {
          .try {
            ldarg.2
            ldarg.2
            add
            starg.s 2
            ldc.i4.1
            ldarg.1
            add
            starg.s 1
            ldc.i4.6
            ldarg.2
            xor
            starg.s 2
            newobj instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
            throw
          }
          catch [System.Runtime]System.IndexOutOfRangeException {
            pop
            ldc.i4 1044596175
            ldarg.s 4
            add
            starg.s 4
            ldarg.2
            ldc.i4.s 34
            bgt.un.s IL_0031
            rethrow
          IL_0031:
            leave.s IL_0034
          }
        }
        finally {
          endfinally
        }
      IL_0034:
        ldarg.1
        ldarg.2
        bgt.s IL_0043
        ldarg.2
        ldarg.s 4
        blt.s IL_0043
        ldc.i4.7
        call void Program::M6(int32)
      IL_0043:
        ldloc.0
        brtrue.s IL_0050
        ldarg.1
        ldarg.2
        ble.s IL_0050
        ldarg.1
        call void Program::M6(int32)
      IL_0050:
        ldarg.2
        conv.u8
        ldsfld int64 Program::Checksum
        ldc.i8 31
        mul
        add
        stsfld int64 Program::Checksum
        leave.s IL_0083
      }
      finally {
        ldarg.2
        starg.s 4
        endfinally
      }
    }
    catch [System.Runtime]System.Exception {
      isinst [System.Runtime]System.OverflowException
      ldnull
      cgt.un
      starg.s 2
      ldc.i8 1
      stloc.0
      leave.s IL_0083
    }
  IL_0083:
    ldarg.0
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    add
    ldarg.s 4
    add
    ldloc.0
    conv.i4
    add
    ret
  }

  .method public static void M6(int32) {
    newobj instance void [System.Runtime]System.InvalidCastException::.ctor()
    throw
  }

  .method public static void Test(int64, int32, int32, int32, int32, int64) noinlining nooptimization {
    .maxstack 5
    .zeroinit
    .try {
      ldarg.1
      ldarg.2
      ldarg.s 4
      ldarg.3
      ldarg.1
      call int32 Program::M4(int32, int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001e
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001e
    }
  IL_001e:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i8 35
    ldc.i4.1
    ldc.i4.s 36
    ldc.i4.6
    ldc.i4.s 35
    ldc.i8 36
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ldc.i8 6
    ldc.i4.1
    ldc.i4.3
    ldc.i4.1
    ldc.i4.5
    ldc.i8 1
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    .maxstack 6
    ldc.i8 2
    ldc.i4.3
    ldc.i4.3
    ldc.i4.6
    ldc.i4.6
    ldc.i8 1
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ldc.i8 6
    ldc.i4.4
    ldc.i4.5
    ldc.i4.4
    ldc.i4.3
    ldc.i8 1
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ldc.i8 36
    ldc.i4.7
    ldc.i4.2
    ldc.i4.s -102
    ldc.i4.2
    ldc.i8 4
    call void Program::Test(int64, int32, int32, int32, int32, int64)
    ldc.i4.s 100
    ret
  }
}
