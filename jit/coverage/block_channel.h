// The part of the shared record through which the supervisor asks for traps on the JIT's basic
// blocks, and the probe reports those that were hit.
#pragma once

#include "jit/ring.h"

namespace jitquake::jit {

/// A basic block of the JIT, by its offset in the library.
using Block = std::uint32_t;

struct BlockHit {
    Block block = 0;
    std::uint32_t token = 0; ///< Of the method that was being compiled.
};

struct BlockChannel {
    /// The probe takes these when it next compiles a method of the program.
    std::atomic<std::uint32_t> wantedCount;
    std::array<Block, 1 << 21> wanted;
    Ring<BlockHit, 1 << 18> hits;
};

} // namespace jitquake::jit
