// Connects one run of a campaign with the nights before and after it: mutes what is known, keeps
// the chronicle, and writes the report.
#pragma once

#include "harness/campaign/shared_state.h"
#include "harness/records/chronicle.h"

namespace jitquake::harness {

class Chronicler {
  public:
    /// Replays the known faults on the campaign's runtimes, which may take a while.
    explicit Chronicler(SharedState& campaign);

    void save(const CampaignStatus& status);
    /// Says in `status` where the report is.
    void report(CampaignStatus& status);
    /// Also says which findings are news. Only once the report is there do they count as told.
    void close(CampaignStatus& status);

  private:
    void replayKnownFaults(const std::vector<KnownFault>& earlier);

    SharedState& campaign_;
    Chronicle chronicle_;
    Milestone start_;
};

} // namespace jitquake::harness
