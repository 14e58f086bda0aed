// One job's labs, and the sharing out of its programs among the profiles and the knobs.
#pragma once

#include "harness/campaign/campaign.h"
#include "harness/judge/lab.h"
#include "harness/search/guidance.h"

namespace jitquake::harness {

class Labs {
  public:
    Labs(const CampaignOptions& options, Guidance& guidance, Invocation invocation,
         Deadline deadline);

    /// One for each runtime, under the plainest profile.
    std::list<Lab>& plainest();
    /// One for each runtime, under a profile that is drawn. Those of `stress` are replaced now and
    /// then, by ones with other knobs.
    std::list<Lab>& draw(std::uint64_t seed);
    /// Tells what a program brought in labs from `draw`.
    void credit(const std::list<Lab>& labs, const Yield& yield);

    /// Of the workers that are alive.
    [[nodiscard]] Duration cpu() const;

  private:
    std::list<Lab>& under(jit::Profile profile, generator::Choices& choices);
    [[nodiscard]] std::uint64_t drawKnobSeed(generator::Choices& choices) const;

    const CampaignOptions& options_;
    Guidance& guidance_;
    Invocation invocation_;
    Deadline deadline_;
    std::map<jit::Profile, std::list<Lab>> labs_;
    std::uint64_t stressedPrograms_ = 0;
};

} // namespace jitquake::harness
