#include "harness/minimize/shrinking.h"

#include "generator/generate.h"
#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "harness/finding/confirm.h"
#include "harness/judge/judge.h"
#include "harness/minimize/essence.h"
#include "harness/minimize/focus.h"
#include "harness/minimize/plainest_target.h"
#include "harness/minimize/reduce.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// Each step at a higher cost is dear, so those rounds get this many time-outs in all.
constexpr int timeoutsPerDearRound = 2;

/// Growing back tries many pumps, and each step may wait for a time-out.
constexpr int timeoutsPerGrowth = 4;
constexpr Duration leastGrowthTime = 30s;

constexpr std::size_t mostInstructionsForEssence = 200;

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

} // namespace

Shrinking::Shrinking(Minimization given, const il::Module& program, const Diagnosis& diagnosis)
    : job(std::move(given)), history{il::writeImage(program)}, diagnosis_(diagnosis),
      originalInstructions_(program.instructionCount()),
      workers_(job.lanes == 1 && job.invocation.isGenerated ? std::make_shared<WorkerPool>()
                                                            : nullptr) {
    // What a campaign saw in a used worker, or an earlier version stored, may have another key.
    const bool isCrash = diagnosis.verdict == Verdict::JitCrash;
    if ((isWrongCode(diagnosis.verdict) || isCrash) && job.invocation.isGenerated) {
        const Judgement again = judgeLatest();
        isGone = isCrash ? again.verdict != Verdict::JitCrash : !isWrongCode(again.verdict);
        diagnosis_ = isGone ? diagnosis : again;
    }
    Lab lab(job.target, job.invocation, workers_, job.end);
    fault = describeFault(lab, diagnosis_, history.front());
    simplifyTarget();
}

Judgement Shrinking::judgeLatest() const {
    Lab lab(job.target, job.invocation, workers_, job.end);
    return judge(lab, lab.request(history.back()));
}

il::Module Shrinking::latest() const { return il::readImage(history.back()); }

FaultTest Shrinking::testFor(Demand demand, Deadline deadline) const {
    return {job.target, job.invocation, fault, demand, deadline, workers_};
}

void Shrinking::simplifyTarget() {
    const auto cost = limits().scaled(firstCostDemand);
    job.target = plainestTarget(job.target, [&](const Target& each) {
        return FaultTest(each, job.invocation, fault, {cost, limits().stack}, job.end, workers_)
            .shows(history.back());
    });
}

bool Shrinking::reduceAt(Demand demand, Deadline deadline, bool confirmsEachStep) {
    // Where the fault leaves no healthy run to compare with, the code itself must tell.
    const bool keepsEnding = !fault.health && endsHealthily(latest());
    const TestFactory makeTest = [&]() -> Test {
        auto test = std::make_shared<FaultTest>(job.target, job.invocation, fault, demand, deadline,
                                                workers_);
        return [=, this](const Candidate& candidate) {
            return (!keepsEnding || endsHealthily(candidate.module)) &&
                   test->shows(candidate.image, &candidate.module) &&
                   (!confirmsEachStep || confirm(candidate.module, false));
        };
    };
    const bool isOriginal = history.size() == 1;
    Gate gate(latest(), makeTest, job.lanes, deadline);
    gate.onCommit = [&](const Candidate& candidate) {
        remember(candidate.image);
        if (job.onProgress) {
            job.onProgress(candidate);
        }
    };
    if (isOriginal && (!job.invocation.isGenerated || !fault.health) && !job.target.isTiering()) {
        tryFocus(gate);
    }
    return reduce(gate, !confirmsEachStep && job.invocation.reusesWorkers &&
                            (isWrongCode(fault.verdict) || fault.verdict == Verdict::JitCrash));
}

// Of large programs, only every so many are kept.
void Shrinking::remember(const il::Bytes& image) {
    constexpr std::size_t largeBytes = 64 << 10;
    if (history.size() > 2 && image.size() > largeBytes &&
        image.size() * 4 > history.end()[-2].size() * 3) {
        history.pop_back();
    }
    history.push_back(image);
}

void Shrinking::tryFocus(Gate& gate) {
    const auto& guilty = diagnosis_.compilation;
    if (!isInCompilation(fault.verdict) || !guilty || !guilty->inProgram) {
        return;
    }
    const auto method = methodWithToken(gate.current(), guilty->token);
    const int exitCode = fault.health ? fault.health->exitCode : generator::healthyExitCode;
    for (const il::Module& focused :
         method ? focusOn(gate.current(), *method, exitCode) : std::vector<il::Module>()) {
        if (tryEdit(gate, [&](Draft& draft) { draft.module = focused; })) {
            return;
        }
    }
}

bool Shrinking::rewind(const std::function<bool()>& accepts) {
    for (std::size_t step = 1; !accepts(); step += 1 + step / 4) {
        if (history.size() == 1 || job.end.hasPassed()) {
            return false;
        }
        history.resize(history.size() - std::min(step, history.size() - 1));
    }
    return true;
}

il::Module Shrinking::essence() const {
    if (latest().instructionCount() > mostInstructionsForEssence) {
        return latest();
    }
    FaultTest test = testFor({.stack = limits().stack, .keepsKey = false}, job.end);
    Test shows = [&](const Candidate& each) { return test.shows(each.image, &each.module); };
    Gate gate(latest(), [&] { return shows; }, 1, job.end);
    return essenceOf(gate);
}

bool Shrinking::rewindTo(Demand demand) {
    FaultTest test = testFor(demand, job.end);
    return rewind([&] { return test.shows(history.back()); });
}

std::optional<Finding> Shrinking::confirm(const il::Module& module, bool isMinimal) const {
    std::optional<Finding> finding =
        confirmUnderPlainDotnet(job.target, job.invocation, module, fault, job.end);
    if (finding) {
        finding->isMinimal = isMinimal;
        finding->hasMargin &= hasStackMargin;
        finding->reason = diagnosis_.reason;
        finding->originalInstructions = originalInstructions_;
    }
    return finding;
}

std::optional<Finding> Shrinking::confirmLatest(bool isMinimal) const {
    return confirm(latest(), isMinimal);
}

std::optional<Finding> Shrinking::confirmGrown(const Regrown& grown, bool isMinimal) const {
    std::optional<Finding> finding = confirm(grown.module, isMinimal);
    // Only a minimal program that does not finish is evidence of an endless loop.
    if (finding && grown.growth &&
        (grown.growth->kind != Growth::Kind::Endless ||
         (isMinimal && finding->verdict != Verdict::JitSlow))) {
        finding->setGrowth(*grown.growth);
    }
    return finding;
}

Deadline Shrinking::dearRoundEnd() const {
    return job.searchEnd.orEarlier(Deadline::after(timeoutsPerDearRound * limits().timeout));
}

Deadline Shrinking::growthEnd() const {
    return job.end.orEarlier(
        Deadline::after(std::max(timeoutsPerGrowth * limits().timeout, leastGrowthTime)));
}

} // namespace jitquake::harness
