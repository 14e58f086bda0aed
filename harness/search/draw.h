// A weighted choice whose weights come from measurement.
#pragma once

#include "generator/choices.h"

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

} // namespace jitquake::harness
