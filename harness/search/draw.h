// A weighted choice whose weights come from measurement.
#pragma once

#include "generator/choices.h"

#include <algorithm>
#include <array>

namespace jitquake::harness {

/// `items` must not be empty.
template <class Range, class Weigh>
auto& drawByWeight(generator::Choices& choices, Range&& items, Weigh weigh) {
    auto* drawn = &*std::begin(items);
    double total = 0;
    for (auto& item : items) {
        const double weight = weigh(item);
        total += weight;
        if (static_cast<double>(choices.bits()) * 0x1p-64 * total < weight) {
            drawn = &item;
        }
    }
    return *drawn;
}

/// One of a few seeds, each as likely as `meritOf` says. It has 48 bits, as any JSON reader can
/// take.
template <class Merit> std::uint64_t drawSeed(generator::Choices& choices, Merit meritOf) {
    std::array<std::uint64_t, 8> seeds{};
    std::ranges::generate(seeds, [&] { return choices.bits() >> 16; });
    return drawByWeight(choices, seeds, meritOf);
}

} // namespace jitquake::harness
