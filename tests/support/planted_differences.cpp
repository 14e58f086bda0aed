#include "tests/support/planted_differences.h"

#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

const std::string print = " call void [netstandard]System.Console::WriteLine(int32) ";
const std::string asking =
    ".method static bool Ask() noinlining { call bool P::Inlined() ldc.i4.0 cgt ret }";

} // namespace

std::string generatedShape(const std::string& code, const std::string& members) {
    return program("call void P::Test()",
                   members + ".method static void Test() noinlining nooptimization {" + code +
                       " ret } .method static void Warm() { call void P::Test() ret }");
}

std::string inlinedMethod(bool forced) {
    return std::string(".method static bool Inlined() ") + (forced ? "aggressiveinlining {" : "{") +
           repeated("ldsfld int32 P::zero stsfld int32 P::zero", forced ? 0 : 6) + R"(
    newobj instance void [netstandard]System.Diagnostics.StackFrame::.ctor()
    callvirt instance class [netstandard]System.Reflection.MethodBase [netstandard]System.Diagnostics.StackFrame::GetMethod()
    callvirt instance string [netstandard]System.Reflection.MemberInfo::get_Name()
    ldstr "Inlined" call bool [netstandard]System.String::Equals(string, string) ldc.i4.0 ceq ret })";
}

std::string differsWhenPromoted() {
    return generatedShape("ldc.i4.1 call bool P::Ask() add ldsfld int32 P::seen or "
                          "dup stsfld int32 P::seen ldc.i4.3 ceq" +
                              print,
                          ".field static int32 seen " + inlinedMethod() + asking);
}

std::string differsWhenInliningHard() {
    return generatedShape("call bool P::Ask()" + print, inlinedMethod(false) + asking);
}

std::string staleLocalInTailRecursion(const std::string& noise) {
    return generatedShape(
        ".try { ldc.i4 5 ldc.i4 7 call int32 P::Down(int32, int32)" + print +
            "leave done } catch [netstandard]System.Exception { pop leave done } done:",
        R"(.method static int32 Twice(int32) aggressiveinlining {
             .locals init (int32 sum)
             ldarg.0 ldloc sum add stloc sum ldloc sum ldloc sum add ret }
           .method static int32 Down(int32 left, int32 result) {
             .locals init (int32 counter) )" +
            noise + R"(
             ldarg left ldc.i4.0 ble end
             ldarg result call int32 P::Twice(int32) starg result
             ldarg left ldc.i4.1 sub ldarg result call int32 P::Down(int32, int32) ret
           end: ldarg result ret })");
}

} // namespace jitquake::test
