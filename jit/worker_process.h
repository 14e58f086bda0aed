// One worker process, from the supervisor's side.
#pragma once

#include "jit/coverage/block_watch.h"
#include "jit/probe_link.h"
#include "jit/worker.h"

namespace jitquake::jit {

class WorkerProcess {
  public:
    WorkerProcess(const WorkerSetup& setup, Duration startLimit);

    Observation run(const Request& request);

    /// Alive, and not yet slowed or swollen by the programs that it can never unload.
    [[nodiscard]] bool isFit(std::uint64_t memoryLimit) const;
    [[nodiscard]] Duration cpu() const { return process_->cpu(); }

  private:
    void awaitStart(const Runtime& runtime, Duration limit);
    void send(const Request& request);
    bool receiveReady();
    void recordEnd(Observation& observation, std::optional<Ending> imposed);

    ProbeLink probe_;
    BlockWatch blocks_{probe_.record().blocks};
    CapturedStream output_;
    CapturedStream errors_;
    Descriptor channel_;
    std::optional<Process> process_;
    bool isTiering_;
    bool isAlive_ = true;
    std::size_t programCount_ = 0;
    std::uint64_t residentBytes_ = 0;
};

} // namespace jitquake::jit
