// What is tested: a runtime with its settings and limits, and a program.
#pragma once

#include "generator/il/members.h"
#include "jit/runtimes/profiles.h"
#include "jit/worker.h"

namespace jitquake::harness {

using jit::Duration;

struct Limits {
    Duration timeout = std::chrono::seconds(10);
    Duration slow = std::chrono::seconds(1);
    std::uint64_t memory = 2ULL << 30;
    std::uint64_t stack = 1 << 20;
    jit::Budgets budgets;
    bool enforcesBudgets = false;

    /// Defaults grow for a much slower JIT; what the user chose does not.
    bool isTimeoutChosen = false;
    bool isSlowChosen = false;
    double slowness = 1; ///< Of this JIT, against a shipped one on a current machine.

    /// What stands for `time` on this JIT.
    [[nodiscard]] Duration scaled(Duration time) const {
        return std::chrono::duration_cast<Duration>(time * slowness);
    }

    /// The time that a repro of a fault of cost should take at least.
    [[nodiscard]] Duration costWithMargin() const { return 3 * slow; }

    /// What a compilation of this much IL takes as a rule.
    [[nodiscard]] Duration usualCost(std::uint64_t ilBytes) const {
        constexpr double nanosecondsPerByte = 3200;
        return Duration(static_cast<Duration::rep>(static_cast<double>(ilBytes) *
                                                   nanosecondsPerByte * slowness));
    }
    [[nodiscard]] Duration usualCost(const jit::Compilation& compilation) const {
        return usualCost(compilation.ilBytes + compilation.inlineeIlBytes);
    }
    [[nodiscard]] bool isSlow(const jit::Compilation& compilation) const {
        return compilation.cpu > slow && isUnusuallySlow(compilation);
    }
    /// No later phase will take the blame from the one that has made it this slow.
    [[nodiscard]] bool isBeyondDoubt(const jit::Compilation& compilation) const {
        return compilation.cpu > slow &&
               compilation.cpu > 200 * usualCost(compilation.ilBytes + compilation.importedIlBytes);
    }
    [[nodiscard]] bool isUnusuallySlow(const jit::Compilation& compilation) const {
        return compilation.cpu > 10 * usualCost(compilation);
    }
};

/// Stands in for the baseline where unoptimized code is itself under test.
struct Witness {
    /// Another release. Without one, the same runtime runs the program `stepwise`.
    std::optional<jit::Runtime> release;

    [[nodiscard]] std::string name() const { return release ? release->version : "stepwise"; }
};

struct Target {
    jit::Runtime runtime;
    jit::Environment settings; ///< The user's, for the run under test.
    Limits limits;
    jit::Profile profile = jit::Profile::Full;
    jit::Environment knobs; ///< What `Stress` has drawn.
    std::optional<Witness> witness;

    /// The profile's settings and the knobs, with the user's over them.
    [[nodiscard]] jit::Environment testedSettings() const;
    [[nodiscard]] Target withStack(std::uint64_t stack) const {
        Target changed = *this;
        changed.limits.stack = stack;
        return changed;
    }
    [[nodiscard]] Target withWitness(Witness chosen) const {
        Target changed = *this;
        changed.witness = std::move(chosen);
        return changed;
    }
    [[nodiscard]] bool hasStepwiseWitness() const { return witness && !witness->release; }
    [[nodiscard]] const jit::Runtime& baselineRuntime() const {
        return witness && witness->release ? *witness->release : runtime;
    }
    [[nodiscard]] bool isTiering() const { return jit::isTiering(testedSettings()); }
};

/// How a program is run. It stays the same while the program is minimized.
struct Invocation {
    std::vector<std::string> arguments;
    std::filesystem::path folder; ///< Where its dependencies are.
    std::filesystem::path file;   ///< If the image is this very file.
    /// Assemblies and data that the program needs beside it.
    std::vector<std::filesystem::path> companions;
    /// A generated program is valid and repeats itself, and leaves nothing behind in a worker.
    bool isGenerated = false;
    bool isConfined = false;
    /// Programs are loaded from memory, which is quick. Otherwise each runs as a file.
    bool reusesWorkers = false;
    bool usesPrecompiledCode = true;
    /// It has the shape of a generated program: a `Warm` that is the driver's to call.
    bool hasWarmUp = false;

    [[nodiscard]] bool looksGenerated() const { return isGenerated || hasWarmUp; }
};

/// How a campaign runs its programs.
inline Invocation generatedInvocation() { return {.isGenerated = true, .reusesWorkers = true}; }

} // namespace jitquake::harness
