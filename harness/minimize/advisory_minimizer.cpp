#include "harness/minimize/advisory_minimizer.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "harness/advise/retention_proof.h"
#include "harness/explain/explanation.h"
#include "harness/finding/confirm.h"
#include "harness/minimize/reduce.h"

namespace jitquake::harness {
namespace {

class AdvisoryTest {
  public:
    AdvisoryTest(const Minimization& job, const Advisory& wanted, const Fault& limits,
                 Deadline deadline)
        : lab_(advisedTarget(job.target), job.invocation), wanted_(wanted), limits_(limits) {
        lab_.deadline = deadline;
    }

    std::optional<Advisory> findIn(std::span<const std::uint8_t> image, Depth depth) {
        jit::Request request = lab_.request(image);
        request.runLimit = limits_.runLimit;
        request.compileLimit = limits_.compileLimit;
        const jit::Observation tested = lab_.run(Setting::Tested, request);
        if (limits_.health && Health::of(tested) != limits_.health &&
            Health::of(lab_.run(Setting::Baseline, request)) != limits_.health) {
            return std::nullopt;
        }
        const Advice advice = advise(lab_, lab_.request(image), tested, wanted_.name, depth);
        const auto found =
            std::ranges::find(advice.advisories, wanted_.signature, &Advisory::signature);
        return found == advice.advisories.end() ? std::nullopt : std::optional(*found);
    }

  private:
    Lab lab_;
    const Advisory& wanted_;
    const Fault& limits_;
};

Finding draftOf(const Minimization& job, il::Module module, const Advisory& advisory,
                Fault healthy) {
    healthy.signature = advisory.signature;
    Finding finding =
        draftFinding(advisedTarget(job.target), job.invocation, std::move(module), healthy);
    finding.advisory = advisory.name;
    finding.reason = advisory.text;
    finding.originalInstructions = finding.repro.instructionCount();
    return finding;
}

} // namespace

Finding draftAdvisory(const Minimization& job, const il::Module& program,
                      const Advisory& advisory) {
    return draftOf(job, program, advisory, {});
}

Finding minimizeAdvisory(const Minimization& job, const il::Module& program,
                         const Advisory& advisory) {
    il::Bytes smallest = il::writeImage(program);
    const Fault healthy = [&] {
        Lab lab(advisedTarget(job.target), job.invocation);
        return describeFault(lab, {}, smallest);
    }();
    const TestFactory makeTest = [&]() -> Test {
        auto test = std::make_shared<AdvisoryTest>(job, advisory, healthy, job.searchEnd);
        return [test](const Candidate& each) {
            return test->findIn(each.image, Depth::Detect).has_value();
        };
    };
    Gate gate(program, makeTest, job.lanes, job.searchEnd);
    gate.onCommit = [&](const Candidate& candidate) {
        smallest = candidate.image;
        if (job.onProgress) {
            job.onProgress(candidate);
        }
    };
    const bool isMinimal =
        reduce(gate, job.invocation.reusesWorkers && !job.invocation.isGenerated);

    Finding finding = draftOf(job, il::readImage(smallest), advisory, healthy);
    finding.isMinimal = isMinimal;
    finding.originalInstructions = program.instructionCount();
    if (const auto last = AdvisoryTest(job, advisory, healthy, job.end)
                              .findIn(smallest, isMinimal ? Depth::Blame : Depth::Detect)) {
        finding.reason = advisory.text.empty() ? last->text : advisory.text;
        if (isMinimal && last->keptBytes) {
            proveRetention(finding, *last, job.invocation, job.end);
        }
    }
    if (isMinimal) {
        explainFinding(finding, job.invocation, job.end);
    }
    return finding;
}

} // namespace jitquake::harness
