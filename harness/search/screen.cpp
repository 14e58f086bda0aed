#include "harness/search/screen.h"

#include "harness/judge/outcome.h"

namespace jitquake::harness {

Duration briefRun(const Target& target) {
    return target.limits.scaled(std::chrono::milliseconds(200));
}

std::optional<jit::Observation> screenedBaseline(Lab& lab, jit::Request request) {
    // Only a worker's first program pays for the console and for the first exception.
    constexpr int firstOverUsual = 8;
    constexpr std::size_t mostCompilations = 2000;
    request.mostCompilations = mostCompilations;
    request.runLimit = briefRun(lab.target) / firstOverUsual;
    jit::Observation run = lab.run(Setting::Baseline, request);
    if (run.ending == jit::Ending::Timeout && !run.culprit && run.inFreshWorker) {
        request.runLimit = briefRun(lab.target);
        run = lab.run(Setting::Baseline, request);
    }
    // What a compilation throws, as for a method that this runtime lacks, depends on how much of
    // the code the JIT looks at.
    const bool isSound = run.ending == jit::Ending::Exited && hasCompiledAll(run);
    return isSound || run.culprit ? std::optional(std::move(run)) : std::nullopt;
}

} // namespace jitquake::harness
