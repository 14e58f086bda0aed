// Which basic blocks of one runtime's JIT have run while it compiled programs under test.
#pragma once

#include "jit/coverage/code_map.h"
#include "jit/runtimes/runtime.h"

#include <mutex>

namespace jitquake::jit {

/// Safe to use from any thread.
class Coverage {
  public:
    explicit Coverage(const Runtime& runtime);

    const CodeMap map;

    /// Returns the hits on blocks that were not covered before.
    std::vector<BlockHit> add(std::span<const BlockHit> hits);

    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::vector<Block> uncovered() const;
    /// The block's place in `map.blocks()`; the number of blocks if it is none of them.
    [[nodiscard]] std::size_t indexOf(Block block) const;

    /// One bit for each block.
    [[nodiscard]] std::vector<std::uint8_t> bits() const;
    /// False, and nothing is added, if there are too few or too many.
    bool addBits(std::span<const std::uint8_t> bits);

  private:
    /// False if it was covered already.
    bool cover(std::size_t index);

    mutable std::mutex mutex_;
    std::vector<std::uint8_t> bits_;
    std::size_t count_ = 0;
};

} // namespace jitquake::jit
