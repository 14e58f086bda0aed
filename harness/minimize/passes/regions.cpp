// Passes that remove exception regions, or one side of them.
#include "harness/minimize/pass.h"

#include <set>

namespace jitquake::harness {
namespace {

using namespace il;

/// Where a region's parts are in the code. The handler includes any filter.
struct Extent {
    CodeRange guarded;
    CodeRange handler;
};

bool holds(CodeRange range, std::size_t index) { return index >= range.begin && index < range.end; }

/// Calls `visit(id, body, region, extents, extent)`; `extents` has one for each of the body's.
template <class Visit> void forEachRegion(const Module& module, Visit visit) {
    forEachBody(module, [&](MethodId id, const Body& body) {
        const std::vector<std::size_t> places = landingPlaces(body);
        const auto between = [&](Label begin, Label end) {
            return CodeRange{places[indexOf(begin)], places[indexOf(end)]};
        };
        std::vector<Extent> extents;
        extents.reserve(body.regions.size());
        for (const ExceptionRegion& each : body.regions) {
            extents.push_back(
                {between(each.tryStart, each.tryEnd),
                 between(each.kind == HandlerKind::Filter ? each.filterStart : each.handlerStart,
                         each.handlerEnd)});
        }
        for (std::size_t index = 0; index < extents.size(); ++index) {
            visit(id, body, body.regions[index], extents, extents[index]);
        }
    });
}

/// Makes all the replacements or none, and removes `region` and those in the code that goes.
Edit removing(MethodId id, const Body& body, const ExceptionRegion& region,
              const std::vector<Extent>& extents, const std::map<CodeRange, Code>& replacements) {
    std::set<Label> going{region.handlerStart};
    for (std::size_t index = 0; index < extents.size(); ++index) {
        for (const auto& [range, code] : replacements) {
            if (holds(range, extents[index].handler.begin) &&
                holds(range, extents[index].handler.end - 1)) {
                going.insert(body.regions[index].handlerStart);
            }
        }
    }
    return [=](Draft& draft) {
        if (!std::ranges::all_of(replacements,
                                 [&](const auto& each) { return draft.isFree(id, each.first); })) {
            return;
        }
        for (const auto& [range, code] : replacements) {
            draft.replace(id, range, code);
        }
        std::erase_if(draft.module.methods[id].body->regions,
                      [&](const auto& each) { return going.contains(each.handlerStart); });
    };
}

/// A jump to where the guarded code goes when it ends as it should.
Code exitOf(const Body& body, CodeRange guarded) {
    for (std::size_t index = guarded.end; index-- > guarded.begin;) {
        if (body.code[index].op == Op::Leave) {
            return {body.code[index]};
        }
    }
    return {};
}

} // namespace

/// Removes a `try` together with its handler.
std::vector<Edit> dropGuardedCode(Module& module) {
    std::vector<Edit> edits;
    forEachRegion(module, [&](MethodId id, const Body& body, const ExceptionRegion& region,
                              const std::vector<Extent>& extents, const Extent& extent) {
        edits.push_back(
            removing(id, body, region, extents,
                     {{extent.guarded, exitOf(body, extent.guarded)}, {extent.handler, {}}}));
    });
    return edits;
}

/// Removes a handler, and leaves the code that it guarded in the open.
std::vector<Edit> dropHandlers(Module& module) {
    std::vector<Edit> edits;
    forEachRegion(module, [&](MethodId id, const Body& body, const ExceptionRegion& region,
                              const std::vector<Extent>& extents, const Extent& extent) {
        edits.push_back(removing(id, body, region, extents, {{extent.handler, {}}}));
    });
    return edits;
}

/// Removes the guarded code, and runs its handler in the open.
std::vector<Edit> openHandlers(Module& module) {
    std::vector<Edit> edits;
    forEachRegion(module, [&](MethodId id, const Body& body, const ExceptionRegion& region,
                              const std::vector<Extent>& extents, const Extent& extent) {
        const bool catches =
            region.kind == HandlerKind::Catch || region.kind == HandlerKind::Filter;
        const std::size_t start = landingPlaces(body)[indexOf(region.handlerStart)];
        Code first = catches ? Code{Instruction(Op::Ldnull)} : Code();
        std::map<CodeRange, Code> replacements{{{extent.guarded.begin, start}, {}}};
        for (std::size_t index = start; index < extent.handler.end; ++index) {
            const bool isNested = std::ranges::any_of(extents, [&](const Extent& each) {
                return each.handler.begin > start && holds(each.handler, index);
            });
            const bool isEnd = body.code[index].op == Op::Endfinally && !isNested;
            if (isEnd || index == start) {
                const Code own = isEnd ? exitOf(body, extent.guarded) : Code{body.code[index]};
                first.append_range(own);
                replacements[{index, index + 1}] = std::exchange(first, {});
            }
        }
        if (extent.guarded.end == extent.handler.begin) {
            edits.push_back(removing(id, body, region, extents, replacements));
        }
    });
    return edits;
}

/// Makes a plain jump of a `leave` that is in no region.
std::vector<Edit> dropLeaves(Module& module) {
    std::map<MethodId, std::vector<Extent>> regions;
    forEachRegion(module,
                  [&](MethodId id, const Body&, const ExceptionRegion&, const std::vector<Extent>&,
                      const Extent& extent) { regions[id].push_back(extent); });
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body& body) {
        for (std::size_t index = 0; index < body.code.size(); ++index) {
            if (body.code[index].op == Op::Leave &&
                std::ranges::none_of(regions[id], [&](const Extent& each) {
                    return holds(each.guarded, index) || holds(each.handler, index);
                })) {
                edits.push_back(replacing(id, {index, index + 1},
                                          {Instruction(Op::Br, body.code[index].operand)}));
            }
        }
    });
    return edits;
}

} // namespace jitquake::harness
