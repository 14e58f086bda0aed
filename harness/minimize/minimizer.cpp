#include "harness/minimize/minimizer.h"

#include "generator/generate.h"
#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "harness/finding/confirm.h"
#include "harness/finding/traits.h"
#include "harness/judge/judge.h"
#include "harness/minimize/focus.h"
#include "harness/minimize/plainest_target.h"
#include "harness/minimize/reduce.h"
#include "harness/minimize/regrow.h"

#include <spdlog/spdlog.h>

#include <memory>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// Long enough for a hundred stack samples, and short enough to pay for at each step.
constexpr Duration firstCostDemand = 50ms;

/// Each step at a higher cost is dear, so those rounds get this many time-outs in all.
constexpr int timeoutsPerDearRound = 2;

/// Growing back tries many pumps, and each step may wait for a time-out.
constexpr int timeoutsPerGrowth = 4;
constexpr Duration leastGrowthTime = 30s;

/// An overflow of the JIT is reduced on this stack, where a far smaller program shows it.
constexpr std::uint64_t smallStack = 256 << 10;

/// Whether the entry point has one way out, by which it returns the healthy exit code.
bool endsHealthily(const il::Module& module) {
    if (!module.entryPoint || !module.methods[*module.entryPoint].body) {
        return false;
    }
    const std::vector<il::Instruction>& code = module.methods[*module.entryPoint].body->code;
    return code.size() >= 2 && std::ranges::count(code, il::Op::Ret, &il::Instruction::op) == 1 &&
           code.back().op == il::Op::Ret && code.end()[-2].op == il::Op::LdcI4 &&
           code.end()[-2].operand == generator::healthyExitCode;
}

class Minimizer {
  public:
    Minimizer(Minimization job, const il::Module& program, const Diagnosis& diagnosis)
        : job_(std::move(job)), limits_(job_.target.limits), diagnosis_(diagnosis),
          originalInstructions_(program.instructionCount()), history_{il::writeImage(program)} {
        Lab lab(job_.target, job_.invocation, workers_);
        lab.deadline = job_.end;
        // What a campaign saw in a used worker, or an earlier version stored, may have another key.
        const bool isCrash = diagnosis.verdict == Verdict::JitCrash;
        if ((isWrongCode(diagnosis.verdict) || isCrash) && job_.invocation.isGenerated) {
            const Judgement again = judge(lab, lab.request(history_.front()));
            isGone_ = isCrash ? again.verdict != Verdict::JitCrash : !isWrongCode(again.verdict);
            diagnosis_ = isGone_ ? diagnosis : again;
        }
        fault_ = describeFault(lab, diagnosis_, history_.front());
        simplifyTarget();
    }

    std::optional<Finding> minimize() {
        if (fault_.verdict == Verdict::JitStackOverflow) {
            if (std::optional<Finding> finding = minimizeOnSmallStack()) {
                return finding;
            }
        }
        return isGone_ ? std::nullopt : isCost(fault_.verdict) ? minimizeCost() : minimizeOther();
    }

    [[nodiscard]] std::optional<Finding> confirmLatest(bool isMinimal) const {
        return confirm(latest(), isMinimal);
    }

  private:
    void simplifyTarget() {
        const auto cost = limits_.scaled(firstCostDemand);
        job_.target = plainestTarget(job_.target, [&](const Target& each) {
            return FaultTest(each, job_.invocation, fault_, {cost, limits_.stack}, job_.end,
                             workers_)
                .shows(history_.back());
        });
    }

    [[nodiscard]] il::Module latest() const { return il::readImage(history_.back()); }

    [[nodiscard]] FaultTest testFor(Demand demand, Deadline deadline) const {
        return {job_.target, job_.invocation, fault_, demand, deadline, workers_};
    }

    [[nodiscard]] std::optional<Finding> confirm(const il::Module& module, bool isMinimal) const {
        std::optional<Finding> finding =
            confirmUnderPlainDotnet(job_.target, job_.invocation, module, fault_, job_.end);
        if (finding) {
            finding->isMinimal = isMinimal;
            finding->hasMargin &= hasStackMargin_;
            finding->reason = diagnosis_.reason;
            finding->originalInstructions = originalInstructions_;
        }
        return finding;
    }

    [[nodiscard]] std::optional<Finding> confirmGrown(const Regrown& grown, bool isMinimal) const {
        std::optional<Finding> finding = confirm(grown.module, isMinimal);
        // Only a minimal program that does not finish is evidence of an endless loop.
        if (finding && grown.growth &&
            (grown.growth->kind != Growth::Kind::Endless ||
             (isMinimal && finding->verdict != Verdict::JitSlow))) {
            finding->growth = grown.growth;
        }
        return finding;
    }

    /// Reduces the last of the history. Returns false if time ran out.
    bool reduceAt(Demand demand, Deadline deadline, bool confirmsEachStep = false) {
        // Where the fault leaves no healthy run to compare with, the code itself must tell.
        const bool keepsEnding = !fault_.health && endsHealthily(latest());
        const TestFactory makeTest = [&]() -> Test {
            auto test = std::make_shared<FaultTest>(job_.target, job_.invocation, fault_, demand,
                                                    deadline, workers_);
            return [=, this](const Candidate& candidate) {
                return (!keepsEnding || endsHealthily(candidate.module)) &&
                       test->shows(candidate.image, &candidate.module) &&
                       (!confirmsEachStep || confirm(candidate.module, false));
            };
        };
        const bool isOriginal = history_.size() == 1;
        Gate gate(latest(), makeTest, job_.lanes, deadline);
        gate.onCommit = [&](const Candidate& candidate) {
            remember(candidate.image);
            if (job_.onProgress) {
                job_.onProgress(candidate);
            }
        };
        if (isOriginal && (!job_.invocation.isGenerated || !fault_.health) &&
            !job_.target.isTiering()) {
            tryFocus(gate);
        }
        return reduce(gate,
                      !confirmsEachStep && job_.invocation.reusesWorkers &&
                          (isWrongCode(fault_.verdict) || fault_.verdict == Verdict::JitCrash));
    }

    /// Of large programs, only every so many are kept.
    void remember(const il::Bytes& image) {
        constexpr std::size_t largeBytes = 64 << 10;
        if (history_.size() > 2 && image.size() > largeBytes &&
            image.size() * 4 > history_.end()[-2].size() * 3) {
            history_.pop_back();
        }
        history_.push_back(image);
    }

    void tryFocus(Gate& gate) {
        const auto& guilty = diagnosis_.compilation;
        if (!isInCompilation(fault_.verdict) || !guilty || !guilty->inProgram) {
            return;
        }
        const auto method = methodWithToken(gate.current(), guilty->token);
        const int exitCode = fault_.health ? fault_.health->exitCode : generator::healthyExitCode;
        for (const il::Module& focused :
             method ? focusOn(gate.current(), *method, exitCode) : std::vector<il::Module>()) {
            if (tryEdit(gate, [&](Draft& draft) { draft.module = focused; })) {
                return;
            }
        }
    }

    /// Goes back to a late program that `accepts`, in growing steps. False if not even the first
    /// is.
    template <class Accepts> bool rewind(Accepts accepts) {
        for (std::size_t step = 1; !accepts(); step += 1 + step / 4) {
            if (history_.size() == 1 || job_.end.hasPassed()) {
                return false;
            }
            history_.resize(history_.size() - std::min(step, history_.size() - 1));
        }
        return true;
    }

    bool rewindTo(Demand demand) {
        FaultTest test = testFor(demand, job_.end);
        return rewind([&] { return test.shows(history_.back()); });
    }

    // What is reduced at a low cost cannot always be grown back; then a higher cost is tried.
    std::optional<Finding> minimizeCost() {
        const Duration goal = limits_.costWithMargin();
        const auto first = limits_.scaled(firstCostDemand);
        std::optional<Finding> withoutMargin;
        Deadline deadline = job_.searchEnd;
        for (Duration cost = first; cost < goal && !job_.searchEnd.hasPassed(); cost *= 8) {
            const Demand demand{cost, limits_.stack};
            if (!rewindTo(demand)) {
                continue;
            }
            const bool isMinimal = reduceAt(demand, deadline);
            FaultTest test = testFor(demand, growthEnd());
            const auto grown = regrowCost(latest(), test, cost);
            spdlog::debug("at {} s: {} instructions, grown to {}", jit::seconds(cost),
                          latest().instructionCount(),
                          grown ? grown->module.instructionCount() : 0);
            const auto rival = grown ? smallerRival(grown->module, test) : std::nullopt;
            std::optional<Finding> finding =
                grown ? confirmGrown({rival.value_or(grown->module), grown->growth},
                                     isMinimal && !rival)
                      : std::nullopt;
            if (finding && finding->hasMargin) {
                return finding;
            }
            withoutMargin = finding ? finding : withoutMargin;
            deadline = dearRoundEnd();
        }
        const Demand full{goal, limits_.stack};
        if (rewindTo(full)) {
            const bool isMinimal = reduceAt(full, goal <= first ? job_.searchEnd : dearRoundEnd());
            if (auto finding = confirmLatest(isMinimal)) {
                return finding;
            }
        }
        history_.resize(1);
        return withoutMargin ? withoutMargin : confirmLatest(false);
    }

    /// Growing can overshoot what the program was on its way down, when it still had its full cost.
    std::optional<il::Module> smallerRival(const il::Module& grown, FaultTest& test) const {
        const auto first = std::ranges::partition_point(history_, [&](const il::Bytes& image) {
            return il::readImage(image).instructionCount() >= grown.instructionCount();
        });
        const Duration goal = limits_.costWithMargin();
        return first != history_.end() && test.cost(*first, goal) >= goal
                   ? std::optional(il::readImage(*first))
                   : std::nullopt;
    }

    [[nodiscard]] Deadline dearRoundEnd() const {
        return job_.searchEnd.orEarlier(Deadline::after(timeoutsPerDearRound * limits_.timeout));
    }

    [[nodiscard]] Deadline growthEnd() const {
        return job_.end.orEarlier(
            Deadline::after(std::max(timeoutsPerGrowth * limits_.timeout, leastGrowthTime)));
    }

    std::optional<Finding> minimizeOnSmallStack() {
        // On too small a stack an earlier phase may overflow first.
        Demand demand{.stack = smallStack};
        while (demand.stack < limits_.stack && !rewindTo(demand)) {
            demand.stack *= 2;
        }
        const bool isMinimal = demand.stack <= limits_.stack && reduceAt(demand, job_.searchEnd);
        const Deadline end = growthEnd();
        FaultTest test = testFor({.stack = limits_.stack * 3 / 2}, end);
        auto grown = regrowOverflow(latest(), test);
        if (!grown || !grown->growth) {
            FaultTest roomy = testFor({.stack = limits_.stack * 8}, end);
            const auto measured = regrowOverflow(latest(), test, roomy);
            grown = measured ? measured : grown;
        }
        return grown ? confirmGrown(*grown, isMinimal) : std::nullopt;
    }

    std::optional<Finding> minimizeOther() {
        Demand demand{.stack = limits_.stack};
        if (isOverflow(fault_.verdict)) {
            demand.stack = limits_.stack * 3 / 2;
            if (!rewindTo(demand) && !growStackMargin(demand)) {
                demand.stack = limits_.stack;
                hasStackMargin_ = false;
            }
        }
        // To keep the key of a crash, each step would have to end several workers.
        const bool isLooseAtOnce = mayLoosen() && fault_.verdict != Verdict::WrongResult;
        const bool isMinimal =
            !isLooseAtOnce &&
            reduceAt(demand,
                     fault_.verdict == Verdict::JitStackOverflow ? dearRoundEnd() : job_.searchEnd);
        std::optional<Finding> finding = mayLoosen() ? confirmLoosened(demand) : std::nullopt;
        finding = finding ? finding : confirmLatest(isMinimal);
        // Code that reads garbage, for one, may go wrong in a worker only. That takes the slow way.
        if (!finding && rewind([&] { return (finding = confirmLatest(false)).has_value(); })) {
            if (auto smaller = confirmLatest(reduceAt(demand, job_.searchEnd, true))) {
                return smaller;
            }
        }
        return finding;
    }

    [[nodiscard]] bool mayLoosen() const {
        return job_.invocation.isGenerated && isWrongCode(fault_.verdict) &&
               !job_.searchEnd.hasPassed();
    }

    /// A key also holds what a bug needed in one program only, such as an inline that brings it a
    /// constant. Once little else is left, a campaign lets that go too, and takes the key anew.
    std::optional<Finding> confirmLoosened(Demand demand) {
        Minimizer loose = *this;
        demand.keepsKey = false;
        const bool isMinimal = loose.reduceAt(demand, job_.searchEnd);
        if (loose.history_.size() != history_.size()) {
            Lab lab(job_.target, job_.invocation, workers_);
            lab.deadline = job_.end;
            const Judgement judgement = judge(lab, lab.request(loose.history_.back()));
            if (judgement.verdict != fault_.verdict) {
                return std::nullopt;
            }
            loose.fault_.signature = judgement.signature;
            loose.simplifyTarget();
            return loose.confirmLatest(isMinimal);
        }
        return std::nullopt;
    }

    /// What must grow is easiest to find once little else is left.
    bool growStackMargin(Demand demand) {
        reduceAt({.stack = limits_.stack}, job_.searchEnd);
        FaultTest test = testFor(demand, job_.searchEnd);
        const auto grown = regrowOverflow(latest(), test);
        if (grown) {
            history_.push_back(il::writeImage(grown->module));
        }
        return grown.has_value();
    }

    Minimization job_;
    const Limits& limits_;
    Diagnosis diagnosis_;
    std::size_t originalInstructions_;
    Fault fault_;
    std::vector<il::Bytes> history_; ///< The original, then ever smaller programs.
    bool hasStackMargin_ = true;
    bool isGone_ = false;
    /// Starting a worker costs as much as a dozen tests, so the steps of one thread share theirs.
    std::shared_ptr<WorkerPool> workers_ =
        job_.lanes == 1 && job_.invocation.isGenerated ? std::make_shared<WorkerPool>() : nullptr;
};

} // namespace

Duration timeToConfirm(const Limits& limits, Verdict verdict) {
    return isCost(verdict) || verdict == Verdict::RunHang
               ? std::max(limits.timeout, 2 * limits.costWithMargin()) + 5 * limits.slow
               : 2s;
}

std::optional<Finding> minimizeFault(const Minimization& job, const il::Module& program,
                                     const Diagnosis& diagnosis) {
    std::optional<Finding> finding = Minimizer(job, program, diagnosis).minimize();
    if (finding && isWrongCode(finding->verdict)) {
        finding->signature = refinedSignature(finding->signature, finding->repro);
    }
    return finding;
}

std::optional<Finding> confirmFault(const Minimization& job, const il::Module& program,
                                    const Diagnosis& diagnosis) {
    return Minimizer(job, program, diagnosis).confirmLatest(false);
}

} // namespace jitquake::harness
