#include "harness/search/breeding.h"

#include "generator/mutate/seed.h"
#include "harness/search/draw.h"

namespace jitquake::harness {

std::optional<Offspring> breed(il::Module parent, generator::Supplies supplies,
                               const Ledger& mutators, generator::Choices& choices,
                               const generator::Mutator* first) {
    // A run costs as much as dozens of steps, and one step seldom spoils another.
    constexpr int mostSteps = 15;
    // Code that was defused must not get into a program that runs.
    if (supplies.donor != nullptr && generator::isDefused(*supplies.donor) &&
        !generator::isDefused(parent)) {
        supplies.donor = nullptr;
    }
    const auto draw = [&]() -> const generator::Mutator& {
        if (first != nullptr) {
            return *std::exchange(first, nullptr);
        }
        return drawByWeight(choices, generator::allMutators(), [&](const generator::Mutator& each) {
            return each.weight * mutators.merit(each.name);
        });
    };
    auto mutant =
        generator::mutate(std::move(parent), supplies, choices, choices.scaled(2, mostSteps), draw);
    if (!mutant) {
        return std::nullopt;
    }
    Offspring offspring{std::move(mutant->module)};
    for (const generator::Mutator* step : mutant->steps) {
        offspring.mutators.emplace_back(step->name);
    }
    return offspring;
}

} // namespace jitquake::harness
