#include "jit/coverage/coverage.h"

#include <algorithm>

namespace jitquake::jit {
namespace {

bool isSet(std::span<const std::uint8_t> bits, std::size_t index) {
    return (bits[index / 8] >> (index % 8) & 1) != 0;
}

} // namespace

Coverage::Coverage(const Runtime& runtime)
    : map(runtime.framework / "libclrjit.so"), bits_((map.blocks().size() + 7) / 8) {}

bool Coverage::cover(std::size_t index) {
    if (index == map.blocks().size() || isSet(bits_, index)) {
        return false;
    }
    bits_[index / 8] |= 1 << (index % 8);
    ++count_;
    return true;
}

std::size_t Coverage::indexOf(Block block) const {
    const auto blocks = map.blocks();
    const auto found = std::ranges::lower_bound(blocks, block);
    return found != blocks.end() && *found == block ? found - blocks.begin() : blocks.size();
}

std::vector<BlockHit> Coverage::add(std::span<const BlockHit> hits) {
    const std::scoped_lock lock(mutex_);
    std::vector<BlockHit> novel;
    for (const BlockHit& hit : hits) {
        if (cover(indexOf(hit.block))) {
            novel.push_back(hit);
        }
    }
    return novel;
}

std::size_t Coverage::count() const {
    const std::scoped_lock lock(mutex_);
    return count_;
}

std::vector<Block> Coverage::uncovered() const {
    const std::vector<std::uint8_t> covered = bits();
    const auto blocks = map.blocks();
    std::vector<Block> left(blocks.size());
    std::size_t count = 0;
    // Without a branch, since every new worker waits for this.
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        left[count] = blocks[index];
        count += isSet(covered, index) ? 0 : 1;
    }
    left.resize(count);
    return left;
}

std::vector<std::uint8_t> Coverage::bits() const {
    const std::scoped_lock lock(mutex_);
    return bits_;
}

bool Coverage::addBits(std::span<const std::uint8_t> bits) {
    const std::scoped_lock lock(mutex_);
    if (bits.size() != bits_.size()) {
        return false;
    }
    for (std::size_t index = 0; index < map.blocks().size(); ++index) {
        if (isSet(bits, index)) {
            cover(index);
        }
    }
    return true;
}

} // namespace jitquake::jit
