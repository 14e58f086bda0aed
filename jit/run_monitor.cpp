#include "jit/run_monitor.h"

namespace jitquake::jit {
namespace {

using namespace std::chrono_literals;

/// A program that never stops asking for new compilations ends after this many time-outs' worth.
constexpr int mostCompileLimits = 30;

/// A busy machine can keep a process waiting for about this long.
constexpr Duration shortestSleep = 500ms;

} // namespace

RunMonitor::RunMonitor(const Request& request, std::uint64_t memoryAtStart)
    : request_(request), memoryBeforeCompilation_(memoryAtStart), lastMemory_(memoryAtStart) {}

std::optional<Ending> RunMonitor::check(Observation& soFar, std::uint64_t memoryBytes) {
    const auto& culprit = soFar.culprit;
    if (culprit && culprit->id != compilation_) {
        compilation_ = culprit->id;
        memoryBeforeCompilation_ = lastMemory_;
    }
    lastMemory_ = memoryBytes;

    if (culprit && culprit->cpu >= request_.compileLimit) {
        return Ending::Timeout;
    }
    if (culprit && request_.hasSeenEnough && request_.hasSeenEnough(*culprit)) {
        return Ending::Stopped;
    }
    if (memoryBytes > request_.memoryLimit) {
        if (memoryBytes - memoryBeforeCompilation_ < request_.memoryLimit / 2) {
            soFar.culprit.reset();
        }
        return Ending::OutOfMemory;
    }
    if (isAsleep(soFar)) {
        return Ending::Asleep;
    }
    if (request_.mustStop && request_.mustStop()) {
        soFar.culprit.reset();
        return Ending::Stopped;
    }
    // The probe's own time counts as the program's, so a long compilation is left to its limit.
    const Duration compiling = soFar.compileCpu();
    if ((!culprit && soFar.cpu - compiling > request_.runLimit + compiling / 4) ||
        compiling > request_.compileLimit * mostCompileLimits ||
        soFar.finished.size() > request_.mostCompilations) {
        soFar.culprit.reset();
        return Ending::Timeout;
    }
    return std::nullopt;
}

bool RunMonitor::isAsleep(const Observation& soFar) {
    // A long gap between ticks means that the machine stood still, not that the worker did.
    const auto now = Clock::now();
    slept_ += std::min<Duration>(now - std::exchange(lastTick_, now), 100ms);
    // A loaded machine still gives a runnable process more than this share.
    if (soFar.cpu - lastCpu_ > request_.runLimit / 100) {
        lastCpu_ = soFar.cpu;
        slept_ = {};
    }
    return slept_ > std::max({soFar.culprit ? request_.compileLimit : Duration(), request_.runLimit,
                              shortestSleep});
}

} // namespace jitquake::jit
