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

/// Workers by their settings. The one that was used longest ago makes room for a new one.
class WorkerPool {
  public:
    jit::Worker& workerFor(const jit::WorkerSetup& setup);
    /// Of the workers that are alive.
    [[nodiscard]] Duration cpu() const;

  private:
    std::list<std::pair<jit::WorkerSetup, jit::Worker>> workers_; ///< The last used comes first.
};

class Lab {
  public:
    /// Labs of one thread can share `workers`, if their invocation is one and reuses them.
    Lab(Target tested, Invocation how, std::shared_ptr<WorkerPool> workers = {});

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

    /// All settings share it, so that a program sees the same paths in each.
    std::optional<jit::ScratchFolder> stage_;
    std::shared_ptr<WorkerPool> workers_;
};

/// Of the settings under test, those that a program can see, so that its baseline must share them.
jit::Environment visibleSettings(jit::Environment tested);

} // namespace jitquake::harness
