.assembly extern netstandard { .ver 2:1:0:0 .publickeytoken = (CC 7B 13 FF CD 2D DD 51) }
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int64 M0(char[]) {
    ldsfld char[] C0::f0
    starg.s 0
    ldc.i4.0
    ldarg.0
    ldc.i4.0
    ldelem.u2
    call int32 [System.Runtime]System.Numerics.BitOperations::Log2(uint32)
    bge.un.s IL_001d
    ldc.i4.0
    ldnull
    ldc.i4.0
    ldelem.i8
    call int32 [System.Runtime]System.Numerics.BitOperations::Log2(uint64)
    bgt.s IL_001d
  IL_001d:
    ldc.i8 0
    ret
  }

  .method public static int32 Main() nooptimization {
    ldnull
    call int64 P::M0(char[])
    call void [System.Console]System.Console::WriteLine(int64)
    ldc.i4.s 100
    ret
  }
}

.class public C0 extends [System.Runtime]System.Object {
  .field public static char[] f0

  .method public static specialname rtspecialname void .cctor() {
    ldc.i4.4
    newarr char
    stsfld char[] C0::f0
    ret
  }
}

.class abstract sealed SelfCheck extends [netstandard]System.Object {
  .method static int32 CallMain(string[] arguments) nooptimization {
    call int32 P::Main()
    ret
  }

  .method static int32 Run(string[] arguments) nooptimization {
    ldarg.0
    call int32 SelfCheck::CallMain(string[])
    ret
  }

  .method static string Expected() nooptimization {
    ldstr "0\n"
    ret
  }

  .method static int32 Main(string[] arguments) nooptimization {
    .entrypoint
    .locals init (class [netstandard]System.IO.TextWriter V_0,
        class [netstandard]System.IO.StringWriter V_1, int32 V_2)
    call class [netstandard]System.IO.TextWriter [netstandard]System.Console::get_Out()
    stloc 0
    newobj instance void [netstandard]System.IO.StringWriter::.ctor()
    dup
    stloc 1
    dup
    ldstr "\n"
    callvirt instance void [netstandard]System.IO.TextWriter::set_NewLine(string)
    call void [netstandard]System.Console::SetOut(class [netstandard]System.IO.TextWriter)
    .try {
      ldarg 0
      call int32 SelfCheck::Run(string[])
      stloc 2
      leave IL_0044
    }
    catch [netstandard]System.Object {
      callvirt instance class [netstandard]System.Type [netstandard]System.Object::GetType()
      call void [netstandard]System.Console::WriteLine(object)
      leave IL_0044
    }
  IL_0044:
    ldloc 0
    call void [netstandard]System.Console::SetOut(class [netstandard]System.IO.TextWriter)
    ldloc 1
    call void [netstandard]System.Console::Write(object)
    call string SelfCheck::Expected()
    call string[] SelfCheck::Lines(object)
    ldloc 1
    call string[] SelfCheck::Lines(object)
    call bool SelfCheck::Compare(string[], string[])
    brtrue IL_0079
    ldc.i4 1
    ret
  IL_0079:
    ldloc 2
    ret
  }

  .method static string[] Lines(object text) nooptimization {
    ldarg 0
    ldstr "<the end>"
    call string [netstandard]System.String::Concat(object, object)
    ldc.i4 10
    ldc.i4 0
    callvirt instance string[] [netstandard]System.String::Split(char, valuetype [netstandard]System.StringSplitOptions)
    ret
  }

  .method static bool Compare(string[] expected, string[] got) nooptimization {
    .locals init (int32 V_0)
  IL_0000:
    ldarg 0
    ldloc 0
    ldelem.ref
    ldarg 1
    ldloc 0
    ldelem.ref
    call bool [netstandard]System.String::Equals(string, string)
    brfalse IL_003c
    ldloc 0
    ldc.i4 1
    add
    dup
    stloc 0
    ldarg 0
    ldlen
    conv.i4
    blt IL_0000
    ldc.i4 1
    ret
  IL_003c:
    ldstr "wrong at line {0}: expected {1}, got {2}"
    ldloc 0
    ldc.i4 1
    add
    box [netstandard]System.Int32
    ldarg 0
    ldloc 0
    ldelem.ref
    ldarg 1
    ldloc 0
    ldelem.ref
    call void [netstandard]System.Console::WriteLine(string, object, object, object)
    ldc.i4 0
    ret
  }
}
