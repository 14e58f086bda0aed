#include "harness/minimize/minimizer.h"

#include "generator/generate.h"
#include "generator/il/image/writer.h"
#include "harness/finding/confirm.h"
#include "harness/minimize/focus.h"
#include "harness/minimize/pass.h"
#include "harness/minimize/reduce.h"
#include "harness/minimize/regrow.h"

#include <spdlog/spdlog.h>

#include <memory>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// Long enough for a dozen stack samples, and short enough to pay for at each step.
constexpr Duration firstCostDemand = 50ms;

class Minimizer {
  public:
    Minimizer(const Minimization& job, const il::Module& program, const Diagnosis& diagnosis)
        : job_(job), limits_(job.target.limits), diagnosis_(diagnosis), validator_(program),
          history_{program} {
        Lab lab(job.target, job.invocation);
        lab.deadline = job.end;
        fault_ = describeFault(lab, diagnosis, il::writeImage(program));
    }

    std::optional<Finding> minimize() {
        std::optional<Finding> finding = isCost(fault_.verdict) ? minimizeCost() : minimizeOther();
        return finding ? finding : confirmOriginal();
    }

    std::optional<Finding> confirmOriginal() { return confirm(history_.front(), false); }

  private:
    [[nodiscard]] FaultTest testFor(Demand demand, Deadline deadline) const {
        return {job_.target, job_.invocation, fault_, demand, deadline};
    }

    std::optional<Finding> confirm(const il::Module& module, bool isMinimal) {
        std::optional<Finding> finding = confirmUnderPlainDotnet(
            job_.target, job_.invocation, job_.dependencies, module, fault_, job_.end);
        if (finding) {
            finding->isMinimal = isMinimal;
            finding->hasMargin &= hasStackMargin_;
            finding->reason = diagnosis_.reason;
            finding->originalInstructions = history_.front().instructionCount();
        }
        return finding;
    }

    /// Reduces the last of the history. Returns false if time ran out.
    bool reduceAt(Demand demand) {
        const TestFactory makeTest = [&]() -> Test {
            return
                [test = std::shared_ptr<FaultTest>(new FaultTest(testFor(demand, job_.searchEnd)))](
                    const Candidate& candidate) { return test->shows(candidate.image); };
        };
        Gate gate(history_.back(), validator_, makeTest, job_.lanes, job_.searchEnd);
        gate.onCommit = [&](const Candidate& candidate) {
            // Only a few are kept, since a user's module may be large.
            if (candidate.module.instructionCount() * 4 < history_.back().instructionCount() * 3) {
                history_.push_back(candidate.module);
            }
            if (job_.onProgress) {
                job_.onProgress(candidate);
            }
        };
        if (history_.size() == 1 && !job_.invocation.isGenerated) {
            tryFocus(gate);
        }
        const bool isMinimal = reduce(gate);
        history_.push_back(gate.current());
        return isMinimal;
    }

    void tryFocus(Gate& gate) {
        const auto& guilty = diagnosis_.compilation;
        if (!isInCompilation(fault_.verdict) || !guilty || !guilty->inProgram) {
            return;
        }
        const auto method = methodInRow(gate.current(), guilty->token & 0xFFFFFF);
        const int exitCode = fault_.health ? fault_.health->exitCode : generator::healthyExitCode;
        for (const il::Module& focused :
             method ? focusOn(gate.current(), *method, exitCode) : std::vector<il::Module>()) {
            if (tryEdit(gate, [&](Draft& draft) { draft.module = focused; })) {
                return;
            }
        }
    }

    /// Goes back to the last program that meets `demand`. False if not even the first does.
    bool rewindTo(Demand demand) {
        FaultTest test = testFor(demand, job_.searchEnd);
        while (!test.shows(il::writeImage(history_.back()))) {
            if (history_.size() == 1 || job_.searchEnd.hasPassed()) {
                return false;
            }
            history_.pop_back();
        }
        return true;
    }

    // What is reduced at a low cost cannot always be grown back; then a higher cost is tried.
    std::optional<Finding> minimizeCost() {
        const Duration goal = costWithMargin(limits_);
        const auto first = std::chrono::duration_cast<Duration>(firstCostDemand * limits_.slowness);
        std::optional<Finding> withoutMargin;
        for (Duration cost = std::min(first, goal); !job_.searchEnd.hasPassed();
             cost = std::min(cost * 8, goal)) {
            const Demand demand{cost, limits_.stack};
            if (rewindTo(demand)) {
                const bool isMinimal = reduceAt(demand);
                FaultTest test = testFor(demand, job_.end);
                const auto grown = regrowCost(history_.back(), test, validator_, limits_, cost);
                spdlog::debug("at {} s: {} instructions, grown to {}", jit::seconds(cost),
                              history_.back().instructionCount(),
                              grown ? grown->instructionCount() : 0);
                std::optional<Finding> finding = grown ? confirm(*grown, isMinimal) : std::nullopt;
                if (finding && finding->hasMargin) {
                    return finding;
                }
                withoutMargin = finding ? finding : withoutMargin;
            }
            if (cost == goal) {
                break;
            }
        }
        return withoutMargin;
    }

    std::optional<Finding> minimizeOther() {
        Demand demand{.stack = limits_.stack};
        if (fault_.verdict == Verdict::StackOverflow ||
            fault_.verdict == Verdict::JitStackOverflow) {
            demand.stack = limits_.stack * 3 / 2;
            if (!rewindTo(demand) && !growStackMargin(demand)) {
                demand.stack = limits_.stack;
                hasStackMargin_ = false;
            }
        }
        for (bool isMinimal = reduceAt(demand); history_.size() > 1 && !job_.end.hasPassed();
             isMinimal = false) {
            if (auto finding = confirm(history_.back(), isMinimal)) {
                return finding;
            }
            history_.pop_back();
        }
        return std::nullopt;
    }

    /// What must grow is easiest to find once little else is left.
    bool growStackMargin(Demand demand) {
        reduceAt({.stack = limits_.stack});
        FaultTest test = testFor(demand, job_.searchEnd);
        auto grown = growUntilShown(history_.back(), test, validator_);
        if (grown) {
            history_.push_back(std::move(*grown));
        }
        return grown.has_value();
    }

    const Minimization& job_;
    const Limits& limits_;
    const Diagnosis& diagnosis_;
    Validator validator_;
    Fault fault_;
    std::vector<il::Module> history_; ///< The original, then ever smaller programs.
    bool hasStackMargin_ = true;
};

} // namespace

Duration timeToConfirm(const Limits& limits, Verdict verdict) {
    return isCost(verdict) || verdict == Verdict::RunHang
               ? std::max(limits.timeout, 2 * costWithMargin(limits)) + 5 * limits.slow
               : 2s;
}

std::optional<Finding> minimizeFault(const Minimization& job, const il::Module& program,
                                     const Diagnosis& diagnosis) {
    return Minimizer(job, program, diagnosis).minimize();
}

std::optional<Finding> confirmFault(const Minimization& job, const il::Module& program,
                                    const Diagnosis& diagnosis) {
    return Minimizer(job, program, diagnosis).confirmOriginal();
}

} // namespace jitquake::harness
