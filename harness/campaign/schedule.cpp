#include "harness/campaign/schedule.h"

#include "harness/campaign/seeds.h"

namespace jitquake::harness {

Schedule::Schedule(SharedState& campaign) : campaign_(campaign) {
    for (const StrategyKind& kind : allStrategies()) {
        if (std::ranges::count(campaign.options.strategies, kind.name) != 0) {
            entries_.push_back({kind, kind.make(campaign)});
        }
    }
}

Schedule::Entry& Schedule::next() {
    const std::scoped_lock lock(mutex_);
    return *std::ranges::min_element(
        entries_, {}, [](const Entry& each) { return each.spent / each.kind.share; });
}

bool Schedule::sowNext(Tester& tester, std::uint64_t seed) {
    const std::size_t index = nextSeedFile_++;
    if (index >= campaign_.options.seeds.size()) {
        return false;
    }
    sow(campaign_, tester, campaign_.options.seeds[index], seed);
    return true;
}

void Schedule::takeTurn(Tester& tester, std::uint64_t seed) {
    tester.beginTurn();
    if (sowNext(tester, seed)) {
        tester.endTurn();
        return;
    }
    Entry& entry = next();
    entry.strategy->takeTurn(tester, seed);
    const Yield yield = tester.endTurn();
    campaign_.updateTotals(
        [&](Totals& totals) { totals.strategies[std::string(entry.kind.name)] += yield; });
    const std::scoped_lock lock(mutex_);
    entry.spent += yield.cpu;
}

} // namespace jitquake::harness
