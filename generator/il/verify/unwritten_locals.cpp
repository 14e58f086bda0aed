// Finds the locals that some path reads before it has written them: those live at the entry.
// Liveness is found for 64 slots at a time and only where they are live, so the cost follows the
// length of live ranges rather than blocks times locals.
#include "generator/il/verify/unwritten_locals.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <queue>

namespace jitquake::il::verification {
namespace {

using Mask = std::uint64_t;
constexpr std::uint32_t slotsPerMask = 64;

struct SlotRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    /// Calls `visit` with each group of slots that the range touches, and its part of that group.
    template <class Visit> void forEachGroup(Visit visit) const {
        for (std::uint32_t slot = first; slot < first + count;) {
            const std::uint32_t offset = slot % slotsPerMask;
            const std::uint32_t taken = std::min(slotsPerMask - offset, first + count - slot);
            visit(slot / slotsPerMask, ~Mask{0} >> (slotsPerMask - taken) << offset);
            slot += taken;
        }
    }
};

/// A local has a slot for each field that is accessed alone, and one for all that remains.
class Slots {
  public:
    Slots(TypeSystem& types, const Body& body, std::span<const LocalAccess> accesses)
        : locals_(body.locals.size()) {
        for (const LocalAccess& access : accesses) {
            std::uint32_t& count = locals_[access.local].count;
            if (access.field && fields_.try_emplace({access.local, *access.field}, count).second) {
                ++count;
            }
        }
        for (std::size_t local = 0; local < locals_.size(); ++local) {
            SlotRange& range = locals_[local];
            const Class* definition = range.count == 0
                                          ? nullptr
                                          : types.definitionOf(types.canonical(body.locals[local]));
            if (definition == nullptr || range.count < types.instanceFields(*definition).size()) {
                ++range.count;
            }
            range.first = std::exchange(size_, size_ + range.count);
        }
    }

    [[nodiscard]] std::uint32_t groupCount() const { return size_ / slotsPerMask + 1; }
    [[nodiscard]] SlotRange of(std::uint32_t local, std::optional<FieldId> field = {}) const {
        return field ? SlotRange{locals_[local].first + fields_.at({local, *field}), 1}
                     : locals_[local];
    }

  private:
    std::vector<SlotRange> locals_;
    boost::unordered_flat_map<std::pair<std::uint32_t, FieldId>, std::uint32_t> fields_;
    std::uint32_t size_ = 0;
};

struct SlotAccess {
    BlockIndex block;
    Access access;
    Mask slots;
};

class Liveness {
  public:
    explicit Liveness(const FlowGraph& graph)
        : firstSource_(graph.size() + 1), blocks_(graph.size()) {
        for (BlockIndex block = 0; block < graph.size(); ++block) {
            for (const Edge& edge : graph.edgesFrom(block)) {
                ++firstSource_[edge.target];
            }
        }
        std::partial_sum(firstSource_.begin(), firstSource_.end(), firstSource_.begin());
        sources_.resize(firstSource_.back());
        for (BlockIndex block = 0; block < graph.size(); ++block) {
            for (const Edge& edge : graph.edgesFrom(block)) {
                sources_[--firstSource_[edge.target]] = {block, edge.region != nullptr};
            }
        }
    }

    /// Which slots of one group are live at the method's entry.
    Mask liveAtEntry(std::span<const SlotAccess> accesses) {
        ++round_;
        for (const SlotAccess& each : accesses) {
            if (each.access == Access::Write) {
                stateOf(each.block).written |= each.slots;
            } else {
                makeLive(each.block, each.slots & ~stateOf(each.block).written);
            }
        }
        while (!queue_.empty()) {
            const BlockIndex block = queue_.top();
            queue_.pop();
            blocks_[block].isQueued = false;
            for (std::uint32_t at = firstSource_[block]; at < firstSource_[block + 1]; ++at) {
                // An exception may come before any write in the `try`.
                const Source& source = sources_[at];
                const Mask written = source.isException ? 0 : stateOf(source.block).written;
                makeLive(source.block, blocks_[block].live & ~written);
            }
        }
        return stateOf(0).live;
    }

  private:
    struct Source {
        BlockIndex block = 0;
        bool isException = false;
    };
    struct State {
        Mask live = 0; ///< At the block's start.
        Mask written = 0;
        std::uint32_t round = 0;
        bool isQueued = false;
    };

    State& stateOf(BlockIndex block) {
        if (blocks_[block].round != round_) {
            blocks_[block] = {.round = round_};
        }
        return blocks_[block];
    }

    void makeLive(BlockIndex block, Mask slots) {
        State& state = stateOf(block);
        if ((slots & ~state.live) != 0) {
            state.live |= slots;
            if (!std::exchange(state.isQueued, true)) {
                queue_.push(block);
            }
        }
    }

    std::vector<std::uint32_t> firstSource_;
    std::vector<Source> sources_;
    std::vector<State> blocks_;
    std::priority_queue<BlockIndex> queue_;
    std::uint32_t round_ = 0;
};

/// Drops the reads that a write of the whole local dominates, which spares most long live ranges
/// their search. Nothing is left if no read is.
std::vector<LocalAccess> findDoubtfulAccesses(const Body& body, const FlowGraph& graph,
                                              std::span<const LocalAccess> accesses) {
    struct Written {
        BlockIndex begin = 0;
        BlockIndex end = 0;
    };
    const std::vector<BlockIndex> dominatedEnds = findDominatedRuns(graph);
    std::vector<Written> locals(body.locals.size());
    std::vector<LocalAccess> doubtful;
    doubtful.reserve(accesses.size());
    bool hasReads = false;
    for (const LocalAccess& each : accesses) {
        Written& written = locals[each.local];
        const bool isWritten = written.begin <= each.block && each.block < written.end;
        if (each.access == Access::Write) {
            doubtful.push_back(each);
            if (!isWritten && !each.field) {
                written = {each.block, dominatedEnds[each.block]};
            }
        } else if (!isWritten) {
            doubtful.push_back(each);
            hasReads = true;
        }
    }
    if (!hasReads) {
        doubtful.clear();
    }
    return doubtful;
}

} // namespace

void checkUnwrittenLocals(Context& context, const Body& body, const FlowGraph& graph,
                          std::span<const LocalAccess> accesses) {
    if (accesses.empty()) {
        return;
    }
    const std::vector<LocalAccess> doubtful = findDoubtfulAccesses(body, graph, accesses);
    if (doubtful.empty()) {
        return;
    }
    const Slots slots(context.types, body, doubtful);
    std::vector<std::vector<SlotAccess>> groups(slots.groupCount());
    for (const LocalAccess& each : doubtful) {
        slots.of(each.local, each.field).forEachGroup([&](std::uint32_t group, Mask mask) {
            groups[group].push_back({each.block, each.access, mask});
        });
    }
    Liveness liveness(graph);
    std::vector<Mask> unwritten(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        unwritten[group] = liveness.liveAtEntry(groups[group]);
    }
    for (std::uint32_t local = 0; local < body.locals.size(); ++local) {
        Mask found = 0;
        slots.of(local).forEachGroup(
            [&](std::uint32_t group, Mask mask) { found |= unwritten[group] & mask; });
        if (found != 0) {
            context.report.add(
                Rule::UnwrittenLocal,
                fmt::format("local {} may be read, or its address used, before it is written",
                            local));
        }
    }
}

} // namespace jitquake::il::verification
