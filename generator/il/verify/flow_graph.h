// A body's basic blocks and the edges between them.
#pragma once

#include "generator/il/verify/report.h"

#include <span>

namespace jitquake::il::verification {

using BlockIndex = std::uint32_t;

struct Edge {
    BlockIndex target = 0;
    /// If set, the edge is an exception's way from the start of a `try` to a filter or handler.
    const ExceptionRegion* region = nullptr;
};

/// A range of `Body::code`. It starts with its labels, and holds at least one instruction.
struct Block {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t firstEdge = 0;
    std::uint32_t edgeCount = 0;
};

class FlowGraph {
  public:
    /// Reports misplaced labels and flow past the end, and leaves out the edges concerned. The
    /// body's opcodes and switch tables are valid.
    FlowGraph(const Body& body, Report& report);

    [[nodiscard]] BlockIndex size() const { return static_cast<BlockIndex>(blocks_.size()); }
    const Block& operator[](BlockIndex index) const { return blocks_[index]; }
    /// Those of exceptions come first.
    [[nodiscard]] std::span<const Edge> edgesFrom(BlockIndex index) const {
        return std::span(edges_).subspan(blocks_[index].firstEdge, blocks_[index].edgeCount);
    }
    [[nodiscard]] bool startsTry(BlockIndex index) const {
        return !edgesFrom(index).empty() && edgesFrom(index).front().region != nullptr;
    }
    /// For a label that a jump or a region uses: `size()` at the end, nothing if it is not placed.
    [[nodiscard]] std::optional<BlockIndex> blockAt(Label label) const;

  private:
    void findBlocks(const Body& body, Report& report);
    void findEdges(const Body& body, Report& report);

    std::vector<Block> blocks_;
    std::vector<Edge> edges_;
    std::vector<BlockIndex> labelBlocks_;
};

/// For each block, the end of a run of blocks after it that no path enters without passing through
/// all of it. This is the part of dominance that the order of the code shows in linear time.
std::vector<BlockIndex> findDominatedRuns(const FlowGraph& graph);

} // namespace jitquake::il::verification
