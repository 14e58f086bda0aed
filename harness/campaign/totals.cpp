#include "harness/campaign/totals.h"

namespace jitquake::harness {

void Totals::add(const Judgement& judgement, const Limits& limits, Duration generating,
                 Duration spent) {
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
    for (const jit::Compilation& compilation : judgement.tested.finished) {
        if (compilation.inProgram && !compilation.threw && compilation.cpu < limits.slow) {
            optimizingJitCpu += compilation.cpu;
            optimizedIlBytes += compilation.ilBytes;
        }
    }
}

} // namespace jitquake::harness
