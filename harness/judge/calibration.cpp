#include "harness/judge/calibration.h"

#include "harness/judge/planted.h"
#include "jit/runtimes/settings.h"

#include <spdlog/spdlog.h>

#include <mutex>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// For `straightProgram`, on a shipped runtime and a middling machine.
constexpr Duration usualTime = 10ms;
/// Machines and releases differ by less than this.
constexpr double leastSlowness = 3;

// The first inline candidate is met while importing and the second while inlining, so what their
// stacks share is the way down to any phase.
std::vector<std::uint32_t> findDriverFunctions(jit::Worker& worker) {
    const il::Bytes image = nestedInlinesProgram();
    const jit::Observation run = worker.run({.image = image, .inlining = jit::Inlining::Trace});
    std::vector<std::uint32_t> shared;
    for (const jit::SampledCompilation& compilation : run.finished) {
        if (!compilation.inProgram || compilation.samples.size() < 2) {
            continue;
        }
        const auto importing = compilation.samples.end()[-2].path();
        const auto inlining = compilation.samples.back().path();
        for (std::size_t depth = 0; depth < std::min(importing.size(), inlining.size()) &&
                                    importing[depth].start == inlining[depth].start;
             ++depth) {
            shared.push_back(importing[depth].start);
        }
    }
    return shared;
}

double measureSlowness(jit::Worker& worker) {
    const il::Bytes image = straightProgram();
    Duration best = Duration::max();
    for (int attempt = 0; attempt < 3 && best > usualTime * leastSlowness; ++attempt) {
        const jit::Observation run = worker.run({.image = image});
        best = std::min(best, run.slowest() != nullptr ? run.slowest()->cpu : Duration());
    }
    const double ratio = jit::seconds(best) / jit::seconds(usualTime);
    spdlog::debug("calibration took {:.2f} times the usual", ratio);
    return ratio < leastSlowness ? 1 : ratio;
}

} // namespace

const Calibration& calibrationOf(const jit::Runtime& runtime) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, Calibration> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(runtime.framework)) {
        jit::Worker worker({.runtime = runtime, .settings = jit::fullProfile()});
        Calibration calibration{findDriverFunctions(worker), measureSlowness(worker)};
        known.emplace(runtime.framework, std::move(calibration));
    }
    return known.at(runtime.framework);
}

Limits forSlowness(Limits limits, double slowness) {
    const auto grown = [&](Duration time) {
        return std::chrono::duration_cast<Duration>(time * (slowness / limits.slowness));
    };
    limits.timeout = limits.isTimeoutChosen ? limits.timeout : grown(limits.timeout);
    limits.slow = limits.isSlowChosen ? limits.slow : grown(limits.slow);
    limits.slowness = slowness;
    return limits;
}

} // namespace jitquake::harness
