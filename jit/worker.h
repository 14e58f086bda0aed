// Runs programs in a process that hosts the runtime. The process is kept from one program to the
// next, and replaced when it dies, is stopped or has grown old.
#pragma once

#include "jit/observation.h"
#include "jit/os/process.h"
#include "jit/protocol.h"
#include "jit/runtimes/runtime.h"

#include <functional>
#include <memory>

namespace jitquake::jit {

/// What is fixed for the life of a process.
struct WorkerSetup {
    Runtime runtime;
    Environment settings; ///< The runtime's knobs, by full name.
    bool unoptimized = false;
    std::uint64_t stackBytes = 1 << 20;
    std::filesystem::path dependencies; ///< A folder of assemblies that programs may refer to.
    /// If set, the worker runs this file once, as `dotnet` would, and ignores `Request::image`.
    std::filesystem::path program;
    /// If set, the working folder, and the only one that programs can write to.
    std::filesystem::path sandbox;
};

class Coverage;

struct Request {
    std::span<const std::uint8_t> image;
    std::vector<std::string> arguments;
    /// If set, nothing runs: the methods in these rows of the image are only compiled.
    std::optional<MethodRows> compileOnly;
    /// Calls `Warm` before `Main`, if the entry class has one. If the runtime is tiering, methods
    /// are promoted only between the rounds and after `Main`, so that every run does the same.
    bool warmsUp = false;
    Duration compileLimit = std::chrono::seconds(10); ///< CPU time of one compilation.
    Duration runLimit = std::chrono::seconds(10);     ///< Outside compilations: CPU time, or sleep.
    std::uint64_t memoryLimit = 2ULL << 30;
    /// Generic recursion can ask for new ones without end, and hardly run in between.
    std::size_t mostCompilations = std::numeric_limits<std::size_t>::max();
    Inlining inlining = Inlining::Observe;
    Budgets budgets;
    Vetoes vetoes; ///< Only a worker with `inspectionSettings` heeds them.
    SkippedPhases skippedPhases{};
    Naming naming = Naming::All;
    bool isSlowedDown = false; ///< By pauses, which show whether its output depends on a clock.
    /// From this run on, the worker watches the blocks that this lacks, and adds those it reaches.
    std::shared_ptr<Coverage> coverage;
    /// Blocks to watch once more, covered or not.
    std::span<const Block> watchedBlocks;
    /// Asked now and then about a long compilation. True stops the run, with it as the culprit.
    std::function<bool(const SampledCompilation&)> hasSeenEnough;
    /// Asked now and then. True stops the run, with no culprit.
    std::function<bool()> mustStop;
};

class WorkerProcess;

/// Use a worker from one thread only: its process ends with the thread that started it.
class Worker {
  public:
    explicit Worker(WorkerSetup setup);
    Worker(Worker&&) noexcept;
    ~Worker();

    /// Throws `UserError` if the runtime does not start.
    Observation run(const Request& request);

    /// The next program gets a fresh process.
    /// Unless it runs already. `run` does so too. Throws `StartError`.
    void start();
    void retire();

    /// Of the current process; that of earlier ones is in `threadCpuWithChildren`.
    [[nodiscard]] Duration cpu() const;

  private:
    WorkerSetup setup_;
    std::unique_ptr<WorkerProcess> process_;
};

} // namespace jitquake::jit
