#include "harness/campaign/tester.h"

#include "generator/il/image/writer.h"
#include "generator/il/verify/verifier.h"
#include "harness/judge/judge.h"
#include "harness/judge/runtime_comparison.h"
#include "harness/search/screen.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {

using namespace std::chrono_literals;

/// Few bugs are in unoptimized code too.
constexpr std::uint64_t programsPerStepwiseRun = 16;

Specimen::Specimen(il::Module program, nlohmann::ordered_json madeBy)
    : module(std::move(program)), image(il::writeImage(module)), origin(std::move(madeBy)) {
    origin["version"] = JITQUAKE_VERSION;
}

Tester::Tester(SharedState& campaign)
    : campaign_(campaign),
      labs_(campaign.options, campaign.guidance, generatedInvocation(), campaign.searchEnd()) {}

Lab& Tester::lab(generator::Choices& choices) {
    std::list<Lab>& labs = labs_.plainest();
    return *std::next(labs.begin(), static_cast<std::ptrdiff_t>(choices.below(labs.size())));
}

jit::Request Tester::request(const Lab& lab, std::span<const std::uint8_t> image) const {
    jit::Request request = lab.request(image);
    request.coverage = campaign_.guidance.coverageOf(lab.target.runtime);
    const auto isRecognized =
        recognizer(lab.target, recognitionTime,
                   [this, &lab](const std::string& signature) { return isKnown(lab, signature); });
    // Only the final repro of a new hang needs to wait out the time-out.
    request.hasSeenEnough = [isRecognized, &limits = lab.target.limits](const auto& compilation) {
        return isRecognized(compilation) ||
               (compilation.cpu > limits.costWithMargin() && limits.isBeyondDoubt(compilation));
    };
    return request;
}

bool Tester::isKnown(const Lab& lab, const std::string& signature) const {
    return campaign_.triage.isKnown(lab.target.runtime.version, signature);
}

jit::Observation Tester::measure(Lab& lab, const jit::Request& request) {
    jit::Observation observation = lab.run(Setting::Tested, request);
    meter_.gains.blocks += observation.newBlocks.size();
    meter_.runtimes.insert(lab.target.runtime.version);
    countRestart(observation, meter_.lap());
    return observation;
}

Judgement Tester::test(Lab& lab, Specimen& specimen) {
    const jit::Request limited = request(lab, specimen.image);
    const Duration generating = meter_.lap();
    std::optional<jit::Observation> baseline =
        specimen.mayNotEnd ? screenedBaseline(lab, limited) : std::nullopt;
    if (specimen.mayNotEnd && !baseline) {
        const Duration wasted = generating + meter_.lap();
        campaign_.updateTotals([&](Totals& totals) {
            ++totals.droppedMutants;
            totals.droppedCpu += wasted;
        });
        return {{.verdict = Verdict::Inconclusive}};
    }
    Judgement judgement = judge(lab, limited, std::move(baseline));
    preferKnownSignature(judgement, lab.target,
                         [&](const std::string& signature) { return isKnown(lab, signature); });
    meter_.gains.blocks += judgement.tested.newBlocks.size() +
                           (judgement.baseline ? judgement.baseline->newBlocks.size() : 0);
    meter_.gains.kept += campaign_.guidance.consider(specimen.module, lab.target.runtime, judgement,
                                                     specimen.keeping);
    if (judgement.verdict == Verdict::Inconclusive && lab.deadline.hasPassed()) {
        return judgement;
    }
    const bool wasKnown = isFault(judgement.verdict) && isKnown(lab, judgement.signature);
    if (isFault(judgement.verdict)) {
        pursue(lab.target, judgement, specimen);
    } else if (judgement.verdict == Verdict::Inconclusive) {
        spdlog::debug("{} is inconclusive: {}", specimen.origin.dump(), judgement.reason);
    }
    meter_.runtimes.insert(lab.target.runtime.version);
    const Duration spent = generating + meter_.lap();
    campaign_.updateTotals([&](Totals& totals) {
        totals.add(specimen.module, judgement, lab.target, generating, spent);
    });
    if (wasKnown) {
        countKnownFault(spent);
    } else if (!isFault(judgement.verdict)) {
        countRestart(judgement.tested, spent - (judgement.baseline ? judgement.baseline->cpu : 0s));
    }
    campaign_.triage.countSearching(spent);
    if (judgement.verdict == Verdict::Ok &&
        lab.target.profile == labs_.plainest().front().target.profile) {
        sampleAdvisories(lab, specimen, judgement);
    }
    return judgement;
}

void Tester::sampleAdvisories(Lab& lab, const Specimen& specimen, const Judgement& judgement) {
    const std::optional<Advice> advice =
        campaign_.advisor.sample(lab, specimen.image, judgement, specimen.origin);
    if (!advice) {
        return;
    }
    const Duration spent = meter_.lapAside();
    campaign_.updateTotals([&](Totals& totals) {
        ++totals.advisorySamples;
        totals.advisoryCpu += spent;
        for (const std::string& name : advice->names()) {
            totals.advisories[name] += name == inlineBudgetAdvisory ? 0 : 1; // The judge counts it.
        }
    });
}

void Tester::test(Specimen& specimen) {
    std::list<Judgement> judgements;
    std::vector<Testimony> testimonies;
    const std::uint64_t seed = specimen.origin.value("seed", std::uint64_t{0});
    std::list<Lab>& labs = labs_.draw(seed);
    const Yield before = yield();
    for (Lab& lab : labs) {
        if (!lab.deadline.hasPassed()) {
            testimonies.push_back({&lab.target, &judgements.emplace_back(test(lab, specimen))});
        }
    }
    labs_.credit(labs, yield().since(before));
    std::vector<Dissent> dissents =
        dissentAmong(testimonies, specimen.module, generatedInvocation());
    auto lab = labs.begin();
    for (const Judgement& judgement : judgements) {
        if (judgement.verdict == Verdict::Inconclusive ||
            (judgement.verdict == Verdict::Ok && seed % programsPerStepwiseRun == 0)) {
            if (auto dissent = stepwiseDissent(*lab, specimen.image, judgement)) {
                dissents.push_back(std::move(*dissent));
            }
        }
        ++lab;
    }
    for (const Dissent& dissent : dissents) {
        Judgement judgement;
        static_cast<Diagnosis&>(judgement) = dissent.diagnosis;
        pursue(dissent.target, judgement, specimen);
    }
}

void Tester::pursue(const Target& target, const Judgement& judgement, Specimen& specimen) {
    const std::string& runtime = target.runtime.version;
    if (!campaign_.triage.isKnown(runtime, judgement.signature) ||
        (isWrongCode(judgement.verdict) && campaign_.options.minimizes &&
         campaign_.triage.wantsSample(runtime, judgement.signature))) {
        investigate(target, judgement, specimen);
    }
}

void Tester::investigate(const Target& target, const Judgement& judgement, Specimen& specimen) {
    if (const auto violations = il::verify(specimen.module); !violations.empty()) {
        spdlog::error("{} is an invalid program, which is a bug in jitquake: {}",
                      specimen.origin.dump(), violations.front().detail);
        campaign_.updateTotals([&](Totals& totals) {
            totals.invalidPrograms += judgement.verdict == Verdict::InvalidProgram ? 0 : 1;
        });
        return;
    }
    // The minimizer judges wrong code anew in any case.
    if (!isWrongCode(judgement.verdict) &&
        !repeatsInFreshWorker(target, judgement, specimen.image)) {
        spdlog::debug("{}: {} did not repeat", specimen.origin.dump(), judgement.signature);
        campaign_.updateTotals([](Totals& totals) { ++totals.unconfirmed; });
        return;
    }
    report(target, {.diagnosis = judgement, .image = specimen.image, .origin = specimen.origin});
}

void Tester::report(const Target& target, Sighting sighting) {
    sighting.runtime = target.runtime.version;
    sighting.profile = target.profile;
    sighting.knobs = target.knobs;
    sighting.witness = target.witness ? target.witness->name() : "";
    if (campaign_.triage.report(sighting)) {
        ++meter_.gains.faults;
        spdlog::info("seen on {}: {} ({}), by {}", sighting.runtime,
                     nameOf(sighting.diagnosis.verdict), sighting.diagnosis.signature,
                     sighting.origin.value("strategy", ""));
    }
}

void Tester::countKnownFault(Duration cpu) {
    hasMetKnownFault_ = true;
    campaign_.updateTotals([&](Totals& totals) { totals.knownFaultCpu += cpu; });
}

void Tester::countRestart(const jit::Observation& run, Duration spent) {
    if (run.inFreshWorker && std::exchange(hasMetKnownFault_, false)) {
        campaign_.updateTotals([&](Totals& totals) {
            totals.faultCpu += spent - run.cpu;
            totals.knownFaultCpu += spent - run.cpu;
        });
    }
}

bool Tester::repeatsInFreshWorker(const Target& target, const Judgement& first,
                                  const il::Bytes& image) const {
    if (first.tested.inFreshWorker && (!first.baseline || first.baseline->inFreshWorker)) {
        return true;
    }
    Lab fresh(target, generatedInvocation());
    fresh.deadline = campaign_.end();
    jit::Request request = fresh.request(image);
    request.hasSeenEnough = recognizer(target, recognitionTime, [&](const std::string& signature) {
        return signature == first.signature || isKnown(fresh, signature);
    });
    Judgement again = judge(fresh, request);
    preferKnownSignature(again, target,
                         [&](const std::string& each) { return each == first.signature; });
    return again.signature == first.signature;
}

Yield Tester::endTurn() {
    campaign_.updateTotals([&](Totals& totals) {
        totals.programs += std::max<std::size_t>(meter_.runtimes.size(), 1);
    });
    return yield();
}

} // namespace jitquake::harness
