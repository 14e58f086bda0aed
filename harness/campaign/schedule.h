// Shares a campaign's CPU time among its strategies.
#pragma once

#include "harness/campaign/strategy.h"

#include <atomic>
#include <mutex>

namespace jitquake::harness {

/// Safe to use from any thread.
class Schedule {
  public:
    explicit Schedule(SharedState& campaign);

    /// Gives a turn to the next of the user's programs, or else to the strategy that is furthest
    /// behind its share.
    void takeTurn(Tester& tester, std::uint64_t seed);

  private:
    struct Entry {
        StrategyKind kind;
        std::unique_ptr<Strategy> strategy;
        double used = 0; ///< Its CPU-seconds, each divided by the share that it had then.
    };

    Entry& next();
    [[nodiscard]] double shareOf(const Entry& entry) const;
    /// False if none is left.
    bool sowNext(Tester& tester, std::uint64_t seed);

    SharedState& campaign_;
    std::mutex mutex_;
    std::vector<Entry> entries_;
    std::atomic<std::size_t> nextSeedFile_ = 0;
};

} // namespace jitquake::harness
