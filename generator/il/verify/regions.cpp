// Checks how exception regions nest, and how control enters and leaves them (ECMA-335 I.12.4.2).
#include "generator/il/verify/regions.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace jitquake::il::verification {
namespace {

/// `Finally` stands for fault handlers too, and `Catch` for a filter's handler.
enum class ZoneKind : std::uint8_t { Method, Try, Catch, Finally, Filter };

/// The blocks of one `try`, filter or handler.
struct Zone {
    ZoneKind kind = ZoneKind::Method;
    BlockIndex begin = 0;
    BlockIndex end = 0;
    std::size_t region = 0;
    const Zone* parent = nullptr;
    const Zone* handler = nullptr; ///< The innermost zone, from this one out, that is not a `try`.
    const Zone* barrier = nullptr; ///< Likewise, the innermost that `leave` cannot leave.

    [[nodiscard]] bool contains(BlockIndex block) const { return begin <= block && block < end; }
};

class RegionChecker {
  public:
    RegionChecker(const Body& body, const FlowGraph& graph, Report& report)
        : body_(body), graph_(graph), report_(report) {}

    void run() {
        if (!findZones() || !nestZones()) {
            return;
        }
        if (entered_.front()->kind != ZoneKind::Method) {
            report_.add(Rule::RegionEntry, "the method starts in a handler");
        }
        for (BlockIndex block = 0; block < graph_.size(); ++block) {
            checkInstructions(block);
            for (const Edge& edge : graph_.edgesFrom(block)) {
                if (edge.region == nullptr && innermost_[block] != innermost_[edge.target]) {
                    checkCrossing(block, edge.target);
                }
            }
        }
    }

  private:
    bool refuse(Rule rule, std::size_t region, std::string_view finding) {
        report_.add(rule, fmt::format("exception region {} {}", region, finding));
        return false;
    }

    bool addZone(ZoneKind kind, std::size_t region, Label start, Label end) {
        const auto first = graph_.blockAt(start);
        const auto last = graph_.blockAt(end);
        if (!first || !last) {
            return refuse(Rule::Label, region, "uses a label that is not placed");
        }
        zones_.push_back({kind, *first, *last, region});
        return *first < *last || refuse(Rule::RegionShape, region, "has an empty or reversed part");
    }

    bool findZones() {
        for (std::size_t index = 0; index < body_.regions.size(); ++index) {
            const ExceptionRegion& region = body_.regions[index];
            const bool hasFilter = region.kind == HandlerKind::Filter;
            const bool catches = hasFilter || region.kind == HandlerKind::Catch;
            if (!addZone(ZoneKind::Try, index, region.tryStart, region.tryEnd) ||
                !addZone(catches ? ZoneKind::Catch : ZoneKind::Finally, index, region.handlerStart,
                         region.handlerEnd) ||
                (hasFilter &&
                 !addZone(ZoneKind::Filter, index, region.filterStart, region.handlerStart))) {
                return false;
            }
        }
        // Outer zones first.
        std::ranges::sort(zones_, [](const Zone& left, const Zone& right) {
            return std::tie(left.begin, right.end, left.region, left.kind) <
                   std::tie(right.begin, left.end, right.region, right.kind);
        });
        return true;
    }

    bool nestZones() {
        whole_ = {.end = graph_.size(), .region = body_.regions.size()};
        whole_.handler = whole_.barrier = &whole_;
        innermost_.resize(graph_.size());
        entered_.resize(graph_.size());
        tries_.resize(body_.regions.size());
        const Zone* open = &whole_;
        auto next = zones_.begin();
        for (BlockIndex block = 0; block < graph_.size(); ++block) {
            while (!open->contains(block)) {
                open = open->parent;
            }
            entered_[block] = open;
            for (; next != zones_.end() && next->begin == block; ++next) {
                if (!place(*next, open)) {
                    return false;
                }
                if (next->kind != ZoneKind::Try) {
                    entered_[block] = open;
                }
            }
            innermost_[block] = open;
        }
        return std::ranges::all_of(zones_, [&](const Zone& zone) {
            return zone.parent == tries_[zone.region]->parent ||
                   refuse(Rule::RegionShape, zone.region, "has its parts in different regions");
        });
    }

    /// Puts `zone` inside `open`, which then is the innermost zone.
    bool place(Zone& zone, const Zone*& open) {
        const bool isTry = zone.kind == ZoneKind::Try;
        if (isTry && open->kind == ZoneKind::Try && open->begin == zone.begin &&
            open->end == zone.end) {
            // Several handlers share one `try`.
            zone.parent = open->parent;
            tries_[zone.region] = open;
            return true;
        }
        if (zone.end > open->end || open->kind == ZoneKind::Filter) {
            return refuse(Rule::RegionShape, zone.region, "overlaps another, or is in a filter");
        }
        if (zone.region >= open->region) {
            return refuse(Rule::RegionShape, zone.region, "does not precede the one around it");
        }
        zone.parent = open;
        zone.handler = isTry ? open->handler : &zone;
        zone.barrier = isTry || zone.kind == ZoneKind::Catch ? open->barrier : &zone;
        if (isTry) {
            tries_[zone.region] = &zone;
        }
        open = &zone;
        return true;
    }

    void checkInstructions(BlockIndex block) {
        const Zone& zone = *innermost_[block];
        const std::uint32_t last = graph_[block].end - 1;
        const Op op = body_.code[last].op;
        const bool endsFilter = zone.kind == ZoneKind::Filter && zone.end == block + 1;
        if ((op == Op::Ret || op == Op::Jmp) && zone.kind != ZoneKind::Method) {
            report_.addAt(last, Rule::RegionExit, "the method ends inside a region");
        } else if (op == Op::Endfinally && zone.kind != ZoneKind::Finally) {
            report_.addAt(last, Rule::Misplaced, "not directly in a finally or fault handler");
        } else if (op == Op::Rethrow && zone.handler->kind != ZoneKind::Catch) {
            report_.addAt(last, Rule::Misplaced, "not in a catch handler");
        } else if ((op == Op::Endfilter) != endsFilter) {
            report_.addAt(last, Rule::Misplaced, "endfilter ends a filter, and nothing else does");
        }
        if (zone.handler->kind == ZoneKind::Method) {
            return;
        }
        for (std::uint32_t position = graph_[block].begin; position <= last; ++position) {
            if (body_.code[position].op == Op::Localloc) {
                report_.addAt(position, Rule::Misplaced, "in a filter or handler");
            }
        }
    }

    void checkCrossing(BlockIndex from, BlockIndex to) {
        const std::uint32_t last = graph_[from].end - 1;
        const bool isLeave = body_.code[last].op == Op::Leave;
        const Zone& source = *innermost_[from];
        if (!(isLeave ? *source.barrier : source).contains(to)) {
            report_.addAt(last, Rule::RegionExit,
                          isLeave ? "leaves a filter, finally or fault handler"
                                  : "only leave may pass out of a region");
        }
        if (!entered_[to]->contains(from) && !(isLeave && isInCatchOf(source, entered_[to]))) {
            report_.addAt(last, Rule::RegionEntry, "enters a handler, or a try past its start");
        }
    }

    /// A catch handler may leave to any place in its own `try`.
    [[nodiscard]] bool isInCatchOf(const Zone& source, const Zone* guarded) const {
        for (const Zone* zone = source.handler; zone->kind == ZoneKind::Catch;
             zone = zone->parent->handler) {
            if (tries_[zone->region] == guarded) {
                return true;
            }
        }
        return false;
    }

    const Body& body_;
    const FlowGraph& graph_;
    Report& report_;
    Zone whole_;
    std::vector<Zone> zones_;
    std::vector<const Zone*> tries_;     ///< Per region.
    std::vector<const Zone*> innermost_; ///< Per block.
    std::vector<const Zone*> entered_;   ///< Per block, the zone that a jump to it must start in.
};

} // namespace

void checkRegions(const Body& body, const FlowGraph& graph, Report& report) {
    if (graph.size() != 0) {
        RegionChecker(body, graph, report).run();
    }
}

} // namespace jitquake::il::verification
