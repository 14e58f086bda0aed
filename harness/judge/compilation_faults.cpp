#include "harness/judge/compilation_faults.h"

#include "harness/judge/signature.h"
#include "harness/text.h"

#include <fmt/format.h>

namespace jitquake::harness {

std::optional<Diagnosis> fatalCompilation(const Target& target, const jit::Observation& run) {
    if (!run.culprit) {
        return std::nullopt;
    }
    const jit::SampledCompilation& culprit = *run.culprit;
    const auto costing = [&](Verdict verdict, std::string reason) {
        return Diagnosis{.verdict = verdict,
                         .signature = costSignature(target.runtime, culprit.samples),
                         .reason = std::move(reason),
                         .compilation = culprit};
    };
    switch (run.ending) {
    case jit::Ending::Timeout:
    case jit::Ending::Stopped:
        return costing(Verdict::JitHang,
                       fmt::format("still compiling after {:.1f} s", jit::seconds(culprit.cpu)));
    case jit::Ending::Asleep:
        return costing(Verdict::JitHang, "the compilation stopped using the CPU and never ended");
    case jit::Ending::OutOfMemory:
        return costing(Verdict::JitMemory,
                       fmt::format("past {} after {:.1f} s", sizeText(target.limits.memory),
                                   jit::seconds(culprit.cpu)));
    case jit::Ending::Signal:
        return Diagnosis{Verdict::JitCrash,
                         jitCrashSignature(target.runtime, run.signal, run.fatalStack),
                         signalName(run.signal) + " while compiling", culprit};
    case jit::Ending::Overflow:
        if (culprit.freeStackBytes * 4 < culprit.stackBytes * 3) {
            return std::nullopt;
        }
        return Diagnosis{Verdict::JitStackOverflow,
                         jitOverflowSignature(target.runtime, run.fatalStack),
                         "the JIT used up " + sizeText(culprit.freeStackBytes), culprit};
    default:
        return std::nullopt;
    }
}

std::optional<Diagnosis> slowCompilation(const Target& target,
                                         const jit::SampledCompilation& compilation) {
    if (!target.limits.isSlow(compilation)) {
        return std::nullopt;
    }
    // The supervisor looks only now and then, so a compilation can pass the time-out and finish.
    return Diagnosis{compilation.cpu > target.limits.timeout ? Verdict::JitHang : Verdict::JitSlow,
                     costSignature(target.runtime, compilation.samples),
                     fmt::format("{:.2f} s for {} of IL", jit::seconds(compilation.cpu),
                                 sizeText(compilation.ilBytes + compilation.inlineeIlBytes)),
                     compilation};
}

jit::Budget passedBudget(const jit::Budgets& budgets, const jit::Compilation& compilation) {
    using enum jit::Budget;
    return compilation.genericComplexity > budgets.genericComplexity ? GenericComplexity
           : compilation.inlines > 0 && compilation.frameBytes > budgets.frameBytes ? Frame
           : compilation.inlineDepth > budgets.inlineDepth                          ? InlineDepth
           : compilation.inlines > budgets.inlines                                  ? Inlines
                                                                                    : None;
}

} // namespace jitquake::harness
