// Phases of every shipped JIT are found, and can be left out without harm to a program.
#include "generator/generate.h"
#include "generator/il/image/writer.h"
#include "harness/judge/outcome.h"
#include "harness/judge/phase_blame.h"
#include "jit/phases.h"

#include <gtest/gtest.h>

namespace jitquake::harness {
namespace {

class Phases : public testing::TestWithParam<const char*> {
  protected:
    Lab lab{{.runtime = jit::findRuntime(GetParam())}, generatedInvocation()};
};

std::uint64_t codeBytesOf(const jit::Observation& run) {
    std::uint64_t bytes = 0;
    for (const jit::Compilation& each : run.finished) {
        bytes += each.inProgram ? each.codeBytes : 0;
    }
    return bytes;
}

TEST_P(Phases, LeftOutChangeTheCodeButNotWhatItDoes) {
    const std::vector<jit::Phase> phases = jit::optionalPhasesOf(lab.target.runtime);
    ASSERT_GE(phases.size(), 15U);
    const auto families = generator::selectFamilies({}, {"simd"});
    int changed = 0;
    for (std::size_t first = 0; first < phases.size(); ++first) {
        const il::Bytes image = il::writeImage(generator::generateProgram(first, families));
        const jit::Request whole = lab.request(image);
        jit::Request partial = whole;
        std::ranges::transform(std::span(phases).subspan(first), partial.skippedPhases.begin(),
                               &jit::Phase::function);
        const jit::Observation before = lab.run(Setting::Tested, whole);
        const jit::Observation without = lab.run(Setting::Tested, partial);
        const jit::Observation baseline = lab.run(Setting::Baseline, whole);
        EXPECT_TRUE(behaveAlike(without, baseline) || behaveAlike(without, before))
            << phases[first].name;
        changed += codeBytesOf(without) != codeBytesOf(before) ? 1 : 0;
    }
    EXPECT_GE(changed, 10);
}

TEST_P(Phases, NoneIsBlamedForCodeThatIsRight) {
    const il::Bytes image =
        il::writeImage(generator::generateProgram(1, generator::selectFamilies({"loops"}, {})));
    const jit::Request request = lab.request(image);
    EXPECT_EQ(blamePhase(lab, request, lab.run(Setting::Baseline, request)), "");
}

INSTANTIATE_TEST_SUITE_P(Runtimes, Phases,
                         testing::Values("6.0.36", "7.0.20", "8.0.0", "9.0.4", "10.0.12"));

} // namespace
} // namespace jitquake::harness
