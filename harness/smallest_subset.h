// Bisection that copes with causes that need several items at once.
#pragma once

#include <vector>

namespace jitquake::harness {

/// `suffices(items)` must hold. Returns a subset, in the same order, that still does, and from
/// which nothing can be left out if `suffices` is monotonic. Each item that stays costs about
/// log2(n) calls.
template <class Item, class Test>
std::vector<Item> smallestSubset(std::vector<Item> items, Test suffices) {
    // Items from `open` on are known to be needed; those before it are in question.
    for (std::size_t open = items.size(); open > 0;) {
        const auto keeping = [&](std::size_t prefix) {
            std::vector<Item> kept = items;
            kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(prefix),
                       kept.begin() + static_cast<std::ptrdiff_t>(open));
            return kept;
        };
        // In a chain every link is needed, so once one is, its neighbour is tried first.
        std::size_t low = 0;
        std::size_t high = open;
        for (bool triesNeighbour = open < items.size(); low < high; triesNeighbour = false) {
            const std::size_t middle = triesNeighbour ? high - 1 : (low + high) / 2;
            if (suffices(keeping(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        items = keeping(high);
        open = high == 0 ? 0 : high - 1;
    }
    return items;
}

} // namespace jitquake::harness
