#include "harness/finding/confirm.h"

#include "generator/il/image/writer.h"
#include "harness/finding/plain_run.h"
#include "harness/finding/self_check.h"
#include "harness/finding/standalone.h"
#include "harness/judge/outcome.h"
#include "harness/text.h"
#include "jit/errors.h"
#include "jit/runtimes/settings.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

/// Sets the verdict and the evidence, if the run shows a fault of cost.
void weighCost(const PlainRun& run, Finding& finding) {
    const Limits& limits = finding.target.limits;
    const double seconds = jit::seconds(run.exit.cpu);
    if (run.wasKilled() || run.exit.cpu > limits.timeout) {
        finding.verdict = Verdict::JitHang;
        finding.evidence = fmt::format("{} after {:.0f} s of CPU time",
                                       run.wasKilled() ? "still compiling" : "finished", seconds);
    } else if (run.exit.peakMemoryBytes > limits.memory) {
        finding.verdict = Verdict::JitMemory;
        finding.evidence =
            fmt::format("{} of memory after {:.1f} s", sizeText(run.exit.peakMemoryBytes), seconds);
    } else if (run.exit.cpu > limits.slow) {
        finding.verdict = Verdict::JitSlow;
        finding.evidence = fmt::format("{:.1f} s of CPU time", seconds);
        finding.hasMargin = run.exit.cpu >= limits.costWithMargin();
    }
}

} // namespace

void requireLauncher(const jit::Runtime& runtime) {
    if (runtime.launcher.empty()) {
        throw jit::UserError(
            fmt::format("{} has no dotnet or corerun to confirm findings with: give "
                        "a whole dotnet root or Core_Root to --runtime",
                        runtime.framework.string()));
    }
}

Finding draftFinding(const Target& target, const Invocation& invocation, il::Module module,
                     const Fault& fault) {
    const bool isUnoptimized = fault.isInBaseline || target.witness;
    Finding finding{.verdict = fault.verdict,
                    .signature = fault.signature,
                    .target = target,
                    .environment = isUnoptimized ? visibleSettings(target.testedSettings())
                                                 : target.testedSettings(),
                    .arguments = invocation.arguments,
                    .repro = std::move(module)};
    finding.environment.merge(jit::fullProfile());
    if (fault.health && fault.health->ending == jit::Ending::Exited) {
        finding.healthyExitCode = fault.health->exitCode;
    }
    if (isUnoptimized) {
        disableOptimizations(finding.repro);
    }
    if (fault.verdict == Verdict::JitCrash) {
        finding.environment.merge(jit::assertSettings());
    }
    if ((!invocation.isGenerated || target.isTiering()) && isOverflow(fault.verdict)) {
        finding.environment.merge(jit::threadStackSettings(target.limits.stack));
    }
    return finding;
}

std::optional<Finding> confirmUnderPlainDotnet(const Target& target, const Invocation& invocation,
                                               const il::Module& module, const Fault& fault,
                                               Deadline deadline) {
    Finding finding = draftFinding(target, invocation, module, fault);
    finding.hasMargin = true;
    SelfCheck check{.warmsUp = invocation.looksGenerated() && target.isTiering(),
                    .awaitsCompiler = target.isTiering() && isInCompilation(fault.verdict)};
    const bool needsControl =
        !isInCompilation(fault.verdict) && fault.signature != "invalid-program:always";
    if (needsControl || (fault.verdict == Verdict::JitCrash && fault.health)) {
        const il::Bytes image = il::writeImage(module);
        Lab lab(target, invocation);
        finding.healthy = lab.run(fault.healthySetting(), lab.request(image));
    }
    if (isWrongCode(fault.verdict) && invocation.looksGenerated() &&
        finding.healthy->ending == jit::Ending::Exited) {
        check.expectedOutput = finding.healthy->output;
    }
    finding.repro = withSelfCheck(finding.repro, check);
    if (needsControl && !passesControl(finding, invocation, deadline)) {
        return std::nullopt;
    }

    const auto run = runPlain(finding, invocation, deadline);
    if (run && isCost(fault.verdict)) {
        weighCost(*run, finding);
    } else if (run) {
        // A loop that has run off its array may yet crash, or come to an end.
        if (fault.verdict == Verdict::RunHang && !run->wasKilled()) {
            finding.verdict = run->exit.signal != 0 ? Verdict::RunCrash : Verdict::WrongResult;
        }
        finding.evidence = run->evidenceOf(finding);
    }
    if (run && finding.evidence.empty()) {
        spdlog::debug("plain dotnet ended with {}: {}", run->exit.status(), run->errors);
    }
    return finding.evidence.empty() ? std::nullopt : std::optional(std::move(finding));
}

} // namespace jitquake::harness
