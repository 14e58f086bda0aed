// A seed with shapes of the family 'generics'.
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly program {}
.module program.dll

.class public Program extends [System.Runtime]System.Object {
  .field public static int32 Zero
  .field public static int64 Checksum

  .method public static int32 M0(int32, int32, int32, int32, int32, int32, int32) noinlining {
    .maxstack 4
    .zeroinit
    ldarg.s 5
    ldarg.3
    ldarg.1
    and
    brfalse.s IL_004b
    pop
    ldarg.3
    ldarg.s 4
    ldarg.0
    xor
    starg.s 0
    ldarg.s 4
    ldarg.1
    xor
    starg.s 1
    newobj instance void class G2`1<int32>::.ctor()
    ldc.i4.4
    ldsfld int32 Program::Zero
    add
    callvirt instance int32 I3::M1(int32)
    ldarg.2
    ldarg.2
    switch (IL_003f, IL_0046, IL_0044, IL_003f)
    br.s IL_0046
  IL_003f:
    ldarg.s 6
    add
    br.s IL_0046
  IL_0044:
    ldarg.0
    sub
  IL_0046:
    beq.s IL_004b
    ldarg.3
    starg.s 4
  IL_004b:
    ldarg.s 4
    switch (IL_0062, IL_006d, IL_0067, IL_0062)
  IL_0062:
    ldarg.s 4
    add
    br.s IL_006d
  IL_0067:
    ldc.i4 -32772
    add
  IL_006d:
    starg.s 6
    ldarg.s 4
    ldarg.0
    add
    ldarg.1
    add
    ldarg.2
    add
    ldarg.3
    add
    ldarg.s 4
    xor
    ldarg.s 5
    xor
    ldarg.s 6
    xor
    ret
  }

  .method public static void Test(int32, int32, int32, int32) noinlining nooptimization {
    .maxstack 7
    .try {
      ldarg.0
      ldarg.1
      ldarg.2
      ldarg.3
      ldarg.0
      ldarg.1
      ldarg.2
      call int32 Program::M0(int32, int32, int32, int32, int32, int32, int32)
      call void [System.Console]System.Console::WriteLine(int32)
      leave.s IL_001f
    }
    catch [System.Runtime]System.Exception {
      callvirt instance class [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
      call void [System.Console]System.Console::WriteLine(object)
      leave.s IL_001f
    }
  IL_001f:
    ldsfld int64 Program::Checksum
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Warm() noinlining nooptimization {
    ldc.i4.0
    ldc.i4.4
    ldc.i4.m1
    ldc.i4.7
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.4
    ldc.i4.1
    ldc.i4.2
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32)
    ret
  }

  .method public static int32 Main() noinlining nooptimization {
    .entrypoint
    ldc.i4.3
    ldc.i4.2
    ldc.i4.5
    ldc.i4.6
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.6
    ldc.i4.3
    ldc.i4.1
    ldc.i4.5
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.0
    ldc.i4.1
    ldc.i4.m1
    ldc.i4 268435455
    call void Program::Test(int32, int32, int32, int32)
    ldc.i4.s 100
    ret
  }
}

.class public G2`1<T0> extends [System.Runtime]System.Object implements I3 {
  .method public newslot virtual instance int32 M1(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_001a
    newobj instance void class G4`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 I5::M5(int32)
    ldc.i4.1
    newarr !0
    ldlen
    conv.i4
    add
    ret
  IL_001a:
    ldc.i4.s 58
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public interface abstract I3 {
  .method public newslot abstract virtual instance int32 M1(int32) {}
}

.class public G4`1<T0> extends [System.Runtime]System.Object implements I5 {
  .method public newslot virtual instance int32 M5(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0011
    newobj instance void class G6`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 I7::M8(int32)
    ret
  IL_0011:
    ldc.i4.s 28
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public interface abstract I5 {
  .method public newslot abstract virtual instance int32 M5(int32) {}
}

.class public G6`1<T0> extends [System.Runtime]System.Object implements I7 {
  .method public newslot virtual instance int32 M8(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0011
    newobj instance void class G8`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 class G8`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::M11(int32)
    ret
  IL_0011:
    ldc.i4.s 56
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}

.class public interface abstract I7 {
  .method public newslot abstract virtual instance int32 M8(int32) {}
}

.class public G8`1<T0> extends [System.Runtime]System.Object {
  .method public newslot virtual instance int32 M11(int32) aggressiveinlining {
    ldarg.1
    brfalse.s IL_0011
    newobj instance void class G2`1<valuetype [System.Runtime]System.ValueTuple`2<!0, int32>>::.ctor()
    ldarg.1
    ldc.i4.1
    sub
    callvirt instance int32 I3::M1(int32)
    ret
  IL_0011:
    ldc.i4.s 12
    ret
  }

  .method public specialname rtspecialname instance void .ctor() {
    ldarg.0
    call instance void [System.Runtime]System.Object::.ctor()
    ret
  }
}
