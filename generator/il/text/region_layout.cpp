// Cuts exception regions into blocks, and checks that the blocks nest.
#include "generator/il/text/region_layout.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace jitquake::il::text {
namespace {

constexpr std::size_t maxOpenBlocks = 32;

/// A block without a role is a whole statement: a `.try` with all its handlers.
struct Block {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
    std::optional<BlockRole> role;
    std::size_t region = 0;
};

/// Gives nothing unless each handler directly follows its `.try`, or the handler before it.
std::optional<std::vector<Block>> cutIntoBlocks(const Body& body, const EncodedBody& encoded) {
    const auto at = [&](Label label) { return encoded.labelOffsets[indexOf(label)]; };
    std::vector<Block> blocks;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> statements;
    for (std::size_t index = 0; index < body.regions.size(); ++index) {
        const ExceptionRegion& region = body.regions[index];
        const std::uint32_t start = at(region.tryStart);
        const std::uint32_t end = at(region.tryEnd);
        const auto [entry, isNew] = statements.try_emplace({start, end}, blocks.size());
        if (isNew) {
            blocks.push_back({start, end, std::nullopt, index});
            blocks.push_back({start, end, BlockRole::Try, index});
        }
        // Mono's assembler gives all the handlers of one statement the kind of the last.
        if (region.kind != body.regions[blocks[entry->second].region].kind) {
            return std::nullopt;
        }
        const bool isFilter = region.kind == HandlerKind::Filter;
        const std::uint32_t first = at(isFilter ? region.filterStart : region.handlerStart);
        if (std::exchange(blocks[entry->second].end, at(region.handlerEnd)) != first) {
            return std::nullopt;
        }
        if (isFilter) {
            blocks.push_back({first, at(region.handlerStart), BlockRole::Filter, index});
        }
        blocks.push_back(
            {at(region.handlerStart), at(region.handlerEnd), BlockRole::Handler, index});
    }
    return blocks;
}

/// An assembler lists a region when its handler closes.
bool keepsOrder(const std::vector<Brace>& braces) {
    std::size_t next = 0;
    return std::ranges::all_of(braces, [&](const Brace& brace) {
        return brace.opens || brace.role != BlockRole::Handler || brace.region == next++;
    });
}

} // namespace

std::optional<std::vector<Brace>> layOutRegions(const Body& body, const EncodedBody& encoded) {
    auto blocks = cutIntoBlocks(body, encoded);
    if (!blocks) {
        return std::nullopt;
    }
    // Outer ones first. A block that a statement fills is the outer of the two.
    std::ranges::sort(*blocks, {}, [](const Block& block) {
        return std::tuple(block.start, ~block.end, !block.role, block.region);
    });
    std::vector<Brace> braces;
    std::vector<Block> open;
    const auto closeUpTo = [&](std::uint32_t offset) {
        for (; !open.empty() && open.back().end <= offset; open.pop_back()) {
            if (const Block& block = open.back(); block.role) {
                braces.push_back({block.end, false, *block.role, block.region});
            }
        }
    };
    for (const Block& block : *blocks) {
        closeUpTo(block.start);
        const bool fits = open.empty() ? !block.role
                                       : block.end <= open.back().end &&
                                             block.role.has_value() != open.back().role.has_value();
        if (!fits || block.start >= block.end || open.size() == maxOpenBlocks) {
            return std::nullopt;
        }
        open.push_back(block);
        if (block.role) {
            braces.push_back({block.start, true, *block.role, block.region});
        }
    }
    closeUpTo(encoded.size);
    return keepsOrder(braces) ? std::optional(std::move(braces)) : std::nullopt;
}

} // namespace jitquake::il::text
