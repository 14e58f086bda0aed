// A fault of cost is reduced while it is cheap to show, and then grown back.
#include "generator/il/image/reader.h"
#include "harness/minimize/shrinking.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

/// Growing can overshoot what the program was on its way down, when it still had its full cost.
std::optional<il::Module> smallerRival(const Shrinking& shrinking, const il::Module& grown,
                                       FaultTest& test) {
    const auto first = std::ranges::partition_point(shrinking.history, [&](const il::Bytes& image) {
        return il::readImage(image).instructionCount() >= grown.instructionCount();
    });
    const Duration goal = shrinking.limits().costWithMargin();
    return first != shrinking.history.end() && test.cost(*first, goal) >= goal
               ? std::optional(il::readImage(*first))
               : std::nullopt;
}

} // namespace

// What is reduced at a low cost cannot always be grown back; then a higher cost is tried.
std::optional<Finding> minimizeCost(Shrinking& shrinking) {
    const Duration goal = shrinking.limits().costWithMargin();
    const auto first = shrinking.limits().scaled(firstCostDemand);
    std::optional<Finding> withoutMargin;
    Deadline deadline = shrinking.job.searchEnd;
    for (Duration cost = first; cost < goal && !shrinking.job.searchEnd.hasPassed(); cost *= 8) {
        const Demand demand{cost, shrinking.limits().stack};
        if (!shrinking.rewindTo(demand)) {
            continue;
        }
        const bool isMinimal = shrinking.reduceAt(demand, deadline);
        FaultTest test = shrinking.testFor(demand, shrinking.growthEnd());
        const auto grown = regrowCost(shrinking.latest(), test, cost);
        spdlog::debug("at {} s: {} instructions, grown to {}", jit::seconds(cost),
                      shrinking.latest().instructionCount(),
                      grown ? grown->module.instructionCount() : 0);
        const auto rival = grown ? smallerRival(shrinking, grown->module, test) : std::nullopt;
        std::optional<Finding> finding =
            grown ? shrinking.confirmGrown({rival.value_or(grown->module), grown->growth},
                                           isMinimal && !rival)
                  : std::nullopt;
        if (finding && finding->hasMargin) {
            return finding;
        }
        withoutMargin = finding ? finding : withoutMargin;
        deadline = shrinking.dearRoundEnd();
    }
    const Demand full{goal, shrinking.limits().stack};
    if (shrinking.rewindTo(full)) {
        const bool isMinimal = shrinking.reduceAt(full, goal <= first ? shrinking.job.searchEnd
                                                                      : shrinking.dearRoundEnd());
        if (auto finding = shrinking.confirmLatest(isMinimal)) {
            return finding;
        }
    }
    shrinking.history.resize(1);
    return withoutMargin ? withoutMargin : shrinking.confirmLatest(false);
}

} // namespace jitquake::harness
