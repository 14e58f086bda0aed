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

il::Bytes longProgram(int steps) {
    std::string code = "call void P::Outer()\n";
    for (int step = 0; step < steps; ++step) {
        code += fmt::format("ldsfld int32 P::a ldc.i4 {} mul call void P::Keep(int32)\n", step + 3);
    }
    return plantedProgram(code, R"(
        .field static int32 a
        .method static void Keep(int32) noinlining { ret }
        .method static void Inner() aggressiveinlining { ret }
        .method static void Outer() aggressiveinlining { call void P::Inner() ret })");
}

} // namespace jitquake::harness
