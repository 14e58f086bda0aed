// One job's labs, and the sharing out of its programs among the profiles.
#pragma once

#include "harness/judge/lab.h"

namespace jitquake::harness {

class Labs {
  public:
    /// `targets` has one for each runtime. `profiles` is not empty.
    Labs(std::vector<Target> targets, std::vector<jit::Profile> profiles, Invocation invocation,
         Deadline deadline);

    /// One for each runtime, under the plainest profile.
    std::list<Lab>& plainest();
    /// One for each runtime, under the profile that falls to this seed. Those of `stress` are
    /// replaced now and then, by ones with other knobs.
    std::list<Lab>& forSeed(std::uint64_t seed);

    /// Of the workers that are alive.
    [[nodiscard]] Duration cpu() const;

  private:
    std::list<Lab>& under(jit::Profile profile, std::uint64_t seed);

    std::vector<Target> targets_;
    std::vector<jit::Profile> profiles_; ///< Each as often as its share says.
    Invocation invocation_;
    Deadline deadline_;
    std::map<jit::Profile, std::list<Lab>> labs_;
    std::uint64_t stressedPrograms_ = 0;
};

} // namespace jitquake::harness
