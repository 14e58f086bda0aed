// The memory that the probe, the worker and the supervisor share. What is in it survives a hang or
// a crash. All-zero bytes are a valid empty record.
#pragma once

#include "jit/coverage/block_channel.h"
#include "jit/inspection/channel.h"
#include "jit/measures.h"

#include <atomic>

namespace jitquake::jit {

/// Names the file that the probe maps as its `Record`.
inline constexpr const char* recordVariable = "JITQUAKE_RECORD";

struct ActiveCompilation {
    enum class State : std::uint8_t { Free, Claimed, Running };
    std::atomic<State> state;
    Compilation compilation;
};

/// The first signal or overflow that the worker trapped in a run.
struct Trap {
    enum class Kind : std::uint8_t { None, Signal, Overflow };
    Kind kind = Kind::None;
    int signal = 0;
    std::uint64_t compilation = 0; ///< 0 outside a compilation.
    StackSample stack;
    bool byRecursion = false; ///< Of an overflow outside a compilation.
};

/// Compilations of the program's methods past their first.
struct TierCounts {
    std::uint32_t promoted = 0; ///< In the background, as a rule to tier 1.
    std::uint32_t onStack = 0;  ///< OSR.
};

/// How a run that came back ended.
struct RunResult {
    int exitCode = 0;
    FixedText<200> exception; ///< The type of an exception that left `Main`.
    FixedText<600> refusal;   ///< Why the image could not be run at all.
    std::uint64_t stackBytes = 0;
    std::uint32_t methodRow = 0; ///< How far a compile-only request has got.
    Trap trap;
    TierCounts tiers;
};

/// The offsets of their functions in the JIT, and then zeros.
using SkippedPhases = std::array<std::uint32_t, 64>;

struct Record {
    // The supervisor's settings.
    bool unoptimized;
    FixedText<255> programFile; ///< Its name, if the program is not loaded from memory.
    Naming naming;
    Inlining inlining;
    Budgets budgets;
    SkippedPhases skippedPhases;

    std::atomic<bool> probeLoaded;
    std::atomic<std::uint64_t> compilationCount;
    std::array<ActiveCompilation, 64> active;
    Ring<Compilation, 1024> finished;
    Ring<StackSample, 256> samples;
    RunResult result;
    BlockChannel blocks;
    InspectionChannel inspection;
};

} // namespace jitquake::jit
