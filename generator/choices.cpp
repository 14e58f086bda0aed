#include "generator/choices.h"

#include <algorithm>
#include <bit>

namespace jitquake::generator {

// SplitMix64.
std::uint64_t Choices::bits() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
}

std::uint64_t Choices::below(std::uint64_t bound) { return bound == 0 ? 0 : bits() % bound; }

int Choices::between(int low, int high) {
    return high <= low ? low : low + static_cast<int>(below(std::uint64_t{1} + high - low));
}

int Choices::scaled(int low, int high) {
    if (high <= low) {
        return low;
    }
    const auto width = [](int value) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(value)));
    };
    const int octave = 1 << (between(width(low), width(high)) - 1);
    return between(std::max(low, octave), std::min(high, octave + (octave - 1)));
}

} // namespace jitquake::generator
