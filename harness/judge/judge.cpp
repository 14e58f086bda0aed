#include "harness/judge/judge.h"

#include "harness/judge/calibration.h"
#include "harness/judge/comparison.h"
#include "harness/judge/compilation_faults.h"
#include "harness/judge/runtime_comparison.h"
#include "harness/judge/signature.h"

namespace jitquake::harness {
namespace {

std::optional<Diagnosis> slowestFault(const Target& target, const jit::Observation& run) {
    std::optional<Diagnosis> worst;
    for (const jit::SampledCompilation& compilation : run.finished) {
        if (!worst || compilation.cpu > worst->compilation->cpu) {
            if (auto slow = slowCompilation(target, compilation)) {
                worst = std::move(slow);
            }
        }
    }
    return worst;
}

std::optional<Diagnosis> inBaseline(std::optional<Diagnosis> diagnosis) {
    if (diagnosis) {
        diagnosis->isInBaseline = true;
        diagnosis->reason += ", unoptimized";
    }
    return diagnosis;
}

Diagnosis diagnose(Lab& lab, const jit::Request& request, Judgement& runs) {
    if (auto fatal = fatalCompilation(lab.target, runs.tested)) {
        return *fatal;
    }
    if (!runs.baseline) {
        runs.baseline = lab.run(Setting::Baseline, request);
    }
    if (auto fatal = inBaseline(fatalCompilation(lab.target, *runs.baseline))) {
        return *fatal;
    }
    Diagnosis compared = compareWithBaseline(lab, request, runs.tested, *runs.baseline);
    if (isFault(compared.verdict)) {
        return compared;
    }
    if (auto slow = slowestFault(lab.target, runs.tested)) {
        return *slow;
    }
    return inBaseline(slowestFault(lab.target, *runs.baseline)).value_or(compared);
}

bool passesAnyBudget(const jit::Budgets& budgets, const jit::Observation& run) {
    const auto passes = [&](const jit::Compilation& compilation) {
        return passedBudget(budgets, compilation) != jit::Budget::None;
    };
    return std::ranges::any_of(run.finished, passes) || (run.culprit && passes(*run.culprit));
}

} // namespace

Judgement judge(Lab& lab, const jit::Request& request, std::optional<jit::Observation> baseline) {
    Judgement judgement;
    judgement.tested = lab.run(Setting::Tested, request);
    judgement.baseline = std::move(baseline);
    static_cast<Diagnosis&>(judgement) = diagnose(lab, request, judgement);
    if (passesAnyBudget(request.budgets, judgement.tested)) {
        judgement.advisories.emplace_back(inlineBudgetAdvisory);
    }
    return judgement;
}

Judgement judgeOnce(Target& target, const Invocation& invocation,
                    std::span<const std::uint8_t> image, bool isImpatient) {
    Lab lab(target, invocation);
    jit::Request request = lab.request(image);
    if (isImpatient) {
        request.hasSeenEnough = std::bind_front(&Limits::isBeyondDoubt, &lab.target.limits);
    }
    Judgement judgement = judge(lab, request);
    if (isCost(judgement.verdict)) {
        if (const double slowness = calibrationOf(target.runtime).slowness;
            slowness > target.limits.slowness) {
            target.limits = forSlowness(target.limits, slowness);
            return judgeOnce(target, invocation, image, isImpatient);
        }
    }
    if (!isFault(judgement.verdict) || judgement.verdict == Verdict::WrongResult) {
        if (auto dissent = stepwiseDissent(lab, image, judgement)) {
            if (Judgement again = judgeOnce(dissent->target, invocation, image);
                isFault(again.verdict)) {
                target = std::move(dissent->target);
                return again;
            }
        }
    }
    return judgement;
}

void preferKnownSignature(Judgement& judgement, const Target& target,
                          const std::function<bool(const std::string&)>& isKnown) {
    if (isCost(judgement.verdict)) {
        const jit::Observation& run =
            judgement.isInBaseline ? *judgement.baseline : judgement.tested;
        const jit::SampledCompilation& guilty =
            run.culprit ? *run.culprit
                        : *std::ranges::find(run.finished, judgement.compilation->id,
                                             &jit::Compilation::id);
        judgement.signature = costSignature(target.runtime, guilty.samples, isKnown);
    }
}

std::function<bool(const jit::SampledCompilation&)>
recognizer(const Target& target, Duration onset, std::function<bool(const std::string&)> isKnown) {
    return [&target, onset, isKnown = std::move(isKnown)](const jit::SampledCompilation& each) {
        return each.cpu >= target.limits.scaled(onset) && target.limits.isUnusuallySlow(each) &&
               isKnown(costSignature(target.runtime, each.samples, isKnown));
    };
}

} // namespace jitquake::harness
