// Uses the rarer parts of metadata. Main returns 100 if each of them works.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly features
{
  .ver 1:2:3:4
  .custom instance void [mscorlib]System.CLSCompliantAttribute::.ctor(bool) = (01 00 01 00 00)
}
.module features.dll
.module extern libc
.mresource public note.txt {}
.class extern forwarder System.Version { .assembly extern mscorlib }

.class interface public abstract IValue
{
  .method public abstract virtual instance int32 Get() {}
}

.class public explicit sealed Union extends [mscorlib]System.ValueType
{
  .pack 4
  .size 16
  .field [0] public int64 whole
  .field [4] public int32 high
}

.class public Box`1<valuetype .ctor ([mscorlib]System.ValueType) T>
       extends [mscorlib]System.Object implements IValue
{
  .class nested public Inner extends [mscorlib]System.Object {}
  .field public !0 item
  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }
  .method private final virtual newslot instance int32 Seven()
  {
    .override IValue::Get
    ldc.i4.7
    ret
  }
  .method public specialname instance !0 get_Item() { ldarg.0 ldfld !0 class Box`1<!0>::item ret }
  .method public specialname instance void add_Changed(class [mscorlib]System.Action) { ret }
  .method public specialname instance void remove_Changed(class [mscorlib]System.Action) { ret }
  .property instance !0 Item() { .get instance !0 Box`1::get_Item() }
  .event [mscorlib]System.Action Changed
  {
    .addon instance void Box`1::add_Changed(class [mscorlib]System.Action)
    .removeon instance void Box`1::remove_Changed(class [mscorlib]System.Action)
  }
}

.method public static int32 Twice(int32 'value') { ldarg.0 dup add ret }

.class public Program extends [mscorlib]System.Object
{
  .data TABLE = bytearray (01 00 00 00 0A 00 00 00)
  .field public static int32 table at TABLE
  .field public static literal int32 Limit = int32(42)
  .field public static int32 modreq([mscorlib]System.Runtime.CompilerServices.IsVolatile) sum

  .method public static pinvokeimpl("libc" as "strlen" cdecl)
          int32 Length([in] string marshal(lpstr) text) preservesig {}
  .method public static !!0 Same<T>([opt] !!0 'value') { .param [1] = nullref ldarg.0 ret }
  .method public static vararg void Many(int32 first) { ret }
  .method public static void CallMany()
  {
    ldc.i4.1
    ldc.r8 2.5
    call vararg void Program::Many(int32, ..., float64)
    ldtoken method void Program::CallMany()
    ldtoken field int32 Program::table
    ldtoken Union
    pop pop pop
    ret
  }

  .method public static int32 Guarded()
  {
    .locals init (int32 result)
    .try
    {
      .try { ldnull throw }
      filter { pop ldc.i4.1 endfilter }
      { pop ldc.i4.3 stloc.0 leave Done }
    }
    finally { ldloc.0 ldc.i4.2 mul stloc.0 endfinally }
  Done:
    ldloc.0
    switch (Wrong, Wrong)
    ldloc.0
    ret
  Wrong:
    ldc.i4.0
    ret
  }

  .method public static int32 Main()
  {
    .entrypoint
    .maxstack 8
    .locals init (valuetype Union union, int32[0...,0...] grid, int32& pinned held)
    newobj instance void class Box`1<int32>::.ctor()
    callvirt instance int32 IValue::Get()
    ldftn int32 Twice(int32)
    calli int32(int32)                    // 14
    ldsflda int32 Program::table
    ldc.i4.4
    add
    ldind.i4
    add                                   // 24
    ldstr "four"
    call int32 Program::Length(string)
    call !!0 Program::Same<int32>(!!0)
    add                                   // 28
    call int32 Program::Guarded()
    add                                   // 34
    ldloca union
    ldc.i8 0x2D00000000
    stfld int64 Union::whole
    ldloca union
    ldfld int32 Union::high
    add                                   // 79
    sizeof Union
    add                                   // 95
    ldc.i4.2
    ldc.i4.2
    newobj instance void int32[0...,0...]::.ctor(int32, int32)
    ldc.i4.1
    ldc.i4.1
    call instance int32 int32[0...,0...]::Get(int32, int32)
    add
    call class [mscorlib]System.Reflection.Assembly [mscorlib]System.Reflection.Assembly::GetExecutingAssembly()
    ldstr "note.txt"
    callvirt instance class [mscorlib]System.IO.Stream [mscorlib]System.Reflection.Assembly::GetManifestResourceStream(string)
    callvirt instance int64 [mscorlib]System.IO.Stream::get_Length()
    conv.i4
    add                                   // 100
    ret
  }
}
