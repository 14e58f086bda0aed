#include "harness/campaign/schedule.h"

#include "harness/campaign/seeds.h"

namespace jitquake::harness {

Schedule::Schedule(SharedState& campaign) : campaign_(campaign) {
    for (const StrategyKind& kind : allStrategies()) {
        if (std::ranges::contains(campaign.options.strategies, kind.name)) {
            entries_.push_back({kind, kind.make(campaign)});
        }
    }
}

Schedule::Entry& Schedule::next() {
    const std::scoped_lock lock(mutex_);
    return *std::ranges::min_element(entries_, {}, &Entry::used);
}

double Schedule::shareOf(const Entry& entry) const {
    const auto claimOf = [&](const Entry& each) {
        return each.kind.share * campaign_.guidance.strategies.merit(each.kind.name);
    };
    double pool = 0;
    double claims = 0;
    for (const Entry& each : entries_) {
        if (each.strategy->competes()) {
            pool += each.kind.share;
            claims += claimOf(each);
        }
    }
    return entry.strategy->competes() ? pool * claimOf(entry) / claims : entry.kind.share;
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
    if (entry.strategy->competes()) {
        campaign_.guidance.strategies.add({std::string(entry.kind.name)}, yield);
    }
    const std::scoped_lock lock(mutex_);
    // One freak turn must not keep its strategy waiting for minutes.
    entry.used +=
        jit::seconds(std::min<Duration>(yield.cpu, std::chrono::seconds(30))) / shareOf(entry);
}

} // namespace jitquake::harness
