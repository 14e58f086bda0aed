#include "harness/campaign/strategy.h"

#include <algorithm>
#include <array>

namespace jitquake::harness {

// clang-format off
#define JITQUAKE_STRATEGIES(EACH) \
    EACH(fresh, 35) \
    EACH(mutate, 35) \
    EACH(pump, 35)
// clang-format on

#define JITQUAKE_DECLARE(name, share) std::unique_ptr<Strategy> name##Strategy(SharedState&);
#define JITQUAKE_ENTRY(name, share) StrategyKind{#name, share, name##Strategy},

JITQUAKE_STRATEGIES(JITQUAKE_DECLARE)

std::span<const StrategyKind> allStrategies() {
    static constexpr std::array strategies{JITQUAKE_STRATEGIES(JITQUAKE_ENTRY)};
    return strategies;
}

std::unique_ptr<Strategy> makeStrategy(std::string_view name, SharedState& campaign) {
    return std::ranges::find(allStrategies(), name, &StrategyKind::name)->make(campaign);
}

std::vector<std::string> strategyNames() {
    std::vector<std::string> names;
    for (const StrategyKind& kind : allStrategies()) {
        names.emplace_back(kind.name);
    }
    return names;
}

} // namespace jitquake::harness
