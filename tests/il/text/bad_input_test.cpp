// Bad text gets an error with its place and its cause, and never more than that.
#include "tests/il/text/support.h"

#include <rapidcheck/gtest.h>

namespace jitquake::il::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(BadText, NamesThePlaceAndCauseInCode) {
    const std::pair<const char*, const char*> cases[] = {
        {"  lodc.i4 1", "t.il:2:3: expected an instruction, found 'lodc.i4'"},
        {"br Nowhere", "t.il:2:4: label 'Nowhere' is not declared"},
        {"A: A: ret", "t.il:2:4: label 'A' is declared twice"},
        {"br.s 1 ldc.i4 7", "t.il:2:6: no instruction starts at offset 3"},
        {"ldloc x", "t.il:2:7: local 'x' is not declared"},
        {"ldarg b", "t.il:2:7: argument 'b' is not declared"},
        {".locals ([1] int32)", "t.il:1:32: local 0 of this method is not declared"},
        {"ldc.i4.s 256", "t.il:2:10: '256' does not fit in 8 bits"},
        {"ldc.i4 1.5", "t.il:2:8: expected an integer, found '1.5'"},
        {"ldc.i4 010", "t.il:2:8: '010' is octal to Microsoft's assembler and decimal to Mono's"},
        {"ldc.r8 (00 00)", "t.il:2:8: this float needs 8 bytes"},
        {"ldstr \"open", "t.il:2:7: this quote is not closed on its line"},
        {"ldstr \"é\" %", "t.il:2:11: unexpected character '%'"},
        {"ldstr \"caf\xE9\"", "t.il:2:11: the text is not UTF-8 here"},
        {"box !!T", "t.il:2:7: this method has no generic parameter 'T'"},
        {"box System.Int32", "t.il:2:5: class 'System.Int32' is not declared"},
        {"call void M(int64)", "t.il:2:11: class '<Module>' declares no method 'M' with this"},
        {"call void [x]A::B([x]C)", "t.il:2:22: 'C' needs 'class' or 'valuetype' before it"},
        {".try { } ret", "t.il:2:10: expected 'catch', 'filter', 'finally' or 'fault'"},
        {".emitbyte 0", "t.il:2:1: '.emitbyte' is not supported"},
        {"/* open", "t.il:2:1: this comment is never closed"},
        {"{", "t.il:1:32: this '{' is never closed"},
    };
    for (const auto& [code, message] : cases) {
        EXPECT_THAT(errorOf(inMethod(code)), StartsWith(message));
    }
}

TEST(BadText, NamesThePlaceAndCauseInDeclarations) {
    using namespace std::string_view_literals;
    const std::pair<std::string_view, const char*> cases[] = {
        {"// nothing\r\n", "t.il:2:1: the file declares nothing"},
        {"\xFF\xFE.\0"sv, "t.il:1:1: the text is in UTF-16"},
        {".\0c\0"sv, "t.il:1:1: the text is in UTF-16"},
        {"using System;", "t.il:1:1: expected a declaration"},
        {".assembly a {} .assembly b {}", "t.il:1:16: the assembly is already declared"},
        {".field int32 f .field int32 f", "t.il:1:29: 'f' is already declared"},
        {".field int32 f at D", "t.il:1:14: data label 'D' is not declared"},
        {".class C { .field C next }", "t.il:1:19: expected a type"},
    };
    for (const auto& [text, message] : cases) {
        EXPECT_THAT(errorOf(text), StartsWith(message));
    }
}

TEST(BadText, RefusesDeepNesting) {
    constexpr int depth = 20000;
    for (const std::string& text :
         {inMethod(repeated("{", depth)), inMethod(repeated(".try {", depth)),
          repeated(".class C {", depth), inMethod("box int32" + repeated("[]", depth)),
          inMethod("box " + repeated("class [x]A<", depth)),
          inMethod("box " + repeated("method ", depth)),
          inMethod("box " + repeated("int32 modopt(", depth)),
          inMethod("box A" + repeated("/A", depth)),
          ".custom void [x]A::.ctor() = {" + repeated("object(", depth)}) {
        EXPECT_THAT(errorOf(text), HasSubstr("nests over 1000 deep"));
    }
}

TEST(BadText, RefusesHugeData) {
    EXPECT_THAT(errorOf(".data D = int64[4000000000]"), HasSubstr("over 64 MiB"));
    std::string shared = ".data D = int64[131072]";
    for (int index = 0; index < 100; ++index) {
        shared += " .field int32 f" + std::to_string(index) + " at D";
    }
    EXPECT_THAT(errorOf(shared), HasSubstr("over 64 MiB"));
}

RC_GTEST_PROP(BadText, DamageIsReadOrRefusedWithAPlace, (char replacement)) {
    std::string text = fixture("disassembled.il");
    const auto place = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
    text.replace(place, *rc::gen::element<std::size_t>(1, 10, text.size()), 1, replacement);
    const std::string outcome = errorOf(text);
    RC_ASSERT(outcome == "accepted" || outcome.starts_with("t.il:"));
}

} // namespace
} // namespace jitquake::il::test
