// jitquake explain, and the same facts in a finding's report.
#include "tests/support/advised_programs.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The JIT drops the load of an argument that the inlinee ignores, and its exception with it.
std::string ignoredArgument() {
    return program(R"(
        .try { ldc.i4.0 conv.i call int32 P::Run(valuetype Wide*) pop leave quiet }
        catch [netstandard]System.NullReferenceException { pop leave threw }
        quiet: ldc.i4.1 ret threw:)",
                   R"(
        .method static int32 One() { ldc.i4.1 ret }
        .method static int32 Ignore(valuetype Wide) { ldc.i4.2 ret }
        .method static int32 Run(valuetype Wide*) noinlining {
            ldarg.0 ldobj Wide call int32 P::Ignore(valuetype Wide) call int32 P::One() add ret })",
                   ".class sequential sealed Wide extends [netstandard]System.ValueType "
                   "{ .field int64 a .field int64 b .field int64 c }");
}

class ExplainCommand : public InFolder {
  protected:
    Outcome explain(const std::string& text, std::vector<std::string> options) {
        write("program.il", text);
        options.insert(options.begin(), {"explain", "program.il"});
        Outcome outcome = jitquake(options);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome;
    }
};

TEST_F(ExplainCommand, FoldsTheInlinesThatFillAFrame) {
    const Json result = explain(inlinedFrames(12), {"--json", "--runtime", "10.0.12"}).json();
    EXPECT_EQ(result["verdict"], "stack-overflow");
    EXPECT_EQ(result["method"], "P::Main");
    EXPECT_THAT(result["inlinees"], ElementsAre("P::Hold"));
    ASSERT_EQ(result["inline_tree"].size(), 2U);
    EXPECT_EQ(result["inline_tree"][0]["count"], 12);
    EXPECT_GT(result["inline_tree"][0]["frame_share"], 0.99);
    EXPECT_THAT(result["inline_tree"][1]["reason"].get<std::string>(), HasSubstr("noinline"));
    EXPECT_THAT(result["curing_budgets"], ElementsAre("--max-frame 65536"));
    EXPECT_THAT(result["curing_settings"], Contains("DOTNET_JitNoInline=1"));
    EXPECT_EQ(result["workaround"]["attribute"], "NoInlining");
    EXPECT_THAT(result["workaround"]["methods"], ElementsAre("P::Hold"));
}

TEST_F(ExplainCommand, BlamesOneInlineForWrongCodeAndShowsBothCodes) {
    const Json result = explain(ignoredArgument(), {"--json", "--runtime", "9.0.4"}).json();
    EXPECT_EQ(result["verdict"], "wrong-result");
    EXPECT_EQ(result["method"], "P::Run");
    EXPECT_THAT(result["inlinees"], ElementsAre("P::Ignore"));
    EXPECT_EQ(result["phase"], "none");
    EXPECT_THAT(result["affected"], Contains("8.0.15"));
    EXPECT_THAT(result["optimized_code"].dump(), HasSubstr("ret"));
    EXPECT_THAT(result["optimized_code"].dump(), Not(HasSubstr("P::Ignore")));
    EXPECT_THAT(result["unoptimized_code"].dump(), HasSubstr("call P::Ignore"));
}

TEST_F(ExplainCommand, TellsARegressionAndWhereABlowUpSpendsItsTime) {
    const Json result = explain(genericChain(20), {"--json", "--runtime", "9.0.4", "--timeout",
                                                   "1s", "--slow", "400ms"})
                            .json();
    EXPECT_EQ(result["verdict"], "jit-hang");
    EXPECT_THAT(result["inlinees"], Contains("P::L1"));
    EXPECT_THAT(result["curing_budgets"], Contains("--max-generic-complexity 256"));
    EXPECT_THAT(result["history"].get<std::string>(), HasSubstr("a regression: 8.0."));
    EXPECT_THAT(result["clean"], Contains("10.0.12"));
    EXPECT_EQ(result["hot_stack"].back()["function"], "(the runtime)");
    EXPECT_EQ(result["workaround"]["attribute"], "NoInlining");
}

TEST_F(ExplainCommand, OffersNoOptimizationWhereNoInlineIsToBlame) {
    const std::string text =
        explain(emptyRing(), {"--runtime", "10.0.12", "--timeout", "300ms", "--slow", "100ms"})
            .output;
    EXPECT_THAT(text, HasSubstr("mark P::Loop [MethodImpl(MethodImplOptions.NoOptimization)]"));
    EXPECT_THAT(text, Not(HasSubstr("blame")));
}

TEST_F(ExplainCommand, NamesThePhaseThatMakesCodeWrongOnEveryRelease) {
    const std::string text = readText(sourcePath("repros/cloned-downward-loop/repro.il"));
    for (const char* runtime : {"7.0.20", "8.0.15", "9.0.4", "10.0.12"}) {
        EXPECT_EQ(explain(text, {"--json", "--runtime", runtime}).json()["phase"], "Clone loops")
            << runtime;
    }
}

TEST_F(ExplainCommand, NamesThePhaseThatCrashes) {
    const std::string text = readText(sourcePath("repros/counter-steps-divide-overflow/repro.il"));
    EXPECT_THAT(explain(text, {"--runtime", "10.0.12"}).output,
                HasSubstr("phase        Optimize Induction Variables\n"));
}

TEST_F(ExplainCommand, ShowsTheTreeOfAHealthyMethod) {
    EXPECT_THAT(explain(nestedInlinees(), {"--runtime", "9.0.4"}).output,
                HasSubstr("  P::Outer: inlined\n    P::Inner: inlined\n"));
    EXPECT_EQ(jitquake({"explain", "program.il", "--method", "Absent"}).status, 2);
}

TEST_F(ExplainCommand, AFindingsReportHasTheSameFacts) {
    write("program.il", ignoredArgument());
    ASSERT_EQ(jitquake({"minimize", "program.il", "--out", "out"}).status, 0);
    const std::string report = readText(path("out/report.md"));
    for (const char* fact : {"blame", "Inlines of", "Wrong code", "NoInlining", "history"}) {
        EXPECT_THAT(report, HasSubstr(fact));
    }
}

} // namespace
} // namespace jitquake::test
