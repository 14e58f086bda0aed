#include "harness/judge/planted.h"

#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"

#include <fmt/format.h>

namespace jitquake::harness {

il::Bytes plantedProgram(std::string_view code, std::string_view members) {
    const std::string text = fmt::format(R"(
        .assembly extern netstandard {{ .ver 2:1:0:0 .publickeytoken = (CC 7B 13 FF CD 2D DD 51) }}
        .assembly planted {{}}
        .class P extends [netstandard]System.Object {{
            {}
            .method static int32 Main() {{ .entrypoint {} ldc.i4 100 ret }}
        }})",
                                         members, code);
    return il::writeImage(il::parseModule(text, "planted.il"));
}

il::Bytes nestedInlinesProgram() {
    return plantedProgram("call void P::Outer()", R"(
        .method static void Inner() aggressiveinlining { ret }
        .method static void Outer() aggressiveinlining { call void P::Inner() ret })");
}

il::Bytes straightProgram() {
    std::string code;
    for (int step = 0; step < 2000; ++step) {
        code += fmt::format("ldsfld int32 P::a ldc.i4 {} mul call void P::Keep(int32)\n", step + 3);
    }
    return plantedProgram(
        code, ".field static int32 a .method static void Keep(int32) noinlining { ret }");
}

il::Bytes laboriousProgram() {
    std::string loops;
    for (int loop = 0; loop < 1500; ++loop) {
        loops += fmt::format(
            "L{0}: ldarg.0 ldsfld int32 P::a add starg 0 ldarg.0 ldc.i4 {0} bgt L{0}\n", loop);
    }
    std::string calls;
    for (const char* argument :
         {"int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64"}) {
        calls += fmt::format("ldc.i4.0 call void P::Loops<{}>(int32)\n", argument);
    }
    return plantedProgram(
        calls,
        fmt::format(
            ".field static int32 a .method static void Loops<T>(int32) noinlining {{ {} ret }}",
            loops));
}

} // namespace jitquake::harness
