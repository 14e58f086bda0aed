// One of several campaigns that split a seed's programs, and may share a folder.
#pragma once

#include <cstdint>
#include <string>

namespace jitquake::harness {

struct Shard {
    std::uint64_t index = 0; ///< Below `count`.
    std::uint64_t count = 0; ///< 0 for a campaign that is not split.

    /// Empty for a campaign that is not split.
    [[nodiscard]] std::string name() const {
        return count == 0
                   ? ""
                   : std::to_string(index == 0 ? count : index) + "-of-" + std::to_string(count);
    }
    /// The number, among the seed's programs, of this shard's `nth`.
    [[nodiscard]] std::uint64_t program(std::uint64_t nth) const {
        return count == 0 ? nth : nth * count + index;
    }
};

} // namespace jitquake::harness
