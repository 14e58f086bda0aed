#include "harness/finding/plain_run.h"

#include "harness/files.h"
#include "harness/finding/run_script.h"
#include "harness/finding/standalone.h"
#include "harness/judge/outcome.h"
#include "harness/judge/signature.h"
#include "harness/judge/stepwise.h"
#include "harness/text.h"
#include "jit/os/scratch_folder.h"
#include "jit/runtimes/settings.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostOutputBytes = 256 << 20;
constexpr std::string_view unhandled = "Unhandled exception";

std::string describeWrongRun(const PlainRun& run, const jit::Observation& healthy) {
    if (run.says(unhandled)) {
        return "throws an exception";
    }
    if (run.exit.signal != 0) {
        return "dies of " + signalName(run.exit.signal);
    }
    if (const std::size_t verdict = run.output.rfind("wrong at line ");
        verdict != std::string::npos) {
        const std::size_t length = run.output.find('\n', verdict) - verdict;
        return codeSpan(fmt::format("{:.200}", run.output.substr(verdict, length)));
    }
    if (const auto [got, expected] = firstDifferentLines(run.output, healthy.output);
        got != expected) {
        return fmt::format("prints {} in place of {}", codeSpan(fmt::format("{:.100}", got)),
                           codeSpan(fmt::format("{:.100}", expected)));
    }
    return fmt::format("exit code {}", run.exit.status());
}

} // namespace

bool PlainRun::says(std::string_view text) const { return errors.contains(text); }

bool PlainRun::wasKilled() const {
    return exit.signal == SIGKILL || exit.signal == SIGXCPU ||
           (wasLong && exit.code == 128 + SIGKILL);
}

bool PlainRun::matches(const jit::Observation& healthy) const {
    return (healthy.ending == jit::Ending::Threw
                ? says(unhandled) && says(healthy.detail)
                : !says(unhandled) && exit.status() == (healthy.exitCode & 0xFF)) &&
           withoutStackTraces(output) == withoutStackTraces(healthy.output);
}

std::string PlainRun::evidenceOf(const Finding& finding) const {
    constexpr std::string_view rejection = "InvalidProgramException";
    const bool crashed = exit.signal != 0 && !wasKilled() && !says(unhandled);
    switch (finding.verdict) {
    case Verdict::StackOverflow:
    case Verdict::JitStackOverflow:
        return says("Stack overflow")              ? "the runtime reports a stack overflow"
               : crashed && exit.signal == SIGSEGV ? "dies of SIGSEGV"
                                                   : "";
    case Verdict::JitCrash:
        return crashed || says("Assert") ? "dies of " + signalName(exit.signal) : "";
    case Verdict::RunHang:
        return wasKilled() ? "never ends" : "";
    case Verdict::InvalidProgram:
        return says(rejection) || output.contains(rejection) ? fmt::format("throws {}", rejection)
                                                             : "";
    default:
        return !finding.healthy || matches(*finding.healthy) || wasKilled()
                   ? ""
                   : describeWrongRun(*this, *finding.healthy);
    }
}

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

    const Deadline cpuLimit = Deadline::after(cpuLimitOf(finding));
    jit::Process process(launch);
    while (process.await(50ms) == jit::Process::Event::Timeout) {
        if (deadline.hasPassed() || output.size() + errors.size() > mostOutputBytes) {
            return std::nullopt;
        }
    }
    // This also ends whatever the program left running.
    return PlainRun{process.kill(), output.take(), errors.take(), cpuLimit.hasPassed()};
}

bool passesControl(Finding finding, const Invocation& invocation, Deadline deadline) {
    disableOptimizations(finding.repro);
    finding.target.runtime = jit::Runtime(finding.target.baselineRuntime());
    if (finding.target.hasStepwiseWitness()) {
        finding.repro = stepwise(std::move(finding.repro));
    }
    if (!invocation.companions.empty()) {
        finding.environment["DOTNET_JITMinOpts"] = "1"; // The fault may be in one of them.
    }
    const std::optional<PlainRun> run = runPlain(finding, invocation, deadline);
    const bool passes = run && run->matches(finding.healthy.value());
    if (!passes) {
        spdlog::debug("the control run is not healthy: {}", run ? run->errors : "");
    }
    return passes;
}

} // namespace jitquake::harness
