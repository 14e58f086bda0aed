#include "harness/finding/confirm.h"

#include "generator/il/image/writer.h"
#include "harness/files.h"
#include "harness/finding/run_script.h"
#include "harness/finding/standalone.h"
#include "harness/judge/outcome.h"
#include "harness/judge/signature.h"
#include "harness/text.h"
#include "jit/errors.h"
#include "jit/os/scratch_folder.h"
#include "jit/runtimes/settings.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostOutputBytes = 256 << 20;

struct PlainRun {
    jit::Exit exit;
    std::string output;
    std::string errors;
    bool wasLong = false; ///< So that the script's limit on wall time may have ended it.

    [[nodiscard]] bool says(std::string_view text) const {
        return errors.find(text) != std::string::npos;
    }
    [[nodiscard]] bool wasKilled() const {
        return exit.signal == SIGKILL || exit.signal == SIGXCPU ||
               (wasLong && exit.code == 128 + SIGKILL);
    }
    [[nodiscard]] bool threw() const { return says("Unhandled exception"); }

    [[nodiscard]] bool matches(const jit::Observation& healthy) const {
        return (healthy.ending == jit::Ending::Threw
                    ? threw() && says(healthy.detail)
                    : !threw() && exit.status() == (healthy.exitCode & 0xFF)) &&
               withoutStackTraces(output) == withoutStackTraces(healthy.output);
    }
};

std::optional<PlainRun> runPlain(const Finding& finding, const Invocation& invocation,
                                 Deadline deadline) {
    const jit::ScratchFolder folder;
    copyInto(folder.path(), invocation.companions);
    writeRunnable(folder.path(), finding);
    jit::CapturedStream output;
    jit::CapturedStream errors;
    jit::Launch launch{.program = "/bin/sh",
                       .arguments = {"./run.sh"},
                       .environment = jit::environmentWithoutRuntimeSettings(),
                       .descriptors = {-1, output.descriptor(), errors.descriptor()},
                       .workingFolder = folder.path(),
                       .confined = invocation.isConfined,
                       .signalWhenOrphaned = SIGALRM}; // On which `timeout` kills its child.
    launch.environment.erase("DOTNET");
    launch.environment["TMPDIR"] = folder.path();

    const Deadline cpuLimit = Deadline::after(cpuLimitOf(finding.target.limits));
    jit::Process process(launch);
    while (process.await(50ms) == jit::Process::Event::Timeout) {
        if (deadline.hasPassed() || output.size() + errors.size() > mostOutputBytes) {
            return std::nullopt;
        }
    }
    return PlainRun{process.wait(), output.take(), errors.take(), cpuLimit.hasPassed()};
}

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

/// Empty if the run does not show the fault.
std::string evidenceOf(Verdict verdict, const PlainRun& run, const jit::Observation& healthy) {
    const bool crashed = run.exit.signal != 0 && !run.wasKilled() && !run.threw();
    switch (verdict) {
    case Verdict::StackOverflow:
    case Verdict::JitStackOverflow:
        return run.says("Stack overflow")              ? "the runtime reports a stack overflow"
               : crashed && run.exit.signal == SIGSEGV ? "dies of SIGSEGV"
                                                       : "";
    case Verdict::JitCrash:
        return crashed || run.says("Assert") ? "dies of " + signalName(run.exit.signal) : "";
    case Verdict::RunHang:
        return run.wasKilled() ? "never ends" : "";
    case Verdict::InvalidProgram:
        return run.says("InvalidProgramException") ? "throws InvalidProgramException" : "";
    default:
        return run.matches(healthy) || run.wasKilled() ? ""
               : run.threw()                           ? "throws an exception"
               : crashed                               ? "dies of " + signalName(run.exit.signal)
               : run.exit.status() != (healthy.exitCode & 0xFF)
                   ? fmt::format("exit code {}", run.exit.status())
                   : "prints something else than unoptimized code does";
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
    Finding finding{.verdict = fault.verdict,
                    .signature = fault.signature,
                    .target = target,
                    .environment =
                        fault.isInBaseline ? jit::fullProfile() : target.testedSettings(),
                    .arguments = invocation.arguments,

                    .repro = std::move(module)};
    if (fault.health && fault.health->ending == jit::Ending::Exited) {
        finding.healthyExitCode = fault.health->exitCode;
    }
    if (fault.isInBaseline) {
        disableOptimizations(finding.repro);
    }
    if (fault.verdict == Verdict::JitCrash) {
        finding.environment.merge(jit::assertSettings());
    }
    if (!invocation.isGenerated && isOverflow(fault.verdict)) {
        finding.environment.merge(jit::threadStackSettings(target.limits.stack));
    }
    return finding;
}

std::optional<Finding> confirmUnderPlainDotnet(const Target& target, const Invocation& invocation,
                                               const il::Module& module, const Fault& fault,
                                               Deadline deadline) {
    Finding finding = draftFinding(target, invocation, module, fault);
    finding.hasMargin = true;
    jit::Observation healthy;
    if (!isInCompilation(fault.verdict) && fault.signature != "invalid-program:always") {
        const il::Bytes image = il::writeImage(module);
        Lab lab(target, invocation);
        healthy = lab.run(Setting::Baseline, lab.request(image));
        if (fault.verdict == Verdict::WrongResult && invocation.isGenerated) {
            addSelfCheck(finding.repro, healthy.output);
        }
        // The control: without it, any difference between our worker and dotnet would confirm.
        Finding control = finding;
        disableOptimizations(control.repro);
        if (!invocation.companions.empty()) {
            control.environment["DOTNET_JITMinOpts"] = "1"; // The fault may be in one of them.
        }
        const auto unoptimized = runPlain(control, invocation, deadline);
        if (!unoptimized || !unoptimized->matches(healthy)) {
            spdlog::debug("the control run is not healthy: {}",
                          unoptimized ? unoptimized->errors : "");
            return std::nullopt;
        }
    }

    const auto run = runPlain(finding, invocation, deadline);
    if (run && isCost(fault.verdict)) {
        weighCost(*run, finding);
    } else if (run) {
        finding.evidence = evidenceOf(fault.verdict, *run, healthy);
    }
    if (run && finding.evidence.empty()) {
        spdlog::debug("plain dotnet ended with {}: {}", run->exit.status(), run->errors);
    }
    return finding.evidence.empty() ? std::nullopt : std::optional(std::move(finding));
}

} // namespace jitquake::harness
