#include "harness/judge/phase_blame.h"

#include "harness/judge/outcome.h"
#include "jit/phases.h"

#include <algorithm>

namespace jitquake::harness {

std::string blamePhase(Lab& lab, jit::Request request, const jit::Observation& healthy) {
    if (lab.target.witness) {
        return std::string(noOptionalPhase);
    }
    const std::vector<jit::Phase> phases = jit::optionalPhasesOf(lab.target.runtime);
    const jit::Observation faulty = lab.run(Setting::Tested, request);
    const std::string kind = kindOfDifference(faulty, healthy);
    bool isSound = !faulty.culprit;
    const auto isRightWithFirst = [&](std::size_t count) {
        request.skippedPhases = {};
        std::ranges::transform(std::span(phases).subspan(count), request.skippedPhases.begin(),
                               &jit::Phase::function);
        const jit::Observation run = lab.run(Setting::Tested, request);
        const std::string seen = kindOfDifference(run, healthy);
        // Any other failure may come from the missing phases themselves.
        isSound &=
            !run.culprit && run.ending != jit::Ending::Stopped && (seen.empty() || seen == kind);
        return seen.empty();
    };
    if (phases.empty() || kind.empty()) {
        return "";
    }
    if (!isRightWithFirst(0)) {
        return isSound ? std::string(noOptionalPhase) : "";
    }
    std::size_t right = 0;
    for (std::size_t wrong = phases.size(); wrong - right > 1;) {
        const std::size_t middle = (right + wrong) / 2;
        (isRightWithFirst(middle) ? right : wrong) = middle;
    }
    return isSound ? phases[right].name : "";
}

} // namespace jitquake::harness
