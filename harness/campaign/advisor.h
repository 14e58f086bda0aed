// A campaign's advisories. It samples healthy programs, and keeps one small repro for each
// signature, within a fixed share of the time.
#pragma once

#include "harness/advise/advisory.h"
#include "harness/campaign/campaign.h"
#include "harness/campaign/time_share.h"

#include <mutex>

namespace jitquake::harness {

/// Safe to use from any thread.
class Advisor {
  public:
    /// Takes over the stored advisories.
    Advisor(const CampaignOptions& options, const Store& store);

    /// Called with each program that has no fault. Nothing if there is no time to sample it. An
    /// advisory with a new signature is stored.
    std::optional<Advice> sample(Lab& lab, const il::Bytes& image, const Judgement& judgement,
                                 const nlohmann::ordered_json& origin);

    /// Goes on minimizing a stored advisory. False if none waits, or no time has been saved up.
    bool minimizeNext(const Invocation& invocation, Deadline end);

    [[nodiscard]] std::vector<FindingRecord> stored() const;
    /// The ids of those that this run has stored.
    [[nodiscard]] std::set<std::string> news() const;

  private:
    /// Tries a program of one family alone, for an advisory that the lab's runtime has not shown.
    /// Nothing if there is no such advisory.
    std::optional<Advice> provoke(Lab& lab, std::uint64_t seed);
    void storeIfNew(const Lab& lab, const il::Bytes& image, const Advice& advice,
                    const nlohmann::ordered_json& origin);
    /// Null if the campaign does not test its runtime.
    [[nodiscard]] const Target* targetOf(const StoredAdvisory& advisory) const;

    const CampaignOptions& options_;
    const Store& store_;
    TimeShare sampling_;
    TimeShare minimizing_;
    std::atomic<std::uint64_t> programs_ = 0;
    std::atomic<std::uint64_t> samples_ = 0;
    mutable std::mutex mutex_;
    std::vector<FindingRecord> stored_;
    std::set<std::string> news_;
    std::list<StoredAdvisory> waiting_;
};

} // namespace jitquake::harness
