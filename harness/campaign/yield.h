// What some part of the search has cost, and what it has brought.
#pragma once

#include "jit/measures.h"

namespace jitquake::harness {

struct Yield {
    std::uint64_t programs = 0;
    jit::Duration cpu{};
    std::uint64_t blocks = 0; ///< Of the JIT, that nothing had reached before.
    std::uint64_t kept = 0;   ///< Programs that went into the corpus.
    std::uint64_t faults = 0; ///< New ones.

    /// Of one program, from when this was `earlier`.
    [[nodiscard]] Yield since(const Yield& earlier) const {
        return {1, cpu - earlier.cpu, blocks - earlier.blocks, kept - earlier.kept,
                faults - earlier.faults};
    }

    Yield& operator+=(const Yield& other) {
        programs += other.programs;
        cpu += other.cpu;
        blocks += other.blocks;
        kept += other.kept;
        faults += other.faults;
        return *this;
    }
};

} // namespace jitquake::harness
