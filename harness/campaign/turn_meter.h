// What one job's turn has brought so far, and the CPU time that it has taken, its workers' too.
#pragma once

#include "harness/campaign/labs.h"
#include "harness/campaign/yield.h"

namespace jitquake::harness {

class TurnMeter {
  public:
    explicit TurnMeter(const Labs& labs) : labs_(labs) {}

    Yield gains;                    ///< Without the time.
    std::set<std::string> runtimes; ///< That have run its program.

    void begin() {
        gains = {.programs = 1};
        runtimes.clear();
        turnStart_ = lapStart_ = cpuSoFar();
    }

    /// Since the last lap.
    Duration lap() {
        const Duration before = std::exchange(lapStart_, cpuSoFar());
        return lapStart_ - before;
    }

    /// A lap that is no part of what the turn costs.
    Duration lapAside() {
        const Duration spent = lap();
        turnStart_ += spent;
        return spent;
    }

    [[nodiscard]] Yield yield() const {
        Yield soFar = gains;
        soFar.cpu = cpuSoFar() - turnStart_;
        return soFar;
    }

  private:
    [[nodiscard]] Duration cpuSoFar() const { return jit::threadCpuWithChildren() + labs_.cpu(); }

    const Labs& labs_;
    Duration turnStart_{};
    Duration lapStart_{};
};

} // namespace jitquake::harness
