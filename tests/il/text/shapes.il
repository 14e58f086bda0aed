// The constructs that stress the JIT, typed loosely. Main returns 100 if each of them works.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly shapes {}

.namespace Shapes {
  .class interface public abstract IMeasure`1<T> {
    .method public abstract virtual int32 Measure<U>(!T left, !!U right) {}
  }
}

.class public value explicit Overlay implements class Shapes.IMeasure`1<int32> {
  .size 24
  .field [0] public int64 whole
  .field [4] public int32 high
  .method private final virtual newslot int32 'Measure it'<U>(int32 left, !!U right) {
    .override method instance int32 class Shapes.IMeasure`1<int32>::Measure<[1]>(!0, !!0)
    ldarg.0  ldfld int32 Overlay::high  ldarg left  add  ret
  }
}

.class public Holder`1<valuetype .ctor (class Shapes.IMeasure`1<int32>) T> {
  .custom instance void [mscorlib]System.ObsoleteAttribute::.ctor(string) = { string('old') }
  .field public !T item
  .method public void .ctor(!T item) {
    ldarg.0  call instance void object::.ctor()
    ldarg.0  ldarg item  stfld !0 class Holder`1<!T>::item
    ret
  }
  .method public int32 Run<class U>(!!U tag) aggressiveinlining {
    ldarg.0  ldflda !0 class Holder`1<!T>::item
    ldc.i4.5  ldarg tag
    constrained. !T
    callvirt int32 class Shapes.IMeasure`1<int32>::Measure<!!U>(!0, !!0)
    ret
  }
}

.class public Program {
  .method static int32 Main() {
    .entrypoint
    .locals init (valuetype Overlay overlay)
    ldloca overlay  ldc.i8 0x1400000000  stfld int64 Overlay::whole
    ldloc overlay
    newobj void class Holder`1<valuetype Overlay>::.ctor(!0)
    ldnull
    callvirt int32 class Holder`1<valuetype Overlay>::Run<string>(!!0)  // 25
    sizeof Overlay  add                                                 // 49
    ldc.i4.1  call int32 Program::Pick(int32)  add                      // 60
    call int32 Program::Guarded()  add                                  // 86
    call int32 Program::Apart()  add                                    // 89
    ldstr "a\"\\\n" + "é"
    callvirt int32 string::get_Length()  add                            // 94
    ldc.r4 2.5  ldc.r4 2  mul  conv.i4  add                             // 99
    ldtoken Holder`1
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    ldc.i4.0
    callvirt object[] [mscorlib]System.Reflection.MemberInfo::GetCustomAttributes(bool)
    ldlen  conv.i4  add                                                 // 100
    ret
  }

  .method static int32 Pick(int32 which) noinlining {
    ldarg which
    switch (Zero, One)
  Zero: ldc.i4.0  ret
  One:  ldc.i4.s 11  ret
  }

  .method static int32 Guarded() {
    .locals init (int32 sum)
    .try {
      .try {
        .try { ldnull  throw }
        fault { ldc.i4.3  stloc sum  endfault }
      }
      catch [mscorlib]System.ArithmeticException { pop  leave Done }
      filter { pop  ldc.i4.1  endfilter }
      { pop  ldloc sum  ldc.i4.s 10  add  stloc sum  leave Done }
    }
    finally { ldloc sum  dup  add  stloc sum  endfinally }
  Done:
    ldloc sum
    ret
  }

  // The handler does not follow what it guards, so only labels can say this.
  .method static int32 Apart() {
  Risky:  ldnull  throw
  Done:   ldc.i4.3  ret
  Caught: pop  leave Done
  End:
    .try Risky to Done catch object handler Caught to End
  }
}
