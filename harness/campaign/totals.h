// What a campaign has done, and where its CPU time went.
#pragma once

#include "generator/il/module.h"
#include "harness/campaign/yield.h"
#include "harness/judge/judgement.h"

#include <map>

namespace jitquake::harness {

/// Programs that were judged under one profile.
struct ProfileTotals {
    std::uint64_t programs = 0;
    Duration cpu{};
    // Those of which the probe saw a method compiled again.
    std::uint64_t atTier1 = 0;
    std::uint64_t withOsr = 0;
    std::uint64_t atTier1OrWithOsr = 0;
};

struct Totals {
    std::uint64_t programs = 0; ///< One for each program and runtime.
    std::uint64_t invalidPrograms = 0;
    std::uint64_t inconclusive = 0;
    std::uint64_t faulting = 0; ///< Those that met a known fault too.
    std::uint64_t unconfirmed =
        0;                     ///< Sightings that a fresh worker or plain dotnet did not repeat.
    std::uint64_t repeats = 0; ///< Minimized samples that showed a bug with a finding.
    std::map<jit::Profile, ProfileTotals> profiles;
    std::uint64_t droppedMutants = 0; ///< They did not end, or failed unoptimized too.
    std::map<std::string, std::uint64_t> advisories;
    std::uint64_t advisorySamples = 0;
    std::map<std::string, Yield> strategies;

    Duration cpu{};
    Duration faultCpu{};
    Duration droppedCpu{};
    Duration advisoryCpu{};
    Duration knownFaultCpu{}; ///< The part that only found again what the campaign had.
    // These leave out the programs that fault.
    Duration generatorCpu{};
    Duration optimizingJitCpu{};
    Duration baselineJitCpu{};
    std::uint64_t optimizedIlBytes = 0;

    /// `spent` is all that the program cost, of which `generating` went to making it.
    void add(const il::Module& program, const Judgement& judgement, const Target& target,
             Duration generating, Duration spent);
};

} // namespace jitquake::harness
