#include "harness/minimize/minimizer.h"

#include "harness/finding/traits.h"
#include "harness/minimize/shrinking.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

bool mayLoosen(const Shrinking& shrinking) {
    return shrinking.job.invocation.isGenerated && isWrongCode(shrinking.fault.verdict) &&
           !shrinking.job.searchEnd.hasPassed();
}

/// A key also holds what a bug needed in one program only, such as an inline that brings it a
/// constant. Once little else is left, a campaign lets that go too, and takes the key anew.
std::optional<Finding> confirmLoosened(Shrinking& shrinking, Demand demand) {
    Shrinking loose = shrinking;
    demand.keepsKey = false;
    const bool isMinimal = loose.reduceAt(demand, shrinking.job.searchEnd);
    if (loose.history.size() != shrinking.history.size()) {
        const Judgement judgement = loose.judgeLatest();
        if (judgement.verdict != shrinking.fault.verdict) {
            return std::nullopt;
        }
        loose.fault.signature = judgement.signature;
        loose.simplifyTarget();
        if (std::optional<Finding> finding = loose.confirmLatest(isMinimal)) {
            shrinking = std::move(loose);
            return finding;
        }
    }
    return std::nullopt;
}

std::optional<Finding> minimizeOther(Shrinking& shrinking) {
    Demand demand{.stack = shrinking.limits().stack};
    if (isOverflow(shrinking.fault.verdict)) {
        demand.stack = shrinking.limits().stack * 3 / 2;
        if (!shrinking.rewindTo(demand) && !growStackMargin(shrinking, demand)) {
            demand.stack = shrinking.limits().stack;
            shrinking.hasStackMargin = false;
        }
    }
    // To keep the key of a crash, each step would have to end several workers.
    const bool isLooseAtOnce =
        mayLoosen(shrinking) && shrinking.fault.verdict != Verdict::WrongResult;
    const bool isMinimal =
        !isLooseAtOnce &&
        shrinking.reduceAt(demand, shrinking.fault.verdict == Verdict::JitStackOverflow
                                       ? shrinking.dearRoundEnd()
                                       : shrinking.job.searchEnd);
    std::optional<Finding> finding =
        mayLoosen(shrinking) ? confirmLoosened(shrinking, demand) : std::nullopt;
    finding = finding ? finding : shrinking.confirmLatest(isMinimal);
    // Code that reads garbage, for one, may go wrong in a worker only. That takes the slow way.
    if (!finding &&
        shrinking.rewind([&] { return (finding = shrinking.confirmLatest(false)).has_value(); })) {
        if (auto smaller = shrinking.confirmLatest(
                shrinking.reduceAt(demand, shrinking.job.searchEnd, true))) {
            return smaller;
        }
    }
    return finding;
}

std::optional<Finding> minimize(Shrinking& shrinking) {
    if (shrinking.fault.verdict == Verdict::JitStackOverflow) {
        if (std::optional<Finding> finding = minimizeOnSmallStack(shrinking)) {
            return finding;
        }
    }
    if (shrinking.isGone) {
        return std::nullopt;
    }
    return isCost(shrinking.fault.verdict) ? minimizeCost(shrinking) : minimizeOther(shrinking);
}

} // namespace

Duration timeToConfirm(const Limits& limits, Verdict verdict) {
    return isCost(verdict) || verdict == Verdict::RunHang
               ? std::max(limits.timeout, 2 * limits.costWithMargin()) + 5 * limits.slow
               : 2s;
}

std::optional<Finding> minimizeFault(const Minimization& job, const il::Module& program,
                                     const Diagnosis& diagnosis) {
    Shrinking shrinking(job, program, diagnosis);
    std::optional<Finding> finding = minimize(shrinking);
    if (finding && isWrongCode(finding->verdict)) {
        finding->signature = refinedSignature(finding->signature, shrinking.essence());
        finding->phase = shrinking.testFor({.stack = shrinking.limits().stack}, job.end)
                             .guiltyPhase(shrinking.history.back());
    }
    return finding;
}

std::optional<Finding> confirmFault(const Minimization& job, const il::Module& program,
                                    const Diagnosis& diagnosis) {
    return Shrinking(job, program, diagnosis).confirmLatest(false);
}

} // namespace jitquake::harness
