// Splits a body into basic blocks, and checks its labels on the way.
#include "generator/il/verify/flow_graph.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace jitquake::il::verification {
namespace {

constexpr BlockIndex unplaced = ~BlockIndex{0};

std::vector<bool> findUsedLabels(const Body& body) {
    std::vector<bool> isUsed(body.labelCount);
    const auto mark = [&](Label label) {
        if (indexOf(label) < body.labelCount) {
            isUsed[indexOf(label)] = true;
        }
    };
    for (const Instruction& instruction : body.code) {
        forEachTarget(body, instruction, mark);
    }
    for (const ExceptionRegion& region : body.regions) {
        std::ranges::for_each(
            std::array{region.tryStart, region.tryEnd, region.handlerStart, region.handlerEnd},
            mark);
        if (region.kind == HandlerKind::Filter) {
            mark(region.filterStart);
        }
    }
    return isUsed;
}

} // namespace

FlowGraph::FlowGraph(const Body& body, Report& report) : labelBlocks_(body.labelCount, unplaced) {
    findBlocks(body, report);
    findEdges(body, report);
    if (blocks_.empty()) {
        report.add(Rule::FallsOffEnd, "the body has no instruction");
    }
}

std::optional<BlockIndex> FlowGraph::blockAt(Label label) const {
    if (indexOf(label) >= labelBlocks_.size() || labelBlocks_[indexOf(label)] == unplaced) {
        return std::nullopt;
    }
    return labelBlocks_[indexOf(label)];
}

void FlowGraph::findBlocks(const Body& body, Report& report) {
    const std::vector<bool> isUsed = findUsedLabels(body);
    blocks_.reserve(std::min<std::size_t>(2 * body.labelCount + 1, body.code.size()));
    Block open; // Its end follows its last instruction so far.
    const auto close = [&] {
        if (open.end != open.begin) {
            blocks_.push_back(open);
            open.begin = open.end;
        }
    };
    for (std::uint32_t position = 0; position < body.code.size(); ++position) {
        const Instruction& instruction = body.code[position];
        if (instruction.op != Op::Label) {
            open.end = position + 1;
            if (info(instruction.op).flow >= Flow::Branch) {
                close();
            }
            continue;
        }
        const auto label = instruction.as<std::uint32_t>();
        if (label >= body.labelCount || labelBlocks_[label] != unplaced) {
            report.addAt(position, Rule::Label,
                         fmt::format("label {} is out of range or already placed", label));
            continue;
        }
        if (isUsed[label]) {
            close();
        }
        labelBlocks_[label] = size();
    }
    close();
}

void FlowGraph::findEdges(const Body& body, Report& report) {
    std::vector<std::pair<BlockIndex, const ExceptionRegion*>> tries;
    tries.reserve(body.regions.size());
    for (const ExceptionRegion& region : body.regions) {
        tries.emplace_back(blockAt(region.tryStart).value_or(size()), &region);
    }
    std::ranges::sort(tries);
    auto nextTry = tries.begin();
    edges_.reserve(2 * blocks_.size());
    for (BlockIndex index = 0; index < size(); ++index) {
        Block& block = blocks_[index];
        block.firstEdge = static_cast<std::uint32_t>(edges_.size());
        for (; nextTry != tries.end() && nextTry->first == index; ++nextTry) {
            const ExceptionRegion* region = nextTry->second;
            const auto addHandler = [&](Label start) {
                if (const BlockIndex target = blockAt(start).value_or(size()); target < size()) {
                    edges_.push_back({target, region});
                }
            };
            addHandler(region->handlerStart);
            if (region->kind == HandlerKind::Filter) {
                addHandler(region->filterStart);
            }
        }
        const std::uint32_t last = block.end - 1;
        const auto addJump = [&](std::optional<BlockIndex> target) {
            if (!target) {
                report.addAt(last, Rule::Label, "the target is not placed");
            } else if (*target == size()) {
                report.addAt(last, Rule::FallsOffEnd, "control passes the end of the body");
            } else {
                edges_.push_back({*target});
            }
        };
        forEachTarget(body, body.code[last], [&](Label label) { addJump(blockAt(label)); });
        const Flow flow = info(body.code[last].op).flow;
        if (flow == Flow::Prefix) {
            report.addAt(last, Rule::Prefix, "a jump or a region parts it from its instruction");
        }
        if (flow != Flow::Jump && flow != Flow::Exit) {
            addJump(index + 1);
        }
        block.edgeCount = static_cast<std::uint32_t>(edges_.size()) - block.firstEdge;
    }
}

std::vector<BlockIndex> findDominatedRuns(const FlowGraph& graph) {
    // The blocks from one up to `end`, and the range of the edges that lead into them.
    struct Run {
        BlockIndex end = 0;
        BlockIndex blocksPassed = unplaced; ///< By the earliest edge, before it leaves.
        BlockIndex latestSource = 0;
    };
    std::vector<Run> runs(graph.size());
    for (BlockIndex block = 0; block < graph.size(); ++block) {
        for (const Edge& edge : graph.edgesFrom(block)) {
            Run& run = runs[edge.target];
            run.blocksPassed = std::min(run.blocksPassed, edge.region ? block : block + 1);
            run.latestSource = block;
        }
    }
    std::vector<BlockIndex> ends(graph.size());
    for (BlockIndex block = graph.size(); block-- > 0;) {
        // A run that joins this one is never looked at again.
        Run& run = runs[block];
        BlockIndex latestInside = 0;
        ends[block] = run.end = block + 1;
        while (run.end < graph.size() && runs[run.end].blocksPassed > block) {
            latestInside = std::max(latestInside, runs[run.end].latestSource);
            run.end = runs[run.end].end;
            if (latestInside < run.end) {
                ends[block] = run.end;
            }
        }
        run.latestSource = std::max(run.latestSource, latestInside);
    }
    return ends;
}

} // namespace jitquake::il::verification
