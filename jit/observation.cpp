#include "jit/observation.h"

namespace jitquake::jit {

Duration Observation::compileCpu() const {
    Duration total = culprit ? culprit->cpu : Duration();
    for (const Compilation& compilation : finished) {
        total += compilation.cpu;
    }
    return total;
}

std::uint64_t Observation::largest(std::uint64_t Compilation::* measure) const {
    std::uint64_t value = culprit ? *culprit.*measure : 0;
    for (const Compilation& compilation : finished) {
        value = std::max(value, compilation.*measure);
    }
    return value;
}

const SampledCompilation* Observation::slowest() const {
    const SampledCompilation* worst = culprit ? &*culprit : nullptr;
    for (const SampledCompilation& compilation : finished) {
        if (worst == nullptr || compilation.cpu > worst->cpu) {
            worst = &compilation;
        }
    }
    return worst;
}

} // namespace jitquake::jit
