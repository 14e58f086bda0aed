#include "harness/explain/trial.h"

#include "harness/judge/outcome.h"
#include "harness/judge/phase_blame.h"
#include "jit/errors.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;
using jit::Ending;
using jit::Observation;

constexpr int quickerByFactor = 4;

bool isSlow(const Limits& limits, const jit::Compilation& compilation, Duration cutOff) {
    return compilation.cpu >= cutOff && limits.isUnusuallySlow(compilation);
}

bool hasSlowCompilation(const Limits& limits, const Observation& run, Duration cutOff) {
    return std::ranges::any_of(run.finished,
                               [&](const auto& each) { return isSlow(limits, each, cutOff); });
}

} // namespace

Trial::Trial(const Inquiry& asked)
    : inquiry(asked), limits_(asked.target.limits),
      faultySetting_(asked.diagnosis.isInBaseline ? Setting::Baseline : Setting::Tested),
      healthySetting_(asked.diagnosis.isInBaseline ? Setting::Tested : Setting::Baseline),
      lab_(asked.target, asked.invocation) {
    lab_.deadline = asked.deadline;
    if (Observation healthy = lab_.run(healthySetting_, requestIn(lab_, limits_.slow));
        hasFinished(healthy)) {
        reference_ = std::move(healthy);
    }
}

jit::Request Trial::requestIn(const Lab& lab, Duration cutOff) const {
    jit::Request request = lab.request(inquiry.image);
    request.compileOnly = inquiry.compileOnly;
    request.naming = jit::Naming::OutsideFramework;
    if (reference_) {
        request.runLimit = std::min(request.runLimit, 500ms + 8 * reference_->elapsed);
    }
    // A compilation may well be slow on its way to a crash or an overflow.
    if (const Verdict verdict = inquiry.diagnosis.verdict;
        isCost(verdict) || !isInCompilation(verdict)) {
        request.hasSeenEnough = [this, cutOff](const jit::SampledCompilation& compilation) {
            return isSlow(limits_, compilation, cutOff);
        };
    }
    return request;
}

jit::Request Trial::request() const { return requestIn(lab_, limits_.slow / quickerByFactor); }

bool Trial::hasTheFault(const Observation& run, Duration cutOff) const {
    switch (inquiry.diagnosis.verdict) {
    case Verdict::JitCrash:
        return run.culprit && run.ending == Ending::Signal;
    case Verdict::JitStackOverflow:
        return run.culprit && run.ending == Ending::Overflow;
    case Verdict::StackOverflow:
        return run.ending == Ending::Overflow;
    default:
        break;
    }
    if (isCost(inquiry.diagnosis.verdict)) {
        return hasSlowCompilation(limits_, run, cutOff) ||
               (run.culprit && run.ending != Ending::Signal && run.ending != Ending::Overflow);
    }
    return !run.culprit && run.ending != Ending::Stopped && reference_ &&
           !behaveAlike(run, *reference_);
}

bool Trial::isHealthy(const Observation& run, Duration cutOff) const {
    if (!isInCompilation(inquiry.diagnosis.verdict)) {
        return reference_ && behaveAlike(run, *reference_);
    }
    // Such a program need not print the same each time, as nothing it prints was judged.
    return run.ending == (reference_ ? reference_->ending : Ending::Exited) &&
           (!reference_ || run.detail == reference_->detail) &&
           !hasSlowCompilation(limits_, run, cutOff);
}

Observation Trial::inspect(Setting setting, jit::Detail detail, const jit::Request& request) {
    jit::Environment settings = jit::inspectionSettings(detail);
    settings.merge(inquiry.target.testedSettings());
    return lab_.run(setting, request, settings);
}

Observation Trial::observe(jit::Detail detail) {
    return inspect(faultySetting_, detail, requestIn(lab_, limits_.slow));
}

Observation Trial::observeHealthy(jit::Detail detail) {
    return inspect(healthySetting_, detail, requestIn(lab_, limits_.slow));
}

Observation Trial::run(const jit::Request& changed) {
    return inspect(faultySetting_, jit::Detail::Candidates, changed);
}

bool Trial::showsWith(const jit::Vetoes& vetoes) {
    jit::Request vetoing = request();
    vetoing.vetoes = vetoes;
    return hasTheFault(run(vetoing), limits_.slow / quickerByFactor);
}

bool Trial::isCuredBy(const jit::Request& changed) {
    return isHealthy(run(changed), limits_.slow / quickerByFactor);
}

bool Trial::isCuredIn(std::span<const std::uint8_t> image) {
    if (!editing_) {
        Invocation staged = inquiry.invocation;
        staged.file.clear();
        editing_.emplace(inquiry.target, staged).deadline = inquiry.deadline;
    }
    jit::Request edited = request();
    edited.image = image;
    return isHealthy(editing_->run(faultySetting_, edited), limits_.slow / quickerByFactor);
}

std::string Trial::guiltyPhase() {
    return reference_ ? blamePhase(lab_, request(), *reference_) : "";
}

std::optional<bool> Trial::showsOn(const Target& target) const try {
    Lab lab(target, inquiry.invocation);
    lab.deadline = inquiry.deadline;
    const bool isSameRuntime = target.runtime.framework == inquiry.target.runtime.framework;
    const Duration cutOff = limits_.slow / (isSameRuntime ? quickerByFactor : 1);
    const jit::Request request = requestIn(lab, cutOff);
    const Observation run = lab.run(faultySetting_, request);
    if (isHealthy(run, cutOff)) {
        return false;
    }
    // Another release may lack what the program needs, and then it differs unoptimized too.
    const bool isAffected =
        hasTheFault(run, cutOff) && (isSameRuntime || isInCompilation(inquiry.diagnosis.verdict) ||
                                     isHealthy(lab.run(healthySetting_, request), cutOff));
    return isAffected ? std::optional(true) : std::nullopt;
} catch (const jit::StartError&) {
    return std::nullopt;
}

} // namespace jitquake::harness
