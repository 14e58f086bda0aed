// What happened when one program ran. Judging it is the harness's job.
#pragma once

#include "jit/record.h"

#include <optional>
#include <string>
#include <vector>

namespace jitquake::jit {

enum class Ending : std::uint8_t {
    Exited,  ///< `Main` returned, or the program called `Environment.Exit`.
    Threw,   ///< An exception left `Main`.
    Refused, ///< The runtime would not load the image.
    Signal,
    Overflow,
    Timeout, ///< Of one compilation if there is a culprit, otherwise of the program.
    Asleep,
    OutOfMemory,
    Stopped, ///< At the caller's wish.
};

struct SampledCompilation : Compilation {
    std::vector<StackSample> samples;
};

struct Observation {
    Ending ending = Ending::Exited;
    int exitCode = 0;
    int signal = 0;
    std::string detail; ///< The exception's type, or the reason for a refusal.
    std::string output;
    std::string errors;

    std::vector<SampledCompilation> finished;
    TierCounts tiers;
    /// The compilation that the run ended in.
    std::optional<SampledCompilation> culprit;
    /// The culprit's stack at a signal or an overflow.
    StackSample fatalStack;
    bool overflowedMainStack = false;
    bool overflowedByRecursion = false;
    std::uint32_t methodRow = 0; ///< How far a compile-only request got.

    /// The watched blocks that compilations of the program reached, and those of them that were
    /// new to the request's coverage.
    std::vector<BlockHit> blocks;
    std::vector<BlockHit> newBlocks;

    std::string journal; ///< For `Inspection` to read, if the worker inspects.
    bool isJournalFull = false;

    std::uint64_t stackBytes = 0; ///< The most that `Main` used; 0 if the run did not come back.
    Duration cpu{};
    Duration elapsed{};
    bool inFreshWorker = false;

    [[nodiscard]] Duration compileCpu() const;
    /// The largest value of one measure over all compilations, the culprit included.
    [[nodiscard]] std::uint64_t largest(std::uint64_t Compilation::* measure) const;
    /// Null if nothing was compiled.
    [[nodiscard]] const SampledCompilation* slowest() const;
};

} // namespace jitquake::jit
