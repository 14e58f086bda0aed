// Shares a campaign's CPU time among its strategies.
#pragma once

#include "harness/campaign/strategy.h"
#include "jit/measures.h"

#include <mutex>

namespace jitquake::harness {

/// Safe to use from any thread.
class Schedule {
  public:
    explicit Schedule(SharedState& campaign);

    /// Gives a turn to the strategy that is furthest behind its share.
    void takeTurn(Tester& tester, std::uint64_t seed);

  private:
    struct Entry {
        StrategyKind kind;
        std::unique_ptr<Strategy> strategy;
        jit::Duration spent{};
    };

    Entry& next();

    SharedState& campaign_;
    std::mutex mutex_;
    std::vector<Entry> entries_;
};

} // namespace jitquake::harness
