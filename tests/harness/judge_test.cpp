// Verdicts and signatures on real faults, and no alarm for what a program does by itself.
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "harness/campaign/self_test.h"
#include "harness/judge/calibration.h"
#include "harness/judge/judge.h"
#include "harness/search/screen.h"
#include "tests/support/commands.h"
#include "tests/support/planted_differences.h"
#include "tests/support/programs.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;
using test::program;
using testing::HasSubstr;

class Judge : public testing::Test {
  protected:
    Judgement of(const std::string& text) {
        return judgeOnce(target, invocation, il::writeImage(il::parseModule(text, "test.il")));
    }
    std::string_view verdictOf(const std::string& text) { return nameOf(of(text).verdict); }

    Invocation invocation;
    Target target{
        .runtime = jit::findRuntime("10.0.12"),
        .limits = {.timeout = 500ms, .slow = 400ms, .isTimeoutChosen = true, .isSlowChosen = true}};
};

std::string onlyWhenOptimized(const std::string& code) {
    return program("call bool P::Inlined() brfalse done " + code + " done:", test::inlinedMethod());
}

TEST_F(Judge, GivesOneHangOneSignatureAndAnotherAnother) {
    target.runtime = jit::findRuntime("9.0.4");
    const Judgement ring = of(test::emptyRing());
    const Judgement amongOthers =
        of(program(test::repeated("ldsfld int32 P::zero stsfld int32 P::zero", 50) +
                       "ldc.i4.1 call void P::Loop(int32)",
                   test::emptyRingMethod()));
    const Judgement chain = of(test::genericChain(18));
    for (const Judgement* each : {&ring, &amongOthers, &chain}) {
        EXPECT_EQ(nameOf(each->verdict), "jit-hang");
    }
    EXPECT_EQ(ring.signature, amongOthers.signature);
    EXPECT_NE(ring.signature, chain.signature);
    EXPECT_THAT(chain.signature, testing::StartsWith("cost:runtime:libcoreclr.so"));
    EXPECT_THAT(chain.advisories, testing::ElementsAre("inline-budget"));
}

TEST_F(Judge, GivesATrappingDivisionOneSignatureInEveryWidth) {
    const auto counting = [&](const char* type, const char* constant, int topBit,
                              std::int64_t third) {
        return of(
            test::program("call void P::Count()", fmt::format(R"(
            .field static {0} sum
            .method static void Count() noinlining {{
                .locals init ({0} counter, int32 round)
                {1} 0 stloc counter
              again:
                ldloc counter ldc.i4 {2} shl  ldloc counter {1} {3} mul  xor stsfld {0} P::sum
                ldloc counter {1} 3 sub stloc counter
                ldloc round ldc.i4.1 add dup stloc round ldsfld int32 P::zero blt again ret
            }})",
                                                              type, constant, topBit, third)));
    };
    const Judgement narrow = counting("int32", "ldc.i4", 31, -0x5555'5555);
    EXPECT_THAT(narrow.signature, testing::StartsWith("jit-crash:SIGFPE:"));
    EXPECT_EQ(counting("int64", "ldc.i8", 63, -0x5555'5555'5555'5555).signature, narrow.signature);
}

TEST_F(Judge, GivesASlowCompilationTheSignatureOfItsHang) {
    target.runtime = jit::findRuntime("9.0.4");
    const std::string ofHang = of(test::genericChain(18)).signature;
    target.limits.timeout = 60s;
    target.limits.slow = 20ms;
    const Judgement slow = of(test::genericChain(12));
    EXPECT_EQ(nameOf(slow.verdict), "jit-slow");
    EXPECT_EQ(slow.signature, ofHang);
}

TEST_F(Judge, LetsALargeMethodTakeItsTime) {
    target.limits.slow = 1ms;
    EXPECT_EQ(verdictOf(program(
                  test::repeated("ldsfld int32 P::zero ldc.i4.3 mul stsfld int32 P::zero", 3000))),
              "ok");
}

TEST_F(Judge, CutsAKnownHangShort) {
    const std::string signature = of(test::emptyRing()).signature;
    target.limits.timeout = 1h;
    const il::Bytes image = il::writeImage(il::parseModule(test::emptyRing(), "test.il"));
    Lab lab(target, {});
    jit::Request request = lab.request(image);
    request.hasSeenEnough =
        recognizer(target, 50ms, [&](const std::string& each) { return each == signature; });
    EXPECT_EQ(judge(lab, request).tested.ending, jit::Ending::Stopped);
}

TEST_F(Judge, SoonDropsAMutantThatAsksForCompilationsWithoutEnd) {
    // Each level calls two new instantiations, so the stack stays shallow.
    const std::string text = test::program("ldc.i4 40 call void P::Fork<int32>(int32)", R"(
        .class nested public sealed Left`1<T> extends [netstandard]System.ValueType {}
        .class nested public sealed Right`1<T> extends [netstandard]System.ValueType {}
        .method static void Fork<T>(int32 depth) {
            ldarg depth brfalse done
            ldarg depth ldc.i4.1 sub call void P::Fork<valuetype P/Left`1<!!0>>(int32)
            ldarg depth ldc.i4.1 sub call void P::Fork<valuetype P/Right`1<!!0>>(int32)
            done: ret
        })");
    const il::Bytes image = il::writeImage(il::parseModule(text, "test.il"));
    target.limits.timeout = 1h;
    target.limits.slowness = 1000;
    Lab lab(target, generatedInvocation());
    EXPECT_FALSE(screenedBaseline(lab, lab.request(image)));
}

TEST_F(Judge, TakesTheNameOfAPhaseForItsHangsButNotThatOfANeighbour) {
    const Judgement ring = of(test::emptyRing());
    const auto signatureKnowing = [&](const std::string& known) {
        Judgement again = ring;
        preferKnownSignature(again, target, [&](const std::string& each) { return each == known; });
        return again.signature;
    };
    // What the first release stored for this fault.
    const std::string phase = "cost:libclrjit.so+0x182b10";
    EXPECT_THAT(ring.signature, testing::StartsWith(phase + ":"));
    EXPECT_EQ(signatureKnowing(phase), phase);
    EXPECT_EQ(signatureKnowing(phase + ":libclrjit.so+0x188870"), ring.signature);
}

TEST_F(Judge, EnforcedBudgetsCureInliningFaults) {
    target.limits.enforcesBudgets = true;
    EXPECT_EQ(verdictOf(test::inlinedFrames(12)), "ok");
    target.runtime = jit::findRuntime("9.0.4");
    EXPECT_EQ(verdictOf(test::genericChain(18)), "ok");
}

TEST_F(Judge, SeesTheJitOverflowItsOwnStack) {
    const Judgement judgement = of(test::deepTree());
    EXPECT_EQ(nameOf(judgement.verdict), "jit-stack-overflow");
    EXPECT_EQ(judgement.compilation.value().method.view(), "P::Deep");
    EXPECT_THAT(judgement.signature, testing::Not(HasSubstr("runtime")));
}

TEST_F(Judge, BlamesAnOverflowOnlyIfTheBaselineNeedsAQuarter) {
    EXPECT_EQ(of(test::inlinedFrames(12)).signature, "stack:inlining:frame");
    target.limits.stack = 400 << 10;
    EXPECT_THAT(of(test::inlinedFrames(12)).reason, HasSubstr("over a quarter"));
}

TEST_F(Judge, NamesAnOverflowThatAHangFollows) {
    std::string text = test::inlinedFrames(12);
    text.insert(text.find("ldc.i4 100"), "ldc.i4.0 call void P::Loop(int32) ");
    text.insert(text.find(".method"), test::emptyRingMethod());
    EXPECT_EQ(of(text).signature, "stack:inlining:frame");
}

TEST_F(Judge, TellsTheFailuresOfCompiledCodeApart) {
    EXPECT_THAT(of(onlyWhenOptimized("ldc.i4.1 ret")).reason,
                HasSubstr("it calls System.Diagnostics.StackFrame"));
    invocation.isGenerated = true; // Which is taken at its word.
    EXPECT_EQ(of(onlyWhenOptimized("ldc.i4.1 ret")).signature, "wrong-result:value:inlining");
    EXPECT_EQ(of(onlyWhenOptimized("ldnull throw")).signature,
              "wrong-result:extra-NullReference:inlining");
    EXPECT_EQ(of(onlyWhenOptimized("call void [netstandard]System.Console::WriteLine()")).signature,
              "wrong-result:value:inlining");
    EXPECT_EQ(verdictOf(onlyWhenOptimized(
                  "ldc.i4.m1 call void [netstandard]System.Threading.Thread::Sleep(int32)")),
              "run-hang");
    EXPECT_EQ(verdictOf(onlyWhenOptimized(
                  "ldnull call void [netstandard]System.Environment::FailFast(string)")),
              "run-crash");
}

TEST_F(Judge, RaisesNoAlarmForWhatAProgramDoesByItself) {
    const std::string print = " call void [netstandard]System.Console::WriteLine(object)";
    EXPECT_EQ(verdictOf(program("ldc.i4.3 call void [netstandard]System.Environment::Exit(int32)")),
              "ok");
    EXPECT_EQ(verdictOf(program("call void P::Trace()",
                                ".method static void Trace() aggressiveinlining {"
                                "call string [netstandard]System.Environment::get_StackTrace()" +
                                    print + " ret }")),
              "ok");
    EXPECT_THAT(
        of(program("call valuetype [netstandard]System.Guid [netstandard]System.Guid::NewGuid() "
                   "box [netstandard]System.Guid" +
                   print))
            .reason,
        HasSubstr("differs from itself"));
    for (const char* code :
         {"ldnull throw", "again: br again", "ldnull call int32 P::Main(string[]) pop", "pop"}) {
        EXPECT_EQ(verdictOf(program(code)), "inconclusive") << code;
    }
}

TEST_F(Judge, BlamesNoOptimizationForRemovingWhatTheJitRefuses) {
    const Judgement judgement =
        of(program("call void P::Dead()",
                   ".method static void Dead() noinlining { ldc.i4.1 brtrue done pop done: ret }"));
    EXPECT_EQ(nameOf(judgement.verdict), "inconclusive");
    EXPECT_THAT(judgement.reason, HasSubstr("cannot be compiled"));
}

TEST(Calibration, GrowsOnlyTheDefaults) {
    const Limits grown = forSlowness({.slow = 2s, .isSlowChosen = true}, 5);
    EXPECT_EQ(grown.timeout, 50s);
    EXPECT_EQ(grown.slow, 2s);
}

class EachRuntime : public testing::TestWithParam<const char*> {};

TEST_P(EachRuntime, PassesTheSelfTestAndShowsItsCompileDriver) {
    const jit::Runtime runtime = jit::findRuntime(GetParam());
    EXPECT_NO_THROW(proveDetectors(runtime));
    EXPECT_THAT(calibrationOf(runtime).driverFunctions.size(),
                testing::AllOf(testing::Ge(2U), testing::Le(8U)));
}

INSTANTIATE_TEST_SUITE_P(Detectors, EachRuntime,
                         testing::Values("6.0.36", "7.0.20", "8.0.15", "9.0.4", "10.0.12"));

} // namespace
} // namespace jitquake::harness
