#include "harness/finding/run_script.h"

#include "harness/text.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

std::string expectation(const Finding& finding) {
    std::string text = isFault(finding.verdict)
                           ? fmt::format("{} on .NET {}: the JIT {}.", nameOf(finding.verdict),
                                         finding.target.runtime.version, meaningOf(finding.verdict))
                           : "A minimized program.";
    if (finding.healthyExitCode) {
        text += fmt::format(" A healthy run exits with {}.", *finding.healthyExitCode);
    }
    return text;
}

/// `dotnet` would otherwise take the latest patch that it has.
std::string launchCommand(const jit::Runtime& runtime) {
    const std::string launcher =
        shellWord(runtime.launcher.empty() ? "dotnet" : runtime.launcher.string());
    if (runtime.launcher.filename() == "corerun") {
        return launcher + " -p System.Globalization.Invariant=true";
    }
    return launcher + " --fx-version " + shellWord(runtime.version);
}

} // namespace

std::chrono::seconds cpuLimitOf(const Finding& finding) {
    const Limits& limits = finding.target.limits;
    // The runtime may take seconds to report an overflow in native code.
    const Duration least =
        finding.verdict == Verdict::JitStackOverflow ? Limits().timeout : Duration();
    return std::chrono::ceil<std::chrono::seconds>(
        std::max({limits.timeout, limits.costWithMargin(), least}));
}

std::string runScript(const Finding& finding) {
    const Limits& limits = finding.target.limits;
    std::string exports;
    for (const auto& [name, value] : finding.environment) {
        exports += fmt::format("export {}\n", shellWord(fmt::format("{}={}", name, value)));
    }
    std::string arguments;
    for (const std::string& argument : finding.arguments) {
        arguments += " " + shellWord(argument);
    }
    const auto cpuSeconds = cpuLimitOf(finding).count();
    return fmt::format(R"sh(#!/bin/sh
# Shows the finding under plain dotnet. Set DOTNET to try another.
cd "$(dirname "$0")" || exit 2
if [ -n "${{DOTNET:-}}" ]; then set -- "$DOTNET"; else set -- {launch}; fi
echo {expectation} >&2
{exports}
# The stack and memory in KB, and the CPU seconds after which it is killed.
ulimit -c 0
ulimit -s {stack}
ulimit -d {memory}
ulimit -t {cpu}
exec timeout --foreground --signal KILL {wall} "$@" repro.dll{arguments}
)sh",
                       fmt::arg("launch", launchCommand(finding.target.runtime)),
                       fmt::arg("expectation", shellWord(printable(expectation(finding)))),
                       fmt::arg("exports", exports), fmt::arg("stack", limits.stack >> 10),
                       fmt::arg("memory", (limits.memory * 5 / 4) >> 10),
                       fmt::arg("cpu", cpuSeconds),
                       fmt::arg("wall", cpuSeconds * (isCost(finding.verdict) ? 10 : 3)),
                       fmt::arg("arguments", arguments));
}

} // namespace jitquake::harness
