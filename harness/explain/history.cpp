#include "harness/explain/history.h"

#include <fmt/format.h>

namespace jitquake::harness {

std::string historyOf(const std::string& version, const Spread& spread) {
    struct Release {
        std::string version;
        bool isAffected = false;
    };
    std::vector<Release> releases; // The oldest first.
    for (const jit::Runtime& runtime : jit::installedRuntimes()) {
        const bool isAffected =
            runtime.version == version || std::ranges::contains(spread.affected, runtime.version);
        if (isAffected || std::ranges::contains(spread.clean, runtime.version)) {
            releases.insert(releases.begin(), {runtime.version, isAffected});
        }
    }
    auto own = std::ranges::find(releases, version, &Release::version);
    if (own == releases.end()) { // A local build counts as the newest.
        own = releases.insert(own, {version, true});
    }
    if (releases.size() == 1) {
        return "";
    }
    auto first = own;
    while (first != releases.begin() && first[-1].isAffected) {
        --first;
    }
    const auto fixed = std::ranges::find(own, releases.end(), false, &Release::isAffected);
    return (first == releases.begin()
                ? fmt::format("as old as {}, the oldest runtime tried", first->version)
                : fmt::format("a regression: {} has it, and {} does not", first->version,
                              first[-1].version)) +
           (fixed == releases.end() ? "" : fmt::format("; gone in {}", fixed->version));
}

} // namespace jitquake::harness
