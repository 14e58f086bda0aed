// Explaining a fault that takes seconds to show takes many of them. So such a finding is stored at
// once, and its report is completed when the campaign has time to spare.
#pragma once

#include "harness/campaign/store.h"
#include "harness/campaign/time_share.h"

#include <list>
#include <mutex>

namespace jitquake::harness {

/// Safe to use from any thread.
class LateExplanations {
  public:
    LateExplanations(const Store& store, std::size_t jobs);

    void add(Finding finding, std::filesystem::path folder);

    /// While the campaign `isSearching`, only within a small share of its time. False if it
    /// explained none.
    bool explainNext(const Invocation& invocation, bool isSearching, Deadline end);

  private:
    const Store& store_;
    TimeShare share_;
    std::mutex mutex_;
    std::list<std::pair<Finding, std::filesystem::path>> waiting_;
};

} // namespace jitquake::harness
