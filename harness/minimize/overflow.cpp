// An overflow is reduced on a stack that little fills, and then grown back with a margin.
#include "generator/il/image/writer.h"
#include "harness/minimize/shrinking.h"

namespace jitquake::harness {

/// An overflow of the JIT is reduced on this stack, where a far smaller program shows it.
constexpr std::uint64_t smallStack = 256 << 10;

std::optional<Finding> minimizeOnSmallStack(Shrinking& shrinking) {
    // On too small a stack an earlier phase may overflow first.
    Demand demand{.stack = smallStack};
    while (demand.stack < shrinking.limits().stack && !shrinking.rewindTo(demand)) {
        demand.stack *= 2;
    }
    const bool isMinimal = demand.stack <= shrinking.limits().stack &&
                           shrinking.reduceAt(demand, shrinking.job.searchEnd);
    const Deadline end = shrinking.growthEnd();
    FaultTest test = shrinking.testFor({.stack = shrinking.limits().stack * 3 / 2}, end);
    auto grown = regrowOverflow(shrinking.latest(), test);
    if (!grown || !grown->growth) {
        FaultTest roomy = shrinking.testFor({.stack = shrinking.limits().stack * 8}, end);
        const auto measured = regrowOverflow(shrinking.latest(), test, roomy);
        grown = measured ? measured : grown;
    }
    return grown ? shrinking.confirmGrown(*grown, isMinimal) : std::nullopt;
}

// What must grow is easiest to find once little else is left.
bool growStackMargin(Shrinking& shrinking, Demand demand) {
    shrinking.reduceAt({.stack = shrinking.limits().stack}, shrinking.job.searchEnd);
    FaultTest test = shrinking.testFor(demand, shrinking.job.searchEnd);
    const auto grown = regrowOverflow(shrinking.latest(), test);
    if (grown) {
        shrinking.history.push_back(il::writeImage(grown->module));
    }
    return grown.has_value();
}

} // namespace jitquake::harness
