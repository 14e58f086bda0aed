#include "jit/coverage/block_watch.h"

#include "jit/coverage/coverage.h"

#include <algorithm>

namespace jitquake::jit {

void BlockWatch::prepare(const Request& request) {
    if (request.coverage && !coverage_) {
        coverage_ = request.coverage;
        want(coverage_->uncovered());
    }
    want(request.watchedBlocks);
}

void BlockWatch::want(std::span<const Block> blocks) {
    if (blocks.empty()) {
        return;
    }
    const std::size_t untaken =
        std::min<std::size_t>(channel_.wantedCount.exchange(0), channel_.wanted.size());
    blocks = blocks.first(std::min(blocks.size(), channel_.wanted.size() - untaken));
    std::ranges::copy(blocks, channel_.wanted.data() + untaken);
    channel_.wantedCount = static_cast<std::uint32_t>(untaken + blocks.size());
}

void BlockWatch::collect(Observation& observation) {
    channel_.hits.drain([&](const BlockHit& hit) { observation.blocks.push_back(hit); });
    if (coverage_) {
        observation.newBlocks = coverage_->add(observation.blocks);
    }
}

} // namespace jitquake::jit
