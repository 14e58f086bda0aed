// What a campaign knows of faults: each cause is pursued once.
#pragma once

#include "harness/campaign/store.h"

#include <mutex>
#include <set>

namespace jitquake::harness {

/// Safe to use from any thread.
class Triage {
  public:
    /// Takes over the stored findings, and the stored sightings on `runtimes`.
    Triage(const Store& store, const std::vector<std::string>& runtimes);

    [[nodiscard]] bool isKnown(const std::string& runtime, const std::string& signature) const;

    /// Returns false if its cause is known by now.
    bool report(Sighting sighting);

    /// The most urgent sighting that `suits`. The caller ends with `accept` or `dismiss`, or leaves
    /// it stored for the next run.
    std::optional<Sighting> take(const std::function<bool(Verdict)>& suits);
    FindingSummary accept(const Sighting& sighting, const Finding& finding);
    /// Its cause gets a few more chances, through other programs.
    void dismiss(const Sighting& sighting);

    [[nodiscard]] std::vector<FindingSummary> findings() const;
    /// Sightings that are neither accepted nor dismissed.
    [[nodiscard]] std::size_t pendingCount() const;

  private:
    using Cause = std::pair<std::string, std::string>;

    const Store& store_;
    mutable std::mutex mutex_;
    std::set<Cause> known_;
    std::map<Cause, int> dismissals_;
    std::vector<Sighting> waiting_;
    std::size_t pendingCount_ = 0;
    std::vector<FindingSummary> findings_;
};

} // namespace jitquake::harness
