#include "harness/finding/self_check.h"

#include "generator/il/text/parser.h"
#include "generator/il/text/printer.h"
#include "harness/judge/warm_up.h"
#include "jit/runtimes/profiles.h"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

namespace jitquake::harness {
namespace {

using namespace il;

constexpr std::string_view netstandard =
    ".assembly extern netstandard { .ver 2:1:0:0 .publickeytoken = (CC 7B 13 FF CD 2D DD 51) }\n";

// Nothing here is optimized, so that it is out of the way of the fault. `CallMain`, `CallWarm` and
// `Expected` get their code once the text is parsed.
constexpr std::string_view comparing = R"(
  .method static string Expected() nooptimization { ldnull ret }

  .method static int32 Main(string[] arguments) nooptimization {
    .locals init (class [netstandard]System.IO.TextWriter console,
                  class [netstandard]System.IO.StringWriter output, int32 result)
    call class [netstandard]System.IO.TextWriter [netstandard]System.Console::get_Out()
    stloc console
    newobj instance void [netstandard]System.IO.StringWriter::.ctor()
    dup
    stloc output
    dup
    ldstr "\n"
    callvirt instance void [netstandard]System.IO.TextWriter::set_NewLine(string)
    call void [netstandard]System.Console::SetOut(class [netstandard]System.IO.TextWriter)
    .try {
      ldarg arguments
      call int32 SelfCheck::Run(string[])
      stloc result
      leave ran
    } catch [netstandard]System.Object {
      callvirt instance class [netstandard]System.Type [netstandard]System.Object::GetType()
      call void [netstandard]System.Console::WriteLine(object)
      leave ran
    }
  ran:
    ldloc console
    call void [netstandard]System.Console::SetOut(class [netstandard]System.IO.TextWriter)
    ldloc output
    call void [netstandard]System.Console::Write(object)
    call string SelfCheck::Expected()
    call string[] SelfCheck::Lines(object)
    ldloc output
    call string[] SelfCheck::Lines(object)
    call bool SelfCheck::Compare(string[], string[])
    brtrue right
    ldc.i4 1
    ret
  right:
    ldloc result
    ret
  }

  .method static string[] Lines(object text) nooptimization {
    ldarg text
    ldstr "<the end>"
    call string [netstandard]System.String::Concat(object, object)
    ldc.i4 10
    ldc.i4 0
    callvirt instance string[] [netstandard]System.String::Split(char, valuetype [netstandard]System.StringSplitOptions)
    ret
  }

  .method static bool Compare(string[] expected, string[] got) nooptimization {
    .locals init (int32 line)
  next:
    ldarg expected ldloc line ldelem.ref
    ldarg got ldloc line ldelem.ref
    call bool [netstandard]System.String::Equals(string, string)
    brfalse wrong
    ldloc line ldc.i4 1 add dup stloc line
    ldarg expected ldlen conv.i4
    blt next
    ldc.i4 1
    ret
  wrong:
    ldstr "wrong at line {0}: expected {1}, got {2}"
    ldloc line ldc.i4 1 add box [netstandard]System.Int32
    ldarg expected ldloc line ldelem.ref
    ldarg got ldloc line ldelem.ref
    call void [netstandard]System.Console::WriteLine(string, object, object, object)
    ldc.i4 0
    ret
  })";

// The runtime does not tell when its background compiler is done, but the process then rests.
constexpr std::string_view awaiting = R"(
  .method static void AwaitCompiler() nooptimization {
  again:
    call float64 SelfCheck::CpuMilliseconds()
    ldc.r8 4
    add
    ldc.i4 100
    call void [netstandard]System.Threading.Thread::Sleep(int32)
    call float64 SelfCheck::CpuMilliseconds()
    blt again
    ret
  }

  .method static float64 CpuMilliseconds() nooptimization {
    .locals init (valuetype [netstandard]System.TimeSpan time)
    call class [netstandard]System.Diagnostics.Process [netstandard]System.Diagnostics.Process::GetCurrentProcess()
    callvirt instance valuetype [netstandard]System.TimeSpan [netstandard]System.Diagnostics.Process::get_TotalProcessorTime()
    stloc time
    ldloca time
    call instance float64 [netstandard]System.TimeSpan::get_TotalMilliseconds()
    ret
  })";

constexpr std::string_view warming = R"(
  .method static void CallWarm() nooptimization { ret }

  .method static void WarmUp(int32 calls) nooptimization {
  again:
    call void SelfCheck::CallWarm()
    ldarg calls ldc.i4 1 sub dup starg calls
    brtrue again
    call void SelfCheck::AwaitCompiler()
    ret
  })";

std::string classText(const SelfCheck& check) {
    std::string run;
    for (const int calls : jit::warmUpRounds) {
        run += check.warmsUp ? fmt::format("ldc.i4 {} call void SelfCheck::WarmUp(int32) ", calls)
                             : "";
    }
    run += "ldarg.0 call int32 SelfCheck::CallMain(string[]) ";
    run += check.awaitsCompiler ? "call void SelfCheck::AwaitCompiler() ret" : "ret";
    return fmt::format(R"(
.class abstract sealed SelfCheck extends [netstandard]System.Object {{
  .method static int32 CallMain(string[] arguments) nooptimization {{ ldc.i4 0 ret }}
  .method static int32 Run(string[] arguments) nooptimization {{ {} }}
  {} {} {}
}})",
                       run, check.expectedOutput ? comparing : "", check.warmsUp ? warming : "",
                       check.warmsUp || check.awaitsCompiler ? awaiting : "");
}

Instruction callOf(Module& module, MethodId callee) {
    constexpr std::uint16_t accessMask = 0x7;
    Method& method = module.methods[callee];
    method.flags = (method.flags & ~accessMask) | method_flag::isPublic;
    return {Op::Call, module.methodRefs.intern(
                          {.method = callee, .owner = module.types.named(method.owner.value())})};
}

} // namespace

std::optional<Module> withCheckingClass(const Module& program, std::string_view text) {
    const auto isTaken = [&](ClassId id) { return program.classes[id].name == selfCheckClass; };
    if (std::ranges::any_of(program.definitions, isTaken)) {
        return std::nullopt;
    }
    return parseModule(fmt::format("{}{}{}", netstandard, printModule(program), text),
                       "the self-check");
}

Module withSelfCheck(const Module& program, const SelfCheck& wanted) {
    SelfCheck check = wanted;
    check.warmsUp &= warmUpMethod(program).has_value();
    std::optional<Module> joined = check.expectedOutput || check.warmsUp || check.awaitsCompiler
                                       ? withCheckingClass(program, classText(check))
                                       : std::nullopt;
    if (!joined) {
        return program;
    }
    Module module = std::move(*joined);
    const auto own = [&](std::string_view name) {
        return *std::ranges::find_if(module.classes[module.definitions.back()].methods,
                                     [&](MethodId id) { return module.methods[id].name == name; });
    };
    const auto codeOf = [&](std::string_view name) -> std::vector<Instruction>& {
        return module.methods[own(name)].body->code;
    };
    if (check.warmsUp) {
        codeOf("CallWarm") = {callOf(module, warmUpMethod(module).value()), Instruction(Op::Ret)};
    }
    if (check.expectedOutput) {
        codeOf("Expected").front() = {
            Op::Ldstr, module.strings.intern(
                           boost::locale::conv::utf_to_utf<char16_t>(*check.expectedOutput))};
    }
    const Signature main = module.methods[module.entryPoint.value()].signature;
    std::vector<Instruction>& callMain = codeOf("CallMain");
    if (main.result != voidType) {
        callMain.erase(callMain.begin());
    }
    callMain.insert(callMain.begin(), callOf(module, *module.entryPoint));
    callMain.insert(callMain.begin(), main.parameters.size(), Instruction(Op::Ldarg, 0));
    module.entryPoint = own(check.expectedOutput ? "Main" : "Run");
    return module;
}

std::size_t instructionsBesideSelfCheck(const Module& module) {
    Module rest = module;
    std::erase_if(rest.definitions,
                  [&](ClassId id) { return module.classes[id].name == selfCheckClass; });
    return rest.instructionCount();
}

} // namespace jitquake::harness
