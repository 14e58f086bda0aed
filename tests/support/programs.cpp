#include "tests/support/programs.h"

#include <fmt/format.h>

namespace jitquake::test {

std::string program(const std::string& code, const std::string& members,
                    const std::string& classes) {
    return fmt::format(R"(
        .assembly extern netstandard {{ .ver 2:1:0:0 .publickeytoken = (CC 7B 13 FF CD 2D DD 51) }}
        .assembly sample {{}}
        .class P extends [netstandard]System.Object {{
            .field static int32 zero
            {}
            .method static int32 Main(string[] arguments) {{ .entrypoint {} ldc.i4 100 ret }}
        }}
        {})",
                       members, code, classes);
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (; times > 0; --times) {
        all += text + "\n";
    }
    return all;
}

std::string emptyRingMethod() {
    return R"(.method static void Loop(int32 n) noinlining {
        ldarg n ldc.i4.2 beq B
        ldarg n ldc.i4.5 beq A
        ldarg n ldc.i4.7 beq C
        ret
        A: nop br C
        B: nop br A
        C: nop br B })";
}

std::string emptyRing() { return program("ldc.i4.0 call void P::Loop(int32)", emptyRingMethod()); }

std::string inlinedFrames(int calls) {
    return program(repeated("call void P::Hold()", calls), R"(
        .method static void Keep(valuetype Large&) noinlining { ret }
        .method static void Hold() aggressiveinlining {
            .locals init (valuetype Large large)
            ldloca large call void P::Keep(valuetype Large&) ret })",
                   ".class sequential sealed Large extends [netstandard]System.ValueType "
                   "{ .pack 0 .size 131072 }");
}

std::string genericChain(int links) {
    std::string members = fmt::format(".method static void L{}<T>() {{ ret }}\n", links);
    for (int link = 0; link < links; ++link) {
        members += fmt::format(".method static void L{}<T>() {{ "
                               "call void P::L{}<valuetype Four`4<!!0, !!0, !!0, !!0>>() ret }}\n",
                               link, link + 1);
    }
    return program(
        "ldsfld int32 P::zero brfalse done call void P::L0<int32>() done:", members,
        ".class sequential sealed Four`4<A, B, C, D> extends [netstandard]System.ValueType {}");
}

std::string deepTree() {
    return program("ldsfld int32 P::zero call int32 P::Deep(int32) pop",
                   ".method static int32 Step(int32) aggressiveinlining { ldarg.0 " +
                       repeated("ldc.i4.7 xor ldc.i4.3 mul", 40) + " ret }" +
                       ".method static int32 Deep(int32) noinlining { ldarg.0 " +
                       repeated("call int32 P::Step(int32)", 300) + " ret }");
}

} // namespace jitquake::test
