// The workers that one thread needs to judge programs on one target. Each starts when first used.
#pragma once

#include "harness/deadline.h"
#include "harness/judge/target.h"
#include "jit/os/scratch_folder.h"

#include <list>

namespace jitquake::harness {

enum class Setting : std::uint8_t {
    Tested,
    NoInlining,
    NoStackAllocation,
    Baseline,
    BaselineOnQuarterStack,
};

class Lab {
  public:
    Lab(Target tested, Invocation how);

    const Target target;
    const Invocation invocation;
    /// Runs are stopped when this passes.
    Deadline deadline;

    /// With the target's limits, for the caller to adjust.
    [[nodiscard]] jit::Request request(std::span<const std::uint8_t> image) const;
    jit::Observation run(Setting setting, jit::Request request);
    /// With `tested` in place of the target's `testedSettings`.
    jit::Observation run(Setting setting, jit::Request request, const jit::Environment& tested);

    /// Of the workers that are alive.
    [[nodiscard]] Duration cpu() const;

  private:
    /// The program runs as a file, and has none of its own.
    [[nodiscard]] bool stagesProgram() const;
    [[nodiscard]] std::filesystem::path programPath() const;
    [[nodiscard]] jit::WorkerSetup setupFor(Setting setting, const jit::Environment& tested) const;
    jit::Worker& workerFor(Setting setting, const jit::WorkerSetup& setup);

    struct Bench {
        Setting setting;
        jit::Environment settings;
        jit::Worker worker;
    };

    /// All settings share it, so that a program sees the same paths in each.
    std::optional<jit::ScratchFolder> stage_;
    std::list<Bench> benches_; ///< The last used comes first.
};

/// Of the settings under test, those that a program can see, so that its baseline must share them.
jit::Environment visibleSettings(jit::Environment tested);

} // namespace jitquake::harness
