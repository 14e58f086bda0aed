#include "harness/campaign/campaign.h"

#include "harness/campaign/chronicler.h"
#include "harness/campaign/schedule.h"
#include "harness/campaign/self_test.h"
#include "harness/campaign/settle.h"
#include "harness/campaign/tester.h"
#include "harness/finding/confirm.h"
#include "harness/judge/calibration.h"
#include "harness/runtime_intrinsics.h"

#include <spdlog/spdlog.h>

#include <future>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

constexpr Duration observingInterval = 250ms;
constexpr int observationsPerSave = 20;
constexpr int observationsPerMeeting = 120;

CampaignOptions prepared(CampaignOptions options) {
    for (Target& target : options.targets) {
        requireLauncher(target.runtime);
        proveDetectors(target.runtime);
        const double slowness = calibrationOf(target.runtime).slowness;
        target.limits = forSlowness(target.limits, slowness);
        if (slowness > 1) {
            spdlog::info(
                "the JIT of {} is {:.0f} times slower than usual; default time limits grow",
                target.runtime.version, slowness);
        }
    }
    options.intrinsics = intrinsicsOf(options.targets, options.families);
    return options;
}

/// Does one piece of the work that has a small share of the time. False if none is due.
bool catchUp(SharedState& campaign, bool isSearching) {
    const Duration before = jit::threadCpuWithChildren();
    const auto charge = [&](Duration Totals::* account) {
        campaign.updateTotals(
            [&](Totals& totals) { totals.*account += jit::threadCpuWithChildren() - before; });
        return true;
    };
    const Deadline end = campaign.end();
    return campaign.advisor.minimizeNext(generatedInvocation(), end)
               ? charge(&Totals::advisoryCpu)
               : campaign.lateExplanations.explainNext(generatedInvocation(), isSearching, end) &&
                     charge(&Totals::faultCpu);
}

void search(SharedState& campaign, Schedule& schedule) {
    Tester tester(campaign);
    while (const auto seed = campaign.nextSeed()) {
        schedule.takeTurn(tester, *seed);
        if (campaign.mayMinimize()) {
            settleNext(campaign);
        }
        catchUp(campaign, true);
    }
}

/// One thread of the campaign.
void runJob(SharedState& campaign, Schedule& schedule) {
    search(campaign, schedule);
    while (settleNext(campaign) || catchUp(campaign, false)) {
    }
}

} // namespace

CampaignStatus runCampaign(const CampaignOptions& options,
                           const std::function<void(const CampaignStatus&)>& observe) {
    const Duration cpuAtStart = jit::processCpuWithChildren();
    SharedState campaign(prepared(options));
    Chronicler chronicler(campaign);
    campaign.meetOtherShards();
    campaign.startClock();
    campaign.updateTotals(
        [&](Totals& totals) { totals.faultCpu = jit::processCpuWithChildren() - cpuAtStart; });
    campaign.save();
    spdlog::info("detectors proven; searching with seed {} from program {}",
                 campaign.position().seed, campaign.position().programs);

    Schedule schedule(campaign);
    std::vector<std::future<void>> jobs;
    jobs.reserve(options.jobs);
    for (std::size_t index = 0; index < options.jobs; ++index) {
        jobs.push_back(std::async(std::launch::async, [&] {
            try {
                runJob(campaign, schedule);
            } catch (...) {
                campaign.abandon();
                throw;
            }
        }));
    }
    const auto status = [&] {
        CampaignStatus now = campaign.status();
        now.totals.cpu = jit::processCpuWithChildren() - cpuAtStart;
        return now;
    };
    try {
        int observations = 0;
        for (const auto& job : jobs) {
            while (job.wait_for(observingInterval) == std::future_status::timeout) {
                if (observe) {
                    observe(campaign.status());
                }
                if (++observations % observationsPerSave == 0) {
                    campaign.store.save(campaign.position());
                    chronicler.save(status());
                }
                if (observations % observationsPerMeeting == 0) {
                    campaign.guidance.save(); // It is large, and its loss would cost no finding.
                    campaign.meetOtherShards();
                }
            }
        }
    } catch (...) { // Such as a full disk. The jobs would otherwise run to their end.
        campaign.abandon();
        throw;
    }
    campaign.save();
    CampaignStatus result = status();
    try {
        std::ranges::for_each(jobs, &std::future<void>::get);
    } catch (...) { // What was found until then is worth its report.
        chronicler.report(result);
        throw;
    }
    chronicler.close(result);
    return result;
}

} // namespace jitquake::harness
