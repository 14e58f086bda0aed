// How far a campaign's search has come, earlier runs in its folder included.
#pragma once

#include <nlohmann/json.hpp>

namespace jitquake::harness {

struct BlockCount {
    std::uint64_t covered = 0;
    std::uint64_t total = 0;
};

struct SearchSummary {
    std::map<std::string, BlockCount> blocksByRuntime;
    std::size_t corpusSize = 0;
    nlohmann::ordered_json families;
    nlohmann::ordered_json mutators;

    /// Of all runtimes together.
    [[nodiscard]] BlockCount blocks() const {
        BlockCount sum;
        for (const auto& [runtime, count] : blocksByRuntime) {
            sum = {sum.covered + count.covered, sum.total + count.total};
        }
        return sum;
    }
};

} // namespace jitquake::harness
