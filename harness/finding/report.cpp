#include "harness/finding/report.h"

#include "harness/explain/history.h"
#include "harness/finding/self_check.h"
#include "harness/text.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

constexpr std::ptrdiff_t mostQuotedLines = 250;

std::string item(std::string_view label, const std::string& value) {
    return value.empty() ? "" : fmt::format("- **{}:** {}\n", label, value);
}

std::string section(std::string_view heading, const std::string& text) {
    return fmt::format("\n### {}\n\n{}", heading, text.empty() ? "_No response_\n" : text);
}

std::string title(const Finding& finding) {
    const std::string_view name =
        isFault(finding.verdict) ? nameOf(finding.verdict) : finding.advisory;
    return name.empty()
               ? "# A minimized program\n"
               : fmt::format("# {} on .NET {}\n", name, codeSpan(finding.target.runtime.version));
}

std::string description(const Finding& finding) {
    if (isFault(finding.verdict)) {
        return fmt::format("The JIT {}.\n", meaningOf(finding.verdict));
    }
    return finding.advisory.empty() ? "It still passes the test that it was minimized with.\n"
                                    : "An advisory, not a fault.\n";
}

std::string listOf(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) {
        text.append(text.empty() ? "" : ", ").append(codeSpan(item));
    }
    return text;
}

std::string steps(const std::string& reproText) {
    std::string text =
        "Run `run.sh` in the finding's folder. Or assemble `repro.il`, and run it with "
        "the settings and the stack below.\n";
    const std::size_t check = reproText.find(fmt::format(" {} extends", selfCheckClass));
    const std::string quoted =
        check == std::string::npos ? reproText : reproText.substr(0, reproText.rfind('\n', check));
    if (std::ranges::count(quoted, '\n') <= mostQuotedLines) {
        text += "\n" + codeBlock(quoted, "cil");
        text += check == std::string::npos ? "" : "\nThe self-check is in `repro.il`.\n";
    }
    return text;
}

std::string expectation(const Finding& finding) {
    std::string text =
        finding.healthyExitCode
            ? item("On a healthy JIT", fmt::format("exit code {}", *finding.healthyExitCode))
            : "";
    if (const auto& witness = finding.target.witness) {
        text += item(
            "Compared with",
            fmt::format("{}, as unoptimized code is wrong too. The two cannot both be right",
                        witness->release ? codeSpan(witness->name())
                                         : "the same IL with `dup` and `pop` after each step"));
    } else if (finding.verdict == Verdict::WrongResult) {
        text += item("Compared with", "debuggable code");
    }
    return text;
}

std::string behaviour(const Finding& finding) {
    const bool isUnconfirmed = finding.evidence.empty() && isFault(finding.verdict);
    std::string text =
        item("Under plain dotnet", isUnconfirmed ? "not confirmed yet" : finding.evidence);
    text += finding.reason.empty() ? "" : item("First seen as", codeSpan(finding.reason));
    if (!finding.evidence.empty() && !finding.hasMargin) {
        text += item("Margin", "small, so another machine may not show it");
    }
    return finding.growth
               ? text + item("Growth", finding.growth->summary()) + "\n" + finding.growth->table()
               : text;
}

std::string history(const Finding& finding) {
    return finding.spread
               ? item("History",
                      printable(historyOf(finding.target.runtime.version, *finding.spread))) +
                     item("Also on", listOf(finding.spread->affected)) +
                     item("Not on", listOf(finding.spread->clean))
               : "";
}

std::string configuration(const Finding& finding) {
    std::string text = item("Runtime", codeSpan(finding.target.runtime.version) + " on Linux x64") +
                       item("Stack", sizeText(finding.target.limits.stack));
    for (const auto& [name, value] : finding.environment) {
        text += item("Setting", codeSpan(fmt::format("{}={}", name, value)));
    }
    return text;
}

std::string particulars(const Finding& finding) {
    std::string text =
        finding.signature.empty() ? "" : item("Signature", codeSpan(finding.signature));
    text +=
        item("Size",
             fmt::format("{} instructions, from {}{}", instructionsBesideSelfCheck(finding.repro),
                         finding.originalInstructions,
                         finding.isMinimal ? "" : "; `jitquake minimize` may shrink it further"));
    text += item("Origin", codeSpan(jsonText(finding.origin)));
    if (!finding.explanation.empty()) {
        return text + "\n" + codeBlock(finding.explanation);
    }
    return isFault(finding.verdict)
               ? text + "\nFor the cause and a workaround, run `jitquake explain repro.il`.\n"
               : text;
}

} // namespace

// The sections are those of dotnet/runtime's template for bug reports.
std::string report(const Finding& finding, const std::string& reproText) {
    return title(finding) + section("Description", description(finding)) +
           section("Reproduction Steps", steps(reproText)) +
           section("Expected behavior", expectation(finding)) +
           section("Actual behavior", behaviour(finding)) +
           section("Regression?", history(finding)) +
           section("Known Workarounds",
                   item("Tried", finding.workaround.empty() ? "" : codeSpan(finding.workaround)) +
                       item("Cured by", listOf(finding.cures))) +
           section("Configuration", configuration(finding)) +
           section("Other information", particulars(finding));
}

} // namespace jitquake::harness
