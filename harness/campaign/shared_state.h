// What the jobs of a campaign share: the next seed, the clock, the totals and the triage.
#pragma once

#include "harness/campaign/advisor.h"
#include "harness/campaign/campaign.h"
#include "harness/campaign/late_explanations.h"
#include "harness/campaign/triage.h"
#include "harness/deadline.h"
#include "harness/search/guidance.h"

namespace jitquake::harness {

/// Safe to use from any thread.
class SharedState {
  public:
    explicit SharedState(CampaignOptions chosen);

    const CampaignOptions options;
    const Store store;
    Triage triage;
    Guidance guidance;
    Advisor advisor{options, store};
    LateExplanations lateExplanations{store, options.jobs};

    /// From now on, `options.time` counts.
    void startClock();
    /// The seed of the next program; nothing once the search is over.
    std::optional<std::uint64_t> nextSeed();
    /// Ends the search, and the minimizations too.
    void abandon();

    [[nodiscard]] Deadline searchEnd() const;
    /// A minute after the search ends, as far as that is known yet.
    [[nodiscard]] Deadline end() const;

    /// While the search goes on, minimizing gets half the time at most.
    [[nodiscard]] bool mayMinimize() const;
    /// Brackets one job's minimizing.
    void countMinimizing(bool begins);

    template <class Change> void updateTotals(Change change) {
        const std::scoped_lock lock(mutex_);
        change(totals_);
    }

    /// Takes in the findings of other shards, and some programs of one of them.
    void meetOtherShards();
    /// Stores how far the search has come.
    void save() const;

    [[nodiscard]] Position position() const;
    [[nodiscard]] CampaignStatus status() const;

  private:
    [[nodiscard]] Duration minimizingTime() const;

    mutable std::mutex mutex_;
    Deadline::Clock::time_point start_ = Deadline::Clock::now();
    Deadline searchEnd_;
    Deadline end_;
    Position position_;
    std::uint64_t drawn_ = 0;
    std::size_t meetings_ = 0;
    Totals totals_;
    int minimizers_ = 0;
    Duration minimized_{}; ///< Up to `lastChange_`.
    Deadline::Clock::time_point lastChange_ = start_;
};

} // namespace jitquake::harness
