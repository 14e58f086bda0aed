#include "harness/campaign/totals.h"

#include "harness/search/trim.h"

#include <set>

namespace jitquake::harness {

void Totals::add(const il::Module& program, const Judgement& judgement, const Target& target,
                 Duration generating, Duration spent) {
    ProfileTotals& ofProfile = profiles[target.profile];
    const jit::TierCounts tiers = judgement.tested.tiers;
    ++ofProfile.programs;
    ofProfile.cpu += spent;
    ofProfile.atTier1 += tiers.promoted > 0 ? 1 : 0;
    ofProfile.withOsr += tiers.onStack > 0 ? 1 : 0;
    ofProfile.atTier1OrWithOsr += tiers.promoted + tiers.onStack > 0 ? 1 : 0;

    invalidPrograms += judgement.verdict == Verdict::InvalidProgram ? 1 : 0;
    inconclusive += judgement.verdict == Verdict::Inconclusive ? 1 : 0;
    for (const std::string& advisory : judgement.advisories) {
        ++advisories[advisory];
    }
    if (isFault(judgement.verdict)) {
        ++faulting;
        faultCpu += spent;
        return;
    }
    generatorCpu += generating;
    baselineJitCpu += judgement.baseline ? judgement.baseline->compileCpu() : Duration();
    std::set<std::uint32_t> compiled;
    for (const jit::Compilation& compilation : judgement.tested.finished) {
        if (!compilation.inProgram || compilation.threw ||
            !methodUnderTest(program, compilation.token)) {
            continue;
        }
        const bool isTier0 =
            target.profile == jit::Profile::Tiered && compiled.insert(compilation.token).second;
        if (!isTier0 && compilation.cpu < target.limits.slow) {
            optimizingJitCpu += compilation.cpu;
            optimizedIlBytes += compilation.ilBytes;
        }
    }
}

} // namespace jitquake::harness
