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

/// Workers by their settings. The one that was used longest ago makes room for a new one,
/// and one that has long been idle goes too.
class WorkerPool {
  public:
    jit::Worker& workerFor(const jit::WorkerSetup& setup);
    /// Of the workers that are alive.
    [[nodiscard]] Duration cpu() const;

  private:
    struct Held {
        jit::WorkerSetup setup;
        jit::Worker worker;
        std::uint64_t lastUse = 0;
    };

    std::list<Held> workers_; ///< The last used comes first.
    std::uint64_t uses_ = 0;
};

class Lab {
  public:
    /// Labs of one thread can share `workers`, if their invocation is one and reuses them.
    Lab(Target tested, Invocation how, std::shared_ptr<WorkerPool> workers = {}, Deadline end = {});

    const Target target;
    const Invocation invocation;
    /// Runs are stopped when this passes.
    Deadline deadline;

    /// It shares this one's workers where it can.
    [[nodiscard]] Lab withWitness(Witness witness) const;

    /// With the target's limits, for the caller to adjust.
    [[nodiscard]] jit::Request request(std::span<const std::uint8_t> image) const;
    /// The worker under test, ahead of its first run.
    void start();
    jit::Observation run(Setting setting, jit::Request request);
    /// With `tested` in place of the target's `testedSettings`.
    jit::Observation run(Setting setting, jit::Request request, const jit::Environment& tested);

    /// Of the workers that are alive.
    [[nodiscard]] Duration cpu() const;

  private:
    /// The program runs as a file, and has none of its own that will do.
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
