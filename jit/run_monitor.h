// Decides when a run that has not come back must be ended.
#pragma once

#include "jit/worker.h"

namespace jitquake::jit {

class RunMonitor {
  public:
    RunMonitor(const Request& request, std::uint64_t memoryAtStart);

    /// `soFar.culprit` is the longest compilation in progress. It is cleared if the run must end
    /// for a reason that is not that compilation's.
    std::optional<Ending> check(Observation& soFar, std::uint64_t memoryBytes);

  private:
    using Clock = std::chrono::steady_clock;

    bool isAsleep(const Observation& soFar);

    const Request& request_;
    std::uint64_t compilation_ = 0;
    std::uint64_t memoryBeforeCompilation_;
    std::uint64_t lastMemory_;
    Clock::time_point lastTick_ = Clock::now();
    Duration lastCpu_{};
    Duration slept_{};
};

} // namespace jitquake::jit
