// Coverage of the stock JIT counts the program's compilations, and changes nothing else.
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "jit/coverage/coverage.h"
#include "jit/errors.h"
#include "jit/runtimes/settings.h"
#include "jit/worker.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::jit {
namespace {

using test::program;

class CoverageTest : public testing::TestWithParam<const char*> {
  protected:
    Observation run(const std::string& text, Request request = {}) {
        const il::Bytes image = il::writeImage(il::parseModule(text, "test.il"));
        request.image = image;
        request.coverage = coverage;
        return worker.run(request);
    }

    Runtime runtime = findRuntime(GetParam());
    std::shared_ptr<Coverage> coverage = std::make_shared<Coverage>(runtime);
    Worker worker{{.runtime = runtime, .settings = fullProfile()}};
    const std::string division = program("ldsfld int32 P::zero ldc.i4.7 div stsfld int32 P::zero");
};

TEST_P(CoverageTest, CountsEachBlockOnceAcrossWorkers) {
    const std::size_t first = run(program("")).newBlocks.size();
    EXPECT_GT(first, 1000U);
    EXPECT_EQ(coverage->count(), first);
    worker.retire();
    // The JIT hashes addresses, so a few blocks come and go.
    EXPECT_LT(run(program("")).blocks.size(), first / 50);
    EXPECT_GT(run(division).newBlocks.size(), 100U);
}

TEST_P(CoverageTest, WatchesBlocksAgainWhenAsked) {
    run(program(""));
    std::vector<Block> own;
    for (const BlockHit& hit : run(division).newBlocks) {
        own.push_back(hit.block);
    }
    EXPECT_LT(run(program(""), {.watchedBlocks = own}).blocks.size(), own.size() / 4);
    EXPECT_GT(run(division, {.watchedBlocks = own}).blocks.size(), own.size() * 3 / 4);
}

TEST_P(CoverageTest, LeavesOutWhatTheFrameworkCompiles) {
    Environment settings = fullProfile();
    settings["DOTNET_ReadyToRun"] = "0";
    const il::Bytes image = il::writeImage(il::parseModule(
        program("ldc.r8 1.5 call void [netstandard]System.Console::WriteLine(float64)"),
        "test.il"));
    const Observation seen = Worker({.runtime = runtime, .settings = settings})
                                 .run({.image = image, .coverage = coverage});
    EXPECT_GT(seen.finished.size(), 20U);
    EXPECT_THAT(seen.blocks, testing::Each(testing::Field(&BlockHit::token, 0x06000001)));
    EXPECT_LT(coverage->count(), 20'000U);
}

TEST_P(CoverageTest, ATrapOfAnotherOriginIsStillACrash) {
    const Observation seen =
        run(test::emptyRing(), {.hasSeenEnough = [](const Compilation& compilation) {
                tgkill(static_cast<pid_t>(compilation.process),
                       static_cast<pid_t>(compilation.thread), SIGTRAP);
                return false;
            }});
    EXPECT_EQ(seen.ending, Ending::Signal);
    EXPECT_EQ(seen.signal, SIGTRAP);
    ASSERT_TRUE(seen.culprit);
    EXPECT_GT(seen.fatalStack.functionCount, 0U);
    EXPECT_GT(coverage->count(), 0U) << "what a dead worker reached counts too";
}

INSTANTIATE_TEST_SUITE_P(Runtimes, CoverageTest, testing::Values("6.0.36", "8.0.15", "10.0.12"));

TEST(CodeMap, FindsTheBlocksAndStringsOfAShippedJit) {
    const CodeMap map(findRuntime("10.0.12").framework / "libclrjit.so");
    EXPECT_EQ(map.blocks().size(), 198'909U);
    EXPECT_TRUE(std::ranges::any_of(map.functions(), [&](CodeMap::Function each) {
        return std::ranges::contains(map.mentionsIn(each), "JitInlineBudget",
                                     &CodeMap::Mention::text);
    }));
    EXPECT_THROW(CodeMap(test::sourcePath("README.md")), UserError);
}

} // namespace
} // namespace jitquake::jit
