// The supervisor's end of one worker's block traps.
#pragma once

#include "jit/worker.h"

namespace jitquake::jit {

class BlockWatch {
  public:
    explicit BlockWatch(BlockChannel& channel) : channel_(channel) {}

    /// Before a run: asks for the traps that `request` needs, and that the worker lacks.
    void prepare(const Request& request);
    /// After it: fills in the observation's blocks, and adds them to the coverage.
    void collect(Observation& observation);

  private:
    void want(std::span<const Block> blocks);

    BlockChannel& channel_;
    std::shared_ptr<Coverage> coverage_;
};

} // namespace jitquake::jit
