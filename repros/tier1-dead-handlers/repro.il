.assembly extern netstandard { .ver 2:1:0:0 .publickeytoken = (CC 7B 13 FF CD 2D DD 51) }
.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern System.Console { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public P extends [System.Runtime]System.Object {
  .method public static int32 M0(valuetype S0) {
    .maxstack 5
    .locals init (int32 V_0)
  IL_0000:
    leave IL_007a
  IL_0005:
    pop
    ldc.i8 4294967296
    conv.i
    conv.ovf.u2.un
    pop
  IL_0012:
    leave.s IL_0014
  IL_0014:
    leave IL_0070
  IL_0019:
    ldloc.0
    switch (IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_005f, IL_006f, IL_005f)
  IL_005f:
    ldarga.s 0
    ldc.i8 0
    stfld uint64 S0::f0
  IL_006f:
    endfinally
  IL_0070:
    leave.s IL_007a
  IL_0072:
    ldnull
    cgt.un
    endfilter
  IL_0077:
    pop
    leave.s IL_007a
  IL_007a:
    ldc.i4.0
    ret
    .try IL_0012 to IL_0019 finally handler IL_0019 to IL_0070
    .try IL_0000 to IL_0005 catch [System.Runtime]System.Exception handler IL_0005 to IL_0072
    .try IL_0000 to IL_0005 filter IL_0072 handler IL_0077 to IL_007a
  }

  .method public static void Warm() nooptimization {
    .locals init (valuetype S0 V_0)
    ldloc.0
    call int32 P::M0(valuetype S0)
    call void [System.Console]System.Console::WriteLine(int32)
    ret
  }

  .method public static int32 Main() nooptimization {
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed S0 extends [System.Runtime]System.ValueType {
  .field public uint64 f0
}

.class abstract sealed SelfCheck extends [netstandard]System.Object {
  .method static int32 CallMain(string[] arguments) nooptimization {
    call int32 P::Main()
    ret
  }

  .method static int32 Run(string[] arguments) nooptimization {
    .entrypoint
    ldc.i4 34
    call void SelfCheck::WarmUp(int32)
    ldc.i4 2
    call void SelfCheck::WarmUp(int32)
    ldarg.0
    call int32 SelfCheck::CallMain(string[])
    call void SelfCheck::AwaitCompiler()
    ret
  }

  .method static void CallWarm() nooptimization {
    call void P::Warm()
    ret
  }

  .method static void WarmUp(int32 calls) nooptimization {
  IL_0000:
    call void SelfCheck::CallWarm()
    ldarg 0
    ldc.i4 1
    sub
    dup
    starg 0
    brtrue IL_0000
    call void SelfCheck::AwaitCompiler()
    ret
  }

  .method static void AwaitCompiler() nooptimization {
  IL_0000:
    call float64 SelfCheck::CpuMilliseconds()
    ldc.r8 4.0
    add
    ldc.i4 100
    call void [netstandard]System.Threading.Thread::Sleep(int32)
    call float64 SelfCheck::CpuMilliseconds()
    blt IL_0000
    ret
  }

  .method static float64 CpuMilliseconds() nooptimization {
    .locals init (valuetype [netstandard]System.TimeSpan V_0)
    call class [netstandard]System.Diagnostics.Process [netstandard]System.Diagnostics.Process::GetCurrentProcess()
    callvirt instance valuetype [netstandard]System.TimeSpan [netstandard]System.Diagnostics.Process::get_TotalProcessorTime()
    stloc 0
    ldloca 0
    call instance float64 valuetype [netstandard]System.TimeSpan::get_TotalMilliseconds()
    ret
  }
}
