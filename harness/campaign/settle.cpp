#include "harness/campaign/settle.h"

#include "generator/il/image/reader.h"
#include "harness/campaign/seeds.h"
#include "harness/explain/explanation.h"
#include "harness/finding/survey.h"
#include "harness/judge/outcome.h"
#include "harness/judge/runtime_comparison.h"
#include "harness/minimize/minimizer.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// So that one stubborn program cannot hold up the rest. It grows with `--timeout`.
constexpr int mostTimeoutsPerMinimization = 12;
constexpr Duration leastReductionTime = 4s;

bool isForeign(const Sighting& sighting) { return sighting.origin.contains("foreign"); }

Invocation invocationOf(const Sighting& sighting) {
    return isForeign(sighting) ? foreignInvocation(il::readImage(sighting.image))
                               : generatedInvocation();
}

Target targetOf(const CampaignOptions& options, const Sighting& sighting) {
    Target target = *std::ranges::find_if(options.targets, [&](const auto& each) {
        return each.runtime.version == sighting.runtime;
    });
    target.profile = sighting.profile;
    target.knobs = sighting.knobs;
    for (const Target& other : options.targets) {
        if (other.runtime.version == sighting.witness) {
            target.witness = {other.runtime};
        }
    }
    if (sighting.witness == Witness().name()) {
        target.witness.emplace();
    }
    return target;
}

/// Of two runs that differ, the unoptimized one may be the wrong one.
Target withSecondOpinion(const Target& target, const il::Module& program, const il::Bytes& image,
                         Deadline end) {
    Lab lab(target, generatedInvocation());
    lab.deadline = end;
    Judgement here;
    here.baseline = lab.run(Setting::Baseline, lab.request(image));
    if (const auto dissent = stepwiseDissent(lab, image, here)) {
        return dissent->target;
    }
    const std::vector<jit::Runtime> runtimes = jit::installedRuntimes();
    const auto other = std::ranges::find_if(runtimes, [&](const jit::Runtime& each) {
        return each.major() != target.runtime.major() && !each.launcher.empty();
    });
    if (other == runtimes.end()) {
        return target;
    }
    Judgement there;
    try {
        there.baseline = lab.withWitness({*other}).run(Setting::Baseline, lab.request(image));
    } catch (const jit::StartError&) {
        return target;
    }
    if (behaveAlike(*here.baseline, *there.baseline)) {
        return target;
    }
    here.tested = lab.run(Setting::Tested, lab.request(image));
    there.tested = *there.baseline;
    Target elsewhere = target;
    elsewhere.runtime = *other;
    const std::array<Testimony, 2> testimonies{{{&target, &here}, {&elsewhere, &there}}};
    const std::vector<Dissent> dissents = dissentAmong(testimonies, program, generatedInvocation());
    return !dissents.empty() && behaveAlike(here.tested, there.tested) ? dissents.front().target
                                                                       : target;
}

/// False for a repeat.
bool keep(SharedState& campaign, const Sighting& sighting, Finding finding, Deadline end) {
    const bool isRepeat = campaign.triage.dropIfRepeat(sighting, finding);
    const auto outdone = isRepeat ? campaign.triage.outdoneBy(finding) : std::nullopt;
    finding.origin = sighting.origin;
    if (isRepeat && !outdone) {
        spdlog::debug("{} is a repeat: {}", sighting.origin.dump(), finding.signature);
        campaign.updateTotals([](Totals& totals) { ++totals.repeats; });
        if (isWrongCode(finding.verdict) && finding.isMinimal) {
            campaign.store.addRepeat(finding);
        }
        return false;
    }
    const auto describe = [&] {
        survey(finding, invocationOf(sighting), end);
        if (finding.spread) {
            explainFinding(finding, invocationOf(sighting), end);
        }
    };
    if (outdone) {
        describe();
        campaign.store.replace(*outdone, std::move(finding), sighting.image);
        spdlog::info("a smaller repro for {}", printable(outdone->string()));
        return false;
    }
    // It is stored first, since describing it takes seconds.
    const FindingRecord stored = campaign.triage.accept(sighting, finding);
    spdlog::info("finding: {} on {}, {} instructions: {}", nameOf(stored.verdict), stored.runtime,
                 stored.instructions, printable(stored.folder.string()));
    if (stored.shard == campaign.store.shard() && stored.isOf(finding.target.runtime)) {
        describe();
        if (finding.spread) {
            campaign.store.rewrite(stored.folder, finding);
        } else {
            campaign.lateExplanations.add(std::move(finding), stored.folder);
        }
    }
    return true;
}

/// Whether that gave a new finding.
bool settle(SharedState& campaign, const Sighting& sighting, Deadline end) {
    const il::Module program = il::readImage(sighting.image);
    Target target = targetOf(campaign.options, sighting);
    if (sighting.diagnosis.verdict == Verdict::WrongResult && !isForeign(sighting) &&
        !target.witness) {
        target = withSecondOpinion(target, program, sighting.image, end);
    }
    const Duration longest =
        std::max<Duration>(mostTimeoutsPerMinimization * target.limits.timeout, 1min);
    const Duration reserve = timeToConfirm(target.limits, sighting.diagnosis.verdict);
    const Minimization job{.target = target,
                           .invocation = invocationOf(sighting),
                           .searchEnd = end.earlierBy(std::min<Duration>(reserve, end.left() / 2))
                                            .orEarlier(Deadline::after(longest)),
                           .end = end};
    std::optional<Finding> finding = (campaign.options.minimizes && !sighting.growth
                                          ? minimizeFault
                                          : confirmFault)(job, program, sighting.diagnosis);
    if (finding && sighting.growth) {
        finding->setGrowth(*sighting.growth);
        finding->isMinimal = sighting.isMinimal;
    }
    if (finding) {
        return keep(campaign, sighting, std::move(*finding), end);
    }
    if (!end.hasPassed()) {
        spdlog::info("flaky: {} does not repeat under plain dotnet", sighting.diagnosis.signature);
        campaign.triage.dismiss(sighting);
        campaign.updateTotals([](Totals& totals) { ++totals.unconfirmed; });
    }
    return false;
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
    bool isNew = false;
    try {
        isNew = settle(campaign, *sighting, end);
    } catch (const il::FormatError& error) { // It would stop every later run in the same way.
        spdlog::warn("{}", printable(fmt::format("setting {} aside: {}",
                                                 sighting->diagnosis.signature, error.what())));
        campaign.triage.dismiss(*sighting);
    }
    campaign.countMinimizing(false);
    const Duration spent = jit::threadCpuWithChildren() - before;
    campaign.triage.countSampling(sighting->isFurtherSample ? spent : Duration());
    campaign.updateTotals([&](Totals& totals) {
        totals.faultCpu += spent;
        totals.knownFaultCpu += sighting->isFurtherSample && !isNew ? spent : Duration();
    });
    return true;
}

} // namespace jitquake::harness
