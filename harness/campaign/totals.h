// What a campaign has done, and where its CPU time went.
#pragma once

#include "harness/campaign/yield.h"
#include "harness/judge/judgement.h"

#include <map>

namespace jitquake::harness {

struct Totals {
    std::uint64_t programs = 0; ///< One for each program and runtime.
    std::uint64_t invalidPrograms = 0;
    std::uint64_t inconclusive = 0;
    std::uint64_t faulting = 0; ///< Those that met a known fault too.
    std::uint64_t unconfirmed =
        0; ///< Sightings that a fresh worker or plain dotnet did not repeat.
    std::map<std::string, std::uint64_t> advisories;
    std::map<std::string, Yield> strategies;

    Duration cpu{};
    Duration faultCpu{};
    // These leave out the programs that fault.
    Duration generatorCpu{};
    Duration optimizingJitCpu{};
    Duration baselineJitCpu{};
    std::uint64_t optimizedIlBytes = 0;

    /// `spent` is all that the program cost, of which `generating` went to making it.
    void add(const Judgement& judgement, const Limits& limits, Duration generating, Duration spent);
};

} // namespace jitquake::harness
