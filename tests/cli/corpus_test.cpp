// The seeds in corpus/ are valid, may be run when mutated, and are healthy on every runtime.
#include "generator/mutate/seed.h"
#include "harness/campaign/seeds.h"
#include "harness/judge/judge.h"
#include "harness/program_file.h"
#include "tests/support/commands.h"

namespace jitquake::harness {
namespace {

class SeedCorpus : public testing::TestWithParam<const char*> {};

TEST_P(SeedCorpus, VerifiesAndRuns) {
    const auto files = seedFiles(std::array{test::sourcePath("corpus")});
    EXPECT_GE(files.size(), 24U);
    Lab lab({.runtime = jit::findRuntime(GetParam())}, generatedInvocation());
    for (const std::filesystem::path& path : files) {
        ProgramFile file = ProgramFile::load(path);
        EXPECT_TRUE(generator::isFitToRun(file.module)) << path;
        const Judgement judgement = judge(lab, lab.request(file.image));
        EXPECT_EQ(judgement.verdict, Verdict::Ok) << path << ": " << judgement.reason;
        EXPECT_EQ(judgement.tested.exitCode, 100) << path;
    }
}

INSTANTIATE_TEST_SUITE_P(Runtimes, SeedCorpus, testing::Values("6.0.36", "8.0.15", "10.0.12"));

} // namespace
} // namespace jitquake::harness
