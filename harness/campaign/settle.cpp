#include "harness/campaign/settle.h"

#include "generator/il/image/reader.h"
#include "harness/campaign/tester.h"
#include "harness/minimize/minimizer.h"
#include "harness/text.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// So that one stubborn program cannot hold up the rest. It grows with `--timeout`.
constexpr int mostTimeoutsPerMinimization = 12;
constexpr Duration leastReductionTime = 4s;

void settle(SharedState& campaign, const Sighting& sighting, Deadline end) {
    const Target& target = *std::ranges::find_if(campaign.options.targets, [&](const auto& each) {
        return each.runtime.version == sighting.runtime;
    });
    const Duration longest =
        std::max<Duration>(mostTimeoutsPerMinimization * target.limits.timeout, 1min);
    const Duration reserve = timeToConfirm(target.limits, sighting.diagnosis.verdict);
    const Minimization job{.target = target,
                           .invocation = generatedInvocation(),
                           .searchEnd = end.earlierBy(std::min<Duration>(reserve, end.left() / 2))
                                            .orEarlier(Deadline::after(longest)),
                           .end = end};
    std::optional<Finding> finding = (campaign.options.minimizes ? minimizeFault : confirmFault)(
        job, il::readImage(sighting.image), sighting.diagnosis);
    if (finding) {
        finding->origin = sighting.origin;
        const FindingSummary stored = campaign.triage.accept(sighting, *finding);
        spdlog::info("finding: {} on {}, {} instructions: {}", stored.verdict, stored.runtime,
                     finding->repro.instructionCount(), printable(stored.folder.string()));
    } else if (!end.hasPassed()) {
        spdlog::info("dropped {}: it does not repeat under plain dotnet",
                     sighting.diagnosis.signature);
        campaign.triage.dismiss(sighting);
        campaign.updateTotals([](Totals& totals) { ++totals.unconfirmed; });
    }
}

} // namespace

bool settleNext(SharedState& campaign) {
    const Limits& limits = campaign.options.targets.front().limits;
    const Deadline end = campaign.end();
    const auto sighting = campaign.triage.take([&](Verdict verdict) {
        // With a long `--timeout`, nothing would ever fit into the last minute.
        const Duration needed = std::min<Duration>(timeToConfirm(limits, verdict), 30s);
        return !end.hasPassed() && end.left() > needed + leastReductionTime;
    });
    if (!sighting) {
        return false;
    }
    const Duration before = jit::threadCpuWithChildren();
    campaign.countMinimizing(true);
    settle(campaign, *sighting, end);
    campaign.countMinimizing(false);
    campaign.updateTotals(
        [&](Totals& totals) { totals.faultCpu += jit::threadCpuWithChildren() - before; });
    return true;
}

} // namespace jitquake::harness
