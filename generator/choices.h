// The one source of randomness. A seed gives the same choices on every machine and compiler, as
// long as no expression draws twice where C++ leaves the order open, as among a call's arguments.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace jitquake::generator {

class Choices {
  public:
    explicit Choices(std::uint64_t seed) : state_(seed) { state_ = bits(); }

    std::uint64_t bits();
    /// From 0 up to `bound`, which is excluded.
    std::uint64_t below(std::uint64_t bound);
    /// Both ends are included.
    int between(int low, int high);
    /// As likely to fall between 1 and 10 as between 10 and 100. `low` is at least 1.
    int scaled(int low, int high);
    bool oneIn(int count) { return below(static_cast<std::uint64_t>(count)) == 0; }

    template <class Range> auto among(const Range& items) {
        return std::data(items)[below(std::size(items))];
    }
    template <class Item> Item among(std::initializer_list<Item> items) {
        return items.begin()[below(items.size())];
    }
    /// One of the items that pass, or null.
    template <class Range, class Passes> auto amongThose(Range&& items, Passes passes) {
        decltype(std::data(items)) chosen = nullptr;
        int passed = 0;
        for (auto& item : items) {
            if (passes(item) && oneIn(++passed)) {
                chosen = &item;
            }
        }
        return chosen;
    }

  private:
    std::uint64_t state_;
};

} // namespace jitquake::generator
