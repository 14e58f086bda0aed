// What the printed text looks like, and that any name, literal or region reads back.
#include "tests/il/text/support.h"

#include <rapidcheck/gtest.h>

namespace jitquake::il::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Printer, IsCompactAndLabelsOnlyWhatIsUsed) {
    EXPECT_EQ(reprinted(R"(.assembly extern unused {} .assembly extern core {} .assembly a {}
        .class private auto ansi C extends [core]Base {
          .method public static void M(bool b) cil managed noinlining {
            .maxstack 8
            A: ldarg.s b  B: brfalse.s E
            .try { C: leave E } finally { D: endfinally }
            E: ret } })"),
              R"(.assembly extern core { }
.assembly a {}
.module a.dll

.class C extends [core]Base {
  .method public static void M(bool b) noinlining {
    ldarg.s 0
    brfalse.s IL_000a
    .try {
      leave IL_000a
    }
    finally {
      endfinally
    }
  IL_000a:
    ret
  }
}
)");
}

TEST(Printer, SpellsTheFormsOfTheImage) {
    Sample sample;
    sample.addMain(bodyOf({Instruction(Op::LdcI4, 1), Instruction(Op::LdcI4, 100),
                           Instruction(Op::LdcI4, 1000), Instruction(Op::Ret)}));
    EXPECT_THAT(printModule(sample.module),
                HasSubstr("ldc.i4.1\n    ldc.i4.s 100\n    ldc.i4 1000\n"));
}

TEST(Printer, QuotesNamesThatWouldBeSyntax) {
    Sample sample;
    for (const char* name : {"add", "value", "x' } .class '", "two\nlines", "\x1B[2J", "Größe"}) {
        sample.addField(name, int32Type);
    }
    const std::string text = printModule(sample.module);
    for (const char* spelled : {"'add'", "'value'", R"('x\' } .class \'')", R"('two\nlines')",
                                R"('\033[2J')", "'Größe'"}) {
        EXPECT_THAT(text, HasSubstr(spelled));
    }
}

TEST(Printer, UsesLabelsWhereBracesWouldReorderRegions) {
    const std::string text = reprinted(inMethod(R"(
        A: leave C  B: endfinally  C: leave E  D: endfinally  E: ret
        .try C to D finally handler D to E
        .try A to B finally handler B to C)"));
    EXPECT_THAT(text, HasSubstr(".try IL_0006 to IL_000b finally handler IL_000b to IL_000c\n"));
    EXPECT_THAT(text, Not(HasSubstr(".try {")));
}

TEST(Printer, RefusesATypeWithAnExponentialName) {
    Sample sample;
    const ClassId pair = sample.frameworkClass("Tuple`2");
    TypeId type = int32Type;
    for (int level = 0; level < 100; ++level) {
        type = sample.module.types.named(pair, {type, type});
    }
    sample.addField("huge", type);
    EXPECT_EQ(refusalOf([&] { printModule(sample.module); }),
              "a type's printed name would be over 1 MiB");
}

TEST(Printer, RefusesATypeThatNestsTooDeep) {
    Sample sample;
    TypeId type = int32Type;
    for (int level = 0; level < 100000; ++level) {
        type = sample.module.types.vectorOf(type);
    }
    sample.addField("deep", type);
    EXPECT_THAT(refusalOf([&] { printModule(sample.module); }), HasSubstr("1000"));
}

RC_GTEST_PROP(Printer, AnyNameReadsBack, ()) {
    const auto anyName = rc::gen::nonEmpty(rc::gen::container<std::string>(
        rc::gen::oneOf(rc::gen::nonZero<char>(), rc::gen::elementOf(std::string("a.'\\/ ")))));
    Sample sample;
    sample.module.classes[sample.program].nameSpace = *anyName;
    sample.module.classes[sample.program].name = *anyName;
    sample.module.define({.name = *anyName, .enclosing = sample.program, .flags = 0x22});
    const FieldRefId field = sample.addField(*anyName, int32Type);
    sample.addMethod("m" + *anyName, bodyOf({{Op::Ldsfld, field}, Instruction(Op::Ret)}));
    RC_ASSERT(survivesText(sample.module));
}

RC_GTEST_PROP(Printer, AnyLiteralReadsBack,
              (std::int64_t wide, std::uint32_t narrow, const std::vector<std::uint16_t>& units)) {
    Sample sample;
    const auto bits =
        static_cast<std::int64_t>(static_cast<std::uint64_t>(wide) * 0x9E3779B97F4A7C15);
    const StringId text = sample.module.strings.intern({units.begin(), units.end()});
    sample.addMain(bodyOf({Instruction(Op::LdcI8, bits),
                           Instruction(Op::LdcR8, bits),
                           Instruction(Op::LdcR8, wide),
                           Instruction(Op::LdcR4, narrow * 0x9E3779B9U),
                           Instruction(Op::LdcI4, static_cast<std::int32_t>(narrow)),
                           {Op::Ldstr, text},
                           Instruction(Op::Ret)}));
    RC_ASSERT(survivesText(sample.module));
}

RC_GTEST_PROP(Printer, AnyRegionsReadBack, ()) {
    constexpr std::uint32_t places = 6;
    Body body;
    for (std::uint32_t index = 0; index < places; ++index) {
        body.code.emplace_back(Op::Label, body.newLabel());
        body.code.emplace_back(Op::Nop);
    }
    const auto placeFrom = [](Label first) {
        return Label{*rc::gen::resize(100, rc::gen::inRange(indexOf(first), places))};
    };
    for (int count = *rc::gen::inRange(1, 4); count > 0; --count) {
        ExceptionRegion region{*rc::gen::element(HandlerKind::Fault, HandlerKind::Filter)};
        region.tryStart = placeFrom(Label{0});
        region.tryEnd = placeFrom(region.tryStart);
        region.filterStart = region.tryEnd;
        region.handlerStart =
            *rc::gen::arbitrary<bool>() ? region.tryEnd : placeFrom(region.tryEnd);
        region.handlerEnd = placeFrom(region.handlerStart);
        body.regions.push_back(region);
    }
    Sample sample;
    sample.addMain(body);
    RC_ASSERT(survivesText(sample.module));
}

} // namespace
} // namespace jitquake::il::test
