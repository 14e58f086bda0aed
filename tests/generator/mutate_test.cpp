// Mutants are valid, repeatable, and keep the guards that make a program well defined.
#include "generator/generate.h"
#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "generator/il/text/printer.h"
#include "generator/il/verify/verifier.h"
#include "generator/mutate/anatomy.h"
#include "generator/mutate/mutate.h"
#include "generator/mutate/seed.h"
#include "harness/judge/judge.h"
#include "harness/runtime_intrinsics.h"
#include "harness/search/screen.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::generator {
namespace {

il::Module parsed(const std::string& code, const std::string& members = "") {
    return il::parseModule(test::program(code, members), "test.il");
}

std::optional<Mutant> mutantOf(const il::Module& parent, std::uint64_t seed, int steps,
                               const Mutator* only = nullptr) {
    Choices choices(seed);
    static const auto intrinsics =
        harness::intrinsicsOf({{.runtime = jit::findRuntime("10.0.12")}}, selectFamilies());
    const il::Module donor = generateProgram(~seed, selectFamilies(), intrinsics.get());
    return mutate(parent, {&donor, intrinsics.get()}, choices, steps, [&]() -> const Mutator& {
        return only != nullptr ? *only : allMutators()[choices.below(allMutators().size())];
    });
}

harness::Lab generatedLab() {
    return {{.runtime = jit::findRuntime("10.0.12")}, {.isGenerated = true, .reusesWorkers = true}};
}

TEST(Mutators, EachChangesProgramsAndLeavesThemValid) {
    constexpr int programs = 30;
    for (const Mutator& mutator : allMutators()) {
        int changed = 0;
        for (std::uint64_t seed = 0; seed < programs; ++seed) {
            const il::Module parent = generateProgram(seed);
            if (const auto mutant = mutantOf(parent, seed, 1, &mutator)) {
                const il::Bytes image = il::writeImage(mutant->module);
                il::Module reread = il::readImage(image);
                EXPECT_TRUE(il::verify(reread).empty()) << mutator.name << ", seed " << seed;
                changed += image != il::writeImage(parent) ? 1 : 0;
            }
        }
        EXPECT_GT(changed, programs / 3) << mutator.name;
    }
}

TEST(Mutators, GiveOneMutantForOneSeed) {
    const il::Module parent = generateProgram(1);
    EXPECT_EQ(il::writeImage(mutantOf(parent, 7, 20)->module),
              il::writeImage(mutantOf(parent, 7, 20)->module));
}

TEST(Mutators, MostMutantsEndAndTheRuntimeAcceptsAll) {
    constexpr int programs = 150;
    harness::Lab lab = generatedLab();
    int ended = 0;
    for (std::uint64_t seed = 0; seed < programs; ++seed) {
        const auto mutant = mutantOf(generateProgram(seed), seed, 8);
        const il::Bytes image = mutant ? il::writeImage(mutant->module) : il::Bytes();
        if (const auto run = harness::screenedBaseline(lab, lab.request(image))) {
            ++ended;
            for (const char* refusal : {"InvalidProgram", "TypeLoad", "Missing", "Access"}) {
                EXPECT_EQ(run->output.find(refusal), std::string::npos) << "seed " << seed;
            }
        }
    }
    EXPECT_GT(ended, programs * 8 / 10);
}

TEST(Mutators, LeaveBoolsAndCountersAlone) {
    const il::Module parent = parsed(R"(.locals init (int32 i, int32 x, bool flag)
        ldc.i4 3 stloc x
        ldc.i4 0 stloc i
        top: ldloc x ldc.i4 5 mul stloc x
        ldloc i ldc.i4 1 add stloc i
        ldloc i ldc.i4 12345 blt top
        ldloc x ldc.i4 54321 cgt stloc flag)");
    for (const char* name : {"constant", "operator", "extend", "repeat"}) {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            if (const auto mutant = mutantOf(parent, seed, 3, &mutatorNamed(name))) {
                ASSERT_THAT(il::printModule(mutant->module),
                            testing::AllOf(testing::ContainsRegex("12345\n *blt"),
                                           testing::ContainsRegex("54321\n *cgt\n *stloc")));
            }
        }
    }
}

TEST(Anatomy, APassageHoldsAWholeLoopWithItsCounter) {
    il::Module module = parsed(R"(.locals init (int32 i, int32 x)
        ldc.i4 3 stloc x
        ldc.i4 0 stloc i
        top: ldc.i4 5 stloc x
        ldloc i ldc.i4 1 add stloc i
        ldloc i ldc.i4 9 blt top)");
    const Anatomy anatomy(module, *module.entryPoint);
    EXPECT_EQ(anatomy.passageAround({5, 6}), (CodeRange{5, 7})) << "the body alone";
    EXPECT_EQ(anatomy.passageAround({13, 14}), (CodeRange{2, 14}));
}

TEST(Seeds, OnlyWhatIsSureToRepeatItselfIsRun) {
    il::Module generated = generateProgram(1);
    il::Module printing =
        parsed("ldc.i4 1 call void [netstandard]System.Console::WriteLine(int32)");
    il::Module timing = parsed("call int32 [netstandard]System.Environment::get_TickCount() pop");
    il::Module undefined = parsed("ldc.i4 1 ldsfld int32 P::zero shl pop");
    EXPECT_TRUE(isFitToRun(generated));
    EXPECT_TRUE(isFitToRun(printing));
    EXPECT_FALSE(isFitToRun(timing));
    EXPECT_FALSE(isFitToRun(undefined));
}

TEST(Seeds, ADefusedProgramIsCompiledAndNeverRun) {
    const std::string print = R"(ldstr "ran" call void [netstandard]System.Console::Write(string))";
    il::Module seed = seedFrom(parsed(
        print, ".method static specialname rtspecialname void .cctor() {" + print + " ret }"));
    ASSERT_TRUE(isDefused(seed));
    EXPECT_TRUE(isSeed(seed));
    harness::Lab lab = generatedLab();
    const il::Bytes image = il::writeImage(seed);
    const harness::Judgement judgement = harness::judge(lab, lab.request(image));
    EXPECT_EQ(judgement.verdict, harness::Verdict::Ok);
    EXPECT_EQ(judgement.tested.output, "");
    EXPECT_EQ(std::ranges::count(judgement.tested.finished, true, &jit::Compilation::inProgram), 2);
}

TEST(Screen, DropsWhatNeverEndsOrOverflowsUnoptimized) {
    harness::Lab lab = generatedLab();
    const auto passes = [&](const il::Module& module) {
        const il::Bytes image = il::writeImage(module);
        return harness::screenedBaseline(lab, lab.request(image)).has_value();
    };
    EXPECT_TRUE(passes(parsed("")));
    EXPECT_FALSE(passes(parsed("again: br again")));
    EXPECT_FALSE(passes(
        parsed("call void P::Down()", ".method static void Down() { call void P::Down() ret }")));
}

} // namespace
} // namespace jitquake::generator
