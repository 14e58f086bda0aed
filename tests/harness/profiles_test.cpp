// The tiered and stress profiles, on every release.
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "harness/judge/judge.h"
#include "harness/judge/stress.h"
#include "jit/runtimes/knobs.h"
#include "tests/support/commands.h"
#include "tests/support/planted_differences.h"
#include "tests/support/programs.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

class Profiles : public testing::TestWithParam<const char*> {
  protected:
    static Judgement of(Lab& lab, const std::string& text) {
        const il::Bytes image = il::writeImage(il::parseModule(text, "test.il"));
        return judge(lab, lab.request(image));
    }
    [[nodiscard]] static Target under(jit::Profile profile) {
        return {.runtime = jit::findRuntime(GetParam()), .profile = profile};
    }

    const Invocation generated{.isGenerated = true, .reusesWorkers = true};
};

TEST_P(Profiles, PromotesAtTheSameCallEveryTime) {
    Lab lab(under(jit::Profile::Tiered), generated);
    const Judgement first = of(lab, test::differsWhenPromoted());
    EXPECT_EQ(first.signature, "wrong-result:value:tiering");
    EXPECT_GE(first.tested.tiers.promoted, 1U);
    for (int again = 0; again < 10; ++again) {
        ASSERT_EQ(of(lab, test::differsWhenPromoted()).tested.output,
                  test::repeated("0", jit::warmUpRounds[0]) +
                      test::repeated("1", jit::warmUpRounds[1] + 1));
    }
    Lab full(under(jit::Profile::Full), generated);
    EXPECT_EQ(of(full, test::differsWhenPromoted()).verdict, Verdict::Ok);
}

TEST_P(Profiles, MovesAShortLoopToOsrCode) {
    Lab lab(under(jit::Profile::Tiered), generated);
    const Judgement judgement =
        of(lab, test::generatedShape("ldc.i4.8 call void P::Count(int32)", R"(
        .method static void Count(int32 left) noinlining {
          again: ldarg left ldc.i4.1 sub starg left ldarg left brtrue again ret })"));
    EXPECT_EQ(judgement.verdict, Verdict::Ok);
    EXPECT_EQ(judgement.tested.tiers.onStack, lab.target.runtime.major() == 6 ? 0U : 1U);
}

TEST_P(Profiles, CatchesAHangOfTheBackgroundCompiler) {
    Target target = under(jit::Profile::Tiered);
    target.limits.timeout = 300ms;
    // Main ends long before the compilation would, were it not awaited.
    Lab lab(target, {});
    const Judgement judgement =
        of(lab, test::program(
                    test::repeated("ldc.i4.0 call void P::Loop(int32)", 200) +
                        "ldc.i4 200 call void [netstandard]System.Threading.Thread::Sleep(int32)" +
                        test::repeated(" ldc.i4.0 call void P::Loop(int32)", 40),
                    test::emptyRingMethod()));
    EXPECT_EQ(nameOf(judgement.verdict), "jit-hang");
}

TEST_P(Profiles, GoesOnIfTheRuntimeNeverPromotes) {
    Target target = under(jit::Profile::Tiered);
    target.settings["DOTNET_TC_CallCounting"] = "0";
    Lab lab(target, generated);
    EXPECT_EQ(of(lab, test::differsWhenPromoted()).verdict, Verdict::Ok);
}

TEST_P(Profiles, NamesTheKnobThatAFaultNeeds) {
    Target target = under(jit::Profile::Stress);
    target.knobs = {{"DOTNET_JitAggressiveInlining", "1"}, {"DOTNET_JitConstCSE", "3"}};
    Lab lab(target, generated);
    EXPECT_EQ(of(lab, test::differsWhenInliningHard()).signature,
              "wrong-result:value:with-JitAggressiveInlining");
    EXPECT_EQ(of(lab, test::staleLocalInTailRecursion()).signature,
              "wrong-result:value:tail-recursion");
}

TEST_P(Profiles, TriesEveryKnobAndRaisesNoAlarmOverInstructionSets) {
    const std::string text = test::generatedShape(R"(
        call bool [System.Runtime.Intrinsics]System.Runtime.Intrinsics.X86.Avx2::get_IsSupported()
        call void [netstandard]System.Console::WriteLine(bool))");
    std::set<std::string> tried;
    for (const Target& variation : variationsOf(under(jit::Profile::Stress))) {
        Lab lab(variation, generated);
        EXPECT_EQ(of(lab, text).verdict, Verdict::Ok);
        for (const auto& knob : variation.knobs) {
            tried.insert(knob.first);
        }
    }
    EXPECT_THAT(tried, testing::IsSupersetOf({"DOTNET_EnableAVX2", "DOTNET_JitConstCSE"}));
    EXPECT_EQ(tried.contains("DOTNET_JitNoInline"), jit::findRuntime(GetParam()).major() >= 9);
    EXPECT_FALSE(tried.contains("DOTNET_JitStress"));
}

INSTANTIATE_TEST_SUITE_P(EachRelease, Profiles,
                         testing::Values("6.0.36", "7.0.20", "8.0.15", "9.0.4", "10.0.12"));

} // namespace
} // namespace jitquake::harness
