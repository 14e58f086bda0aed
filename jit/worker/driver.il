// The managed half of the worker: loads an image into a context of its own and calls its Main,
// or only compiles its methods.
.assembly extern System.Runtime.Loader { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly extern netstandard { .ver 2:1:0:0 .publickeytoken = (CC 7B 13 FF CD 2D DD 51) }
.assembly 'jitquake-driver' {}

.class public sequential sealed Reply extends [netstandard]System.ValueType {
  .field public int32 outcome // 0 returned, 1 threw, 2 refused
  .field public int32 exitCode
  .field public native int text
}

.class public abstract sealed Marker`4<A, B, C, D> extends [netstandard]System.Object {
  .method public static void Tick() noinlining { ret }
}

.class public abstract sealed Driver extends [netstandard]System.Object {
  .field static class [netstandard]System.Reflection.MethodInfo main
  .field static class [netstandard]System.Reflection.MethodInfo warm
  .field static native int marker

  // Compiles the driver now, so that it is no part of the first program's measures.
  .method public static void WarmUp() {
    ldtoken method class [netstandard]System.Reflection.Assembly Driver::Load(uint8*, int32)
    call void Driver::Prepare(valuetype [netstandard]System.RuntimeMethodHandle)
    ldtoken method class [netstandard]System.Reflection.MethodInfo Driver::FindMain(class [netstandard]System.Reflection.Assembly)
    call void Driver::Prepare(valuetype [netstandard]System.RuntimeMethodHandle)
    ldtoken method string[] Driver::Split(uint8*, int32)
    call void Driver::Prepare(valuetype [netstandard]System.RuntimeMethodHandle)
    ldtoken method int32 Driver::Call(class [netstandard]System.Reflection.MethodInfo, string[])
    call void Driver::Prepare(valuetype [netstandard]System.RuntimeMethodHandle)
    ldtoken method void Driver::LoadProgram(uint8*, int32, native int, int32, valuetype Reply*)
    call void Driver::Prepare(valuetype [netstandard]System.RuntimeMethodHandle)
    ldtoken method void Driver::CallMain(uint8*, int32, valuetype Reply*)
    call void Driver::Prepare(valuetype [netstandard]System.RuntimeMethodHandle)
    ldc.i8 0
    call void [netstandard]System.Console::WriteLine(int64)
    ret
  }

  .method static void Prepare(valuetype [netstandard]System.RuntimeMethodHandle target) {
    ldarg target
    call void [netstandard]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [netstandard]System.RuntimeMethodHandle)
    ret
  }

  // From `path`, unless that is null.
  .method public static void LoadProgram(uint8* image, int32 imageBytes, native int path,
                                         int32 findsWarm, valuetype Reply* reply) {
    .try {
      ldarg path
      brtrue fromFile
      ldarg image
      ldarg imageBytes
      call class [netstandard]System.Reflection.Assembly Driver::Load(uint8*, int32)
      br loaded
    fromFile:
      call class [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::get_Default()
      ldarg path
      call string [netstandard]System.Runtime.InteropServices.Marshal::PtrToStringUTF8(native int)
      callvirt instance class [netstandard]System.Reflection.Assembly [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::LoadFromAssemblyPath(string)
    loaded:
      call class [netstandard]System.Reflection.MethodInfo Driver::FindMain(class [netstandard]System.Reflection.Assembly)
      stsfld class [netstandard]System.Reflection.MethodInfo Driver::main
      ldarg findsWarm
      brfalse finished
      ldsfld class [netstandard]System.Reflection.MethodInfo Driver::main
      callvirt instance class [netstandard]System.Type [netstandard]System.Reflection.MemberInfo::get_DeclaringType()
      ldstr "Warm"
      ldc.i4 0x38 // Static, public or not.
      callvirt instance class [netstandard]System.Reflection.MethodInfo [netstandard]System.Type::GetMethod(string, valuetype [netstandard]System.Reflection.BindingFlags)
      stsfld class [netstandard]System.Reflection.MethodInfo Driver::warm
    finished:
      leave done
    } catch [netstandard]System.Exception {
      callvirt instance string [netstandard]System.Exception::get_Message()
      ldc.i4 2
      ldarg reply
      call void Driver::Fail(string, int32, valuetype Reply*)
      leave done
    }
  done:
    ret
  }

  .method public static void CallWarm(int32 times, valuetype Reply* reply) nooptimization {
    ldsfld class [netstandard]System.Reflection.MethodInfo Driver::warm
    brfalse done
    .try {
    again:
      ldsfld class [netstandard]System.Reflection.MethodInfo Driver::warm
      call native int Driver::CodeOf(class [netstandard]System.Reflection.MethodInfo)
      calli void()
      ldarg times
      ldc.i4 1
      sub
      dup
      starg times
      brtrue again
      leave done
    } catch [netstandard]System.Object {
      ldarg reply
      call void Driver::Threw(object, valuetype Reply*)
      leave done
    }
  done:
    ret
  }

  .method public static void CallMain(uint8* arguments, int32 argumentBytes, valuetype Reply* reply) {
    .try {
      ldarg reply
      ldsfld class [netstandard]System.Reflection.MethodInfo Driver::main
      ldarg arguments
      ldarg argumentBytes
      call string[] Driver::Split(uint8*, int32)
      call int32 Driver::Call(class [netstandard]System.Reflection.MethodInfo, string[])
      stfld int32 Reply::exitCode
      leave done
    } catch [netstandard]System.Object {
      ldarg reply
      call void Driver::Threw(object, valuetype Reply*)
      leave done
    }
  done:
    ret
  }

  // Returns the method's handle, which is also the probe's id for it.
  .method public static native int MakeMarker(native int typeName) nooptimization {
    .locals init (valuetype [netstandard]System.RuntimeMethodHandle handle)
    ldarg typeName
    call string [netstandard]System.Runtime.InteropServices.Marshal::PtrToStringUTF8(native int)
    call class [netstandard]System.Type [netstandard]System.Type::GetType(string)
    ldstr "Tick"
    callvirt instance class [netstandard]System.Reflection.MethodInfo [netstandard]System.Type::GetMethod(string)
    dup
    call native int Driver::CodeOf(class [netstandard]System.Reflection.MethodInfo)
    stsfld native int Driver::marker
    callvirt instance valuetype [netstandard]System.RuntimeMethodHandle [netstandard]System.Reflection.MethodBase::get_MethodHandle()
    stloc handle
    ldloca handle
    call instance native int [netstandard]System.RuntimeMethodHandle::get_Value()
    ret
  }

  .method public static void HeatMarker() nooptimization {
    .locals init (int32 calls)
  again:
    ldsfld native int Driver::marker
    calli void()
    ldloc calls
    ldc.i4 1
    add
    dup
    stloc calls
    ldc.i4 64
    blt again
    ret
  }

  // Keeps `row` up to date, so that the supervisor can go on after a fault.
  .method public static void Compile(uint8* image, int32 imageBytes, uint32* row, uint32 lastRow,
                                     valuetype Reply* reply) {
    .locals init (class [netstandard]System.Reflection.Module library)
    .try {
      ldarg image
      ldarg imageBytes
      call class [netstandard]System.Reflection.Assembly Driver::Load(uint8*, int32)
      callvirt instance class [netstandard]System.Reflection.Module [netstandard]System.Reflection.Assembly::get_ManifestModule()
      stloc library
      leave next
    } catch [netstandard]System.Exception {
      callvirt instance string [netstandard]System.Exception::get_Message()
      ldc.i4 2
      ldarg reply
      call void Driver::Fail(string, int32, valuetype Reply*)
      leave done
    }
  next:
    ldarg row
    ldind.u4
    ldarg lastRow
    bgt.un done
    ldloc library
    ldarg row
    ldind.u4
    ldc.i4 0x06000000
    or
    call void Library::CompileMethod(class [netstandard]System.Reflection.Module, int32)
    ldarg row
    dup
    ldind.u4
    ldc.i4 1
    add
    stind.i4
    br next
  done:
    ret
  }

  // The context is not collectible, since the runtime never tiers the code of one that is.
  // A null image stands for the core library.
  .method static class [netstandard]System.Reflection.Assembly Load(uint8* image, int32 size) {
    ldarg image
    brtrue fromMemory
    ldtoken [netstandard]System.Object
    call class [netstandard]System.Type [netstandard]System.Type::GetTypeFromHandle(valuetype [netstandard]System.RuntimeTypeHandle)
    callvirt instance class [netstandard]System.Reflection.Assembly [netstandard]System.Type::get_Assembly()
    ret
  fromMemory:
    ldnull
    ldc.i4 0
    newobj instance void [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::.ctor(string, bool)
    ldarg image
    ldarg size
    conv.i8
    newobj instance void [netstandard]System.IO.UnmanagedMemoryStream::.ctor(uint8*, int64)
    callvirt instance class [netstandard]System.Reflection.Assembly [System.Runtime.Loader]System.Runtime.Loader.AssemblyLoadContext::LoadFromStream(class [netstandard]System.IO.Stream)
    ret
  }

  .method static class [netstandard]System.Reflection.MethodInfo FindMain(class [netstandard]System.Reflection.Assembly program) {
    ldarg program
    callvirt instance class [netstandard]System.Reflection.MethodInfo [netstandard]System.Reflection.Assembly::get_EntryPoint()
    dup
    brtrue found
    ldstr "it has no entry point; for a library, use --compile-only"
    newobj instance void [netstandard]System.MissingMethodException::.ctor(string)
    throw
  found:
    ret
  }

  // Each argument ends in a zero byte.
  .method static string[] Split(uint8* arguments, int32 size) {
    ldarg size
    brtrue some
    ldc.i4 0
    newarr [netstandard]System.String
    ret
  some:
    ldarg arguments
    ldarg size
    ldc.i4 1
    sub
    call string [netstandard]System.Runtime.InteropServices.Marshal::PtrToStringUTF8(native int, int32)
    ldc.i4 0
    ldc.i4 0
    callvirt instance string[] [netstandard]System.String::Split(char, valuetype [netstandard]System.StringSplitOptions)
    ret
  }

  // Calls through a pointer: reflection would compile a stub for each program.
  .method static int32 Call(class [netstandard]System.Reflection.MethodInfo main, string[] arguments) {
    .locals init (int32 result)
    ldc.i4 0
    call void [netstandard]System.Environment::set_ExitCode(int32)
    // On x64 one signature serves all forms of Main: an unused argument or result is a register.
    ldarg arguments
    ldarg main
    call native int Driver::CodeOf(class [netstandard]System.Reflection.MethodInfo)
    calli int32(string[])
    stloc result
    ldarg main
    callvirt instance class [netstandard]System.Type [netstandard]System.Reflection.MethodInfo::get_ReturnType()
    callvirt instance bool [netstandard]System.Type::get_IsPrimitive()
    brfalse noResult
    ldloc result
    ret
  noResult:
    call int32 [netstandard]System.Environment::get_ExitCode()
    ret
  }

  .method static native int CodeOf(class [netstandard]System.Reflection.MethodInfo target) {
    .locals init (valuetype [netstandard]System.RuntimeMethodHandle handle)
    ldarg target
    callvirt instance valuetype [netstandard]System.RuntimeMethodHandle [netstandard]System.Reflection.MethodBase::get_MethodHandle()
    stloc handle
    ldloca handle
    call instance native int [netstandard]System.RuntimeMethodHandle::GetFunctionPointer()
    ret
  }

  .method static void Threw(object exception, valuetype Reply* reply) {
    ldarg exception
    callvirt instance class [netstandard]System.Type [netstandard]System.Object::GetType()
    callvirt instance string [netstandard]System.Object::ToString()
    ldc.i4 1
    ldarg reply
    call void Driver::Fail(string, int32, valuetype Reply*)
    ret
  }

  .method static void Fail(string text, int32 outcome, valuetype Reply* reply) {
    ldarg reply
    ldarg outcome
    stfld int32 Reply::outcome
    ldarg reply
    ldarg text
    call native int [netstandard]System.Runtime.InteropServices.Marshal::StringToCoTaskMemUTF8(string)
    stfld native int Reply::text
    ret
  }
}

.class abstract sealed Library extends [netstandard]System.Object {
  // Generic code is compiled over a reference type, a primitive and a struct.
  .method assembly static void CompileMethod(class [netstandard]System.Reflection.Module library, int32 token) {
    ldarg library
    ldarg token
    ldtoken [netstandard]System.String
    call bool Library::TryOver(class [netstandard]System.Reflection.Module, int32, valuetype [netstandard]System.RuntimeTypeHandle)
    brfalse done
    ldarg library
    ldarg token
    ldtoken [netstandard]System.Int32
    call bool Library::TryOver(class [netstandard]System.Reflection.Module, int32, valuetype [netstandard]System.RuntimeTypeHandle)
    pop
    ldarg library
    ldarg token
    ldtoken [netstandard]System.Decimal
    call bool Library::TryOver(class [netstandard]System.Reflection.Module, int32, valuetype [netstandard]System.RuntimeTypeHandle)
    pop
  done:
    ret
  }

  // Returns whether the method is generic. Why one cannot be compiled goes to standard error.
  .method static bool TryOver(class [netstandard]System.Reflection.Module library, int32 token,
                              valuetype [netstandard]System.RuntimeTypeHandle argument) {
    .locals init (class [netstandard]System.Reflection.MethodBase target, bool isGeneric,
                  class [netstandard]System.Exception failure)
    .try {
      ldarg library
      ldarg token
      callvirt instance class [netstandard]System.Reflection.MethodBase [netstandard]System.Reflection.Module::ResolveMethod(int32)
      stloc target
      ldloc target
      callvirt instance bool [netstandard]System.Reflection.MethodBase::get_ContainsGenericParameters()
      stloc isGeneric
      ldloc target
      callvirt instance class [netstandard]System.Reflection.MethodBody [netstandard]System.Reflection.MethodBase::GetMethodBody()
      brfalse finished
      ldloc target
      ldarg argument
      call class [netstandard]System.Type [netstandard]System.Type::GetTypeFromHandle(valuetype [netstandard]System.RuntimeTypeHandle)
      call void Library::Prepare(class [netstandard]System.Reflection.MethodBase, class [netstandard]System.Type)
    finished:
      leave done
    } catch [netstandard]System.ArgumentException { // An unmet constraint.
      pop
      leave done
    } catch [netstandard]System.Exception {
      stloc failure
      call class [netstandard]System.IO.TextWriter [netstandard]System.Console::get_Error()
      ldstr "{0}: {1}"
      ldloc failure
      callvirt instance class [netstandard]System.Type [netstandard]System.Object::GetType()
      ldloc failure
      callvirt instance string [netstandard]System.Exception::get_Message()
      callvirt instance void [netstandard]System.IO.TextWriter::WriteLine(string, object, object)
      leave done
    }
  done:
    ldloc isGeneric
    ret
  }

  // Reflection checks the constraints, which PrepareMethod alone would not.
  .method static void Prepare(class [netstandard]System.Reflection.MethodBase target, class [netstandard]System.Type argument) {
    .locals init (class [netstandard]System.Type owner, int32 count, valuetype [netstandard]System.RuntimeTypeHandle[] handles,
                  valuetype [netstandard]System.RuntimeMethodHandle handle)
    ldarg target
    callvirt instance class [netstandard]System.Type [netstandard]System.Reflection.MemberInfo::get_DeclaringType()
    stloc owner
    ldloc owner
    brfalse ownerIsExact
    ldloc owner
    callvirt instance bool [netstandard]System.Type::get_IsGenericTypeDefinition()
    brfalse ownerIsExact
    ldarg target
    callvirt instance valuetype [netstandard]System.RuntimeMethodHandle [netstandard]System.Reflection.MethodBase::get_MethodHandle()
    ldloc owner
    ldloc owner
    callvirt instance class [netstandard]System.Type[] [netstandard]System.Type::GetGenericArguments()
    ldarg argument
    ldloca count
    call class [netstandard]System.Type[] Library::Fill(class [netstandard]System.Type[], class [netstandard]System.Type, int32&)
    callvirt instance class [netstandard]System.Type [netstandard]System.Type::MakeGenericType(class [netstandard]System.Type[])
    callvirt instance valuetype [netstandard]System.RuntimeTypeHandle [netstandard]System.Type::get_TypeHandle()
    call class [netstandard]System.Reflection.MethodBase [netstandard]System.Reflection.MethodBase::GetMethodFromHandle(valuetype [netstandard]System.RuntimeMethodHandle, valuetype [netstandard]System.RuntimeTypeHandle)
    starg target
  ownerIsExact:
    ldarg target
    callvirt instance bool [netstandard]System.Reflection.MethodBase::get_IsGenericMethodDefinition()
    brfalse methodIsExact
    ldarg target
    castclass [netstandard]System.Reflection.MethodInfo
    ldarg target
    callvirt instance class [netstandard]System.Type[] [netstandard]System.Reflection.MethodBase::GetGenericArguments()
    ldarg argument
    ldloca count
    call class [netstandard]System.Type[] Library::Fill(class [netstandard]System.Type[], class [netstandard]System.Type, int32&)
    callvirt instance class [netstandard]System.Reflection.MethodInfo [netstandard]System.Reflection.MethodInfo::MakeGenericMethod(class [netstandard]System.Type[])
    starg target
  methodIsExact:
    // From 9 on, PrepareMethod passes over a virtual method that has no entry point yet.
    ldarg target
    callvirt instance valuetype [netstandard]System.RuntimeMethodHandle [netstandard]System.Reflection.MethodBase::get_MethodHandle()
    stloc handle
    ldloca handle
    call instance native int [netstandard]System.RuntimeMethodHandle::GetFunctionPointer()
    pop
    ldloc count
    newarr [netstandard]System.RuntimeTypeHandle
    stloc handles
    ldloc handles
    ldarg argument
    callvirt instance valuetype [netstandard]System.RuntimeTypeHandle [netstandard]System.Type::get_TypeHandle()
    call void [netstandard]System.Array::Fill<valuetype [netstandard]System.RuntimeTypeHandle>(!!0[], !!0)
    ldarg target
    callvirt instance valuetype [netstandard]System.RuntimeMethodHandle [netstandard]System.Reflection.MethodBase::get_MethodHandle()
    ldloc handles
    call void [netstandard]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [netstandard]System.RuntimeMethodHandle, valuetype [netstandard]System.RuntimeTypeHandle[])
    ret
  }

  .method static class [netstandard]System.Type[] Fill(class [netstandard]System.Type[] parameters, class [netstandard]System.Type argument, int32& total) {
    ldarg parameters
    ldarg argument
    call void [netstandard]System.Array::Fill<class [netstandard]System.Type>(!!0[], !!0)
    ldarg total
    dup
    ldind.i4
    ldarg parameters
    ldlen
    conv.i4
    add
    stind.i4
    ldarg parameters
    ret
  }
}
