// The spellings of ildasm and ILSpy, and the rarer declarations. It is read, never run.
.assembly extern /*23000001*/ System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 8:0:0:0
}
.assembly extern retargetable System.Runtime as Older { .ver 4:0:0:0 .locale "de" }
.module extern libc
.assembly 'sample-library'
{
  .custom instance void [System.Runtime]Mark::.ctor(int32[], object, class [System.Runtime]System.Type)
    = { int32[2](1 2) object(bool(true)) type([Older]A/B) field enum class 'E' F = int32(3) }
  .permissionset reqmin = { [Older]P = { property bool 'Skip' = bool(true) } }
  .hash algorithm 0x00008003
  .ver 1:2:3:4
}
.class extern forwarder Old.Name { .assembly extern Older }
.class extern Inner { .class extern Old.Name }
.mresource private elsewhere { .assembly extern Older }
.module 'sample-library.dll'
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY
.typelist { Library.Table`2 }

.class private auto ansi '<Module>' { } // end of class <Module>

.class public auto ansi beforefieldinit Library.Table`2<([System.Runtime]Key`1<!V>) -K, byreflike V>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IDisposable
{
  .param type V
  .custom instance void [System.Runtime]Mark::.ctor() = ( 01 00 00 00 )
  .param constraint K, class [System.Runtime]Key`1<!V>
  .custom instance void [System.Runtime]Mark::.ctor()
  .interfaceimpl type [System.Runtime]System.IDisposable
  .custom instance void [System.Runtime]Mark::.ctor()
  .class nested private '<Get>d__1.x' { }
  .field public static literal float32 One = float32(1)
  .field public static literal float64 Nan = float64(0xFFF8000000000000)
  .field public static literal string Text = bytearray (00 D8 )
  .field public marshal(fixed sysstring [260]) string path
  .field assembly static initonly int64 table at I_00002050
  .field privatescope static int32 a$PST04000001
  .field privatescope static int32 a$PST04000002
  .field private method unmanaged cdecl void* *(int32[0...,1...4], native unsigned int) callback

  .method private hidebysig static pinvokeimpl("libc" lasterr cdecl bestfit:off)
          bool marshal(unsigned int8) read([in][out] uint8[] marshal(int8[4+1]) buffer,
               object marshal(custom("M", "c")) 'value') cil managed preservesig { }

  .method public hidebysig specialname instance !!R  get_Item<R>([opt] !K key) cil managed
  {
    .param [1] = nullref
    // Code size       20 (0x14)
    .maxstack  2
    .locals init ([1] !!R result, [0] uint8& pinned V_0)
    .language '{3F5162F8}', '{994B45C4}'
    .line 7,7 : 5,6 'Table.cs'
    IL_0000:  /* 00   | */ nop
    .try
    {
      IL_0001:  ldsfld     int32 class Library.Table`2<!K,!V>::a$PST04000002
      IL_0006:  ldc.r8     (00 00 00 00 00 00 F0 7F)
      IL_000f:  calli      unmanaged void modopt([System.Runtime]Cdecl)(int32)
      IL_0014:  leave.s    IL_0020
    }  // end .try
    filter { IL_0016:  endfilter } // end filter
    catch { IL_0018:  leave.s IL_0020 } // end handler
    IL_0020:  call       vararg void [.module other]::Log(string, ..., int32)
    IL_0025:  ldtoken    method instance !!0 Library.Table`2::get_Item<[1]>(!0)
    IL_002a:  ldtoken    method void *()
    IL_002f:  ldloc.s    result
    IL_0031:  ret
  } // end of method Table`2::get_Item

  .property instance !V Item(!K) { .get instance !!0 Library.Table`2::get_Item<[1]>(!0) }
  .event [System.Runtime]System.Action Changed { }
}

.data cil I_00002050 = { int32(1), int16(2) [2] }
.data cil int8[4]
.custom (UNKNOWN_OWNER) instance void [System.Runtime]Mark::.ctor()
