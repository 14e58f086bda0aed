.assembly extern netstandard { .ver 2:1:0:0 .publickeytoken = (CC 7B 13 FF CD 2D DD 51) }
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0() {
    call void P::M1()
    call void P::M3()
    ldc.i4.0
    ret
  }

  .method public static void M1() aggressiveinlining {
    .maxstack 2
    .locals init (class C0 V_0, valuetype S1 V_1)
    newobj instance void C0::.ctor()
    dup
    call void SelfCheck::Watch(object)
    stloc.0
    ldloca.s 1
    ldloc.0
    stfld class C0 S1::f0
    ldloca.s 1
    call void P::M2(valuetype S1&)
    ret
  }

  .method public static void M2(valuetype S1&) noinlining {
    ret
  }

  .method public static void M3() noinlining {
    call void SelfCheck::Collect()
    ret
  }

  .method public static int32 Main() nooptimization {
    .entrypoint
    call int32 P::M0()
    call void [System.Console]System.Console::WriteLine(int32)
    ldc.i4.s 100
    ret
  }
}

.class public C0 extends [System.Runtime]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public sequential sealed S1 extends [System.Runtime]System.ValueType {
  .field public class C0 f0
}

.class public abstract sealed SelfCheck extends [netstandard]System.Object {
  .field static class [netstandard]System.WeakReference watched

  .method public static void Watch(object target) noinlining {
    ldarg 0
    newobj instance void [netstandard]System.WeakReference::.ctor(object)
    stsfld class [netstandard]System.WeakReference SelfCheck::watched
    ret
  }

  .method public static void Collect() noinlining {
    ldsfld class [netstandard]System.WeakReference SelfCheck::watched
    brfalse IL_0037
    call void [netstandard]System.GC::Collect()
    call class [netstandard]System.IO.TextWriter [netstandard]System.Console::get_Error()
    ldsfld class [netstandard]System.WeakReference SelfCheck::watched
    callvirt instance bool [netstandard]System.WeakReference::get_IsAlive()
    brtrue IL_002d
    ldstr "the object was collected"
    br IL_0032
  IL_002d:
    ldstr "the object is still alive"
  IL_0032:
    callvirt instance void [netstandard]System.IO.TextWriter::WriteLine(string)
  IL_0037:
    ret
  }
}
