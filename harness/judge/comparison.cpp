#include "harness/judge/comparison.h"

#include "generator/il/image/reader.h"
#include "generator/il/verify/verifier.h"
#include "harness/judge/cause.h"
#include "harness/judge/outcome.h"
#include "harness/judge/self_observation.h"
#include "harness/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace jitquake::harness {
namespace {

using jit::Ending;
using jit::Observation;

constexpr std::string_view invalidProgram = "System.InvalidProgramException";
/// How often a user's program must do the same before a difference is put down to the JIT.
constexpr int repeats = 5;

Diagnosis inconclusive(std::string reason) {
    return {.verdict = Verdict::Inconclusive, .reason = std::move(reason)};
}

std::optional<jit::Compilation> lastRejected(const Observation& run) {
    const auto found = std::find_if(run.finished.rbegin(), run.finished.rend(),
                                    [](const auto& each) { return each.threw; });
    return found == run.finished.rend() ? std::nullopt : std::optional<jit::Compilation>(*found);
}

class Comparison {
  public:
    Comparison(Lab& lab, const jit::Request& request, const Observation& tested,
               const Observation& baseline)
        : lab_(lab), request_(request), tested_(tested), baseline_(baseline) {}

    Diagnosis diagnose() {
        if (tested_.ending == Ending::Stopped || baseline_.ending == Ending::Stopped) {
            return inconclusive("the run was stopped");
        }
        if (!hasFinished(baseline_)) {
            return inconclusive("unoptimized, the program " + describeEnding(baseline_));
        }
        if (tested_.ending == Ending::Overflow) {
            return diagnoseOverflow();
        }
        if (behaveAlike(tested_, baseline_)) {
            return diagnoseAgreement();
        }
        if (onlyBaselineRejects()) {
            return inconclusive("unoptimized, a method of the program cannot be compiled");
        }
        if (tested_.ending == Ending::Timeout || tested_.ending == Ending::Asleep) {
            if (baseline_.cpu - baseline_.compileCpu() > request_.runLimit / 4) {
                return inconclusive("unoptimized too, the program needs much of the time-out");
            }
        }
        if (!repeatsItself()) {
            return inconclusive("the program differs from itself from run to run");
        }
        return diagnoseDifference();
    }

  private:
    Diagnosis diagnoseAgreement() const {
        // A generated program catches whatever its methods throw, and prints the type.
        const bool isRejected =
            tested_.detail == invalidProgram ||
            (lab_.invocation.looksGenerated() && tested_.output.contains(invalidProgram));
        if (const auto rejected = lastRejected(tested_);
            isRejected && rejected && rejected->inProgram && isValid()) {
            return {Verdict::InvalidProgram, "invalid-program:always",
                    "the JIT rejects IL that the verifier accepts", rejected};
        }
        if (tested_.ending == Ending::Exited) {
            return {};
        }
        return inconclusive("unoptimized too, the program " + describeEnding(baseline_));
    }

    /// Optimizing may remove the code or the local that the JIT refuses.
    [[nodiscard]] bool onlyBaselineRejects() const {
        return std::ranges::any_of(baseline_.finished, [&](const jit::Compilation& refused) {
            return refused.threw && refused.inProgram &&
                   std::ranges::none_of(tested_.finished, [&](const jit::Compilation& each) {
                       return each.threw && each.token == refused.token;
                   });
        });
    }

    [[nodiscard]] bool isValid() const {
        try {
            il::Module module = il::readImage(request_.image);
            return std::ranges::all_of(il::verify(module), &il::Violation::isUndefinedBehaviour);
        } catch (const il::FormatError&) {
            return false;
        }
    }

    Diagnosis diagnoseOverflow() {
        const bool isMeasured = tested_.overflowedMainStack && baseline_.stackBytes != 0;
        if (isMeasured ? baseline_.stackBytes > lab_.target.limits.stack / 4
                       : !hasFinished(lab_.run(Setting::BaselineOnQuarterStack, request_))) {
            return inconclusive("the program overflows the stack, and needs over a quarter of it "
                                "unoptimized; try a larger --stack");
        }
        // Past the overflow the program may have another fault, which is not this one's cause.
        jit::Request probing = request_;
        probing.compileLimit =
            std::min(request_.compileLimit, lab_.target.limits.slow + 4 * tested_.compileCpu());
        const auto isCuredBy = [&](Setting setting) {
            return lab_.run(setting, probing).ending != Ending::Overflow;
        };
        const char* cause = isCuredBy(Setting::NoInlining)          ? "inlining"
                            : isCuredBy(Setting::NoStackAllocation) ? "stack-allocation"
                                                                    : "optimization";
        Diagnosis diagnosis{
            Verdict::StackOverflow,
            fmt::format("stack:{}:{}", cause, isFilledByRecursion() ? "recursion" : "frame"),
            fmt::format("the largest frame is {}, and {} unoptimized",
                        sizeText(tested_.largest(&jit::Compilation::frameBytes)),
                        sizeText(baseline_.largest(&jit::Compilation::frameBytes)))};
        if (!tested_.finished.empty()) {
            diagnosis.compilation =
                *std::ranges::max_element(tested_.finished, {}, &jit::Compilation::frameBytes);
        }
        return diagnosis;
    }

    [[nodiscard]] bool isFilledByRecursion() const {
        return tested_.overflowedMainStack ? tested_.overflowedByRecursion
                                           : tested_.errors.contains("Repeat");
    }

    bool repeatsItself() {
        if (lab_.invocation.isGenerated || lab_.invocation.reusesWorkers) {
            return true; // The final repro is run again in any case.
        }
        // A program that warms itself up races with the background compiler, and may lose.
        int misses = lab_.target.isTiering() && hasFinished(tested_) ? repeats / 2 : 0;
        for (int left = hasFinished(tested_) ? repeats : 1; left > 0; --left) {
            jit::Request again = request_;
            // A printed time can be steady from run to run, but not through pauses.
            again.isSlowedDown = left == repeats;
            if (!behaveAlike(baseline_, lab_.run(Setting::Baseline, again))) {
                return false;
            }
            // Wrong code may well print garbage that varies, but it is never right.
            if (behaveAlike(baseline_, lab_.run(Setting::Tested, request_)) && misses-- == 0) {
                return false;
            }
        }
        return true;
    }

    /// A call through which the program may see how it was compiled.
    [[nodiscard]] std::string excuse() {
        if (lab_.invocation.isGenerated || tested_.ending == Ending::Signal) {
            return "";
        }
        const il::Module module = il::readImage(request_.image);
        std::string observer = observerOf(module, Observable::StackFrames);
        // An object that only an inline keeps alive is the inliner's fault.
        if (const std::string watcher = observerOf(module, Observable::ObjectLifetimes);
            observer.empty() && !watcher.empty() &&
            !behaveAlike(baseline_, lab_.run(Setting::NoInlining, request_))) {
            observer = watcher;
        }
        if (observer.empty() &&
            (tested_.ending == Ending::Timeout || tested_.ending == Ending::Asleep)) {
            observer = observerOf(module, Observable::Threads);
        }
        return observer;
    }

    [[nodiscard]] std::string describeDifference() const {
        const std::optional<Witness>& witness = lab_.target.witness;
        const std::string elsewhere =
            !witness           ? "; unoptimized,"
            : witness->release ? " even unoptimized; on " + witness->name() + ","
                               : " even unoptimized; with each value stored as it is computed,";
        const auto [wrong, right] = firstDifferentLines(tested_.output, baseline_.output);
        if (tested_.ending == baseline_.ending && wrong != right) {
            return fmt::format("the program prints \"{:.100}\"{} \"{:.100}\"", wrong, elsewhere,
                               right);
        }
        return fmt::format("the program {}{} it {}", describeEnding(tested_), elsewhere,
                           describeEnding(baseline_));
    }

    Diagnosis diagnoseDifference() {
        if (std::string observer = excuse(); !observer.empty()) {
            return inconclusive(fmt::format(
                "the program differs when optimized, but it calls {}, so it may rightly do so",
                observer));
        }
        const std::string kind = kindOfDifference(tested_, baseline_);
        const Verdict verdict = kind == "time"                   ? Verdict::RunHang
                                : !hasFinished(tested_)          ? Verdict::RunCrash
                                : kind == "extra-InvalidProgram" ? Verdict::InvalidProgram
                                                                 : Verdict::WrongResult;
        return {verdict,
                provisionalKey(verdict, kind, causeOfDifference(lab_, request_, baseline_)),
                describeDifference(),
                verdict == Verdict::InvalidProgram ? lastRejected(tested_) : std::nullopt};
    }

    Lab& lab_;
    const jit::Request& request_;
    const Observation& tested_;
    const Observation& baseline_;
};

} // namespace

Diagnosis compareWithBaseline(Lab& lab, const jit::Request& request, const Observation& tested,
                              const Observation& baseline) {
    Diagnosis diagnosis = Comparison(lab, request, tested, baseline).diagnose();
    // A run that was stopped looks like one that nothing cures.
    return isFault(diagnosis.verdict) && lab.deadline.hasPassed()
               ? inconclusive("the run was stopped")
               : diagnosis;
}

} // namespace jitquake::harness
