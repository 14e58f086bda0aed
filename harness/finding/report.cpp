#include "harness/finding/report.h"

#include "harness/finding/self_check.h"
#include "harness/text.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

constexpr std::ptrdiff_t mostQuotedLines = 250;

std::string heading(const Finding& finding) {
    const std::string runtime = codeSpan(finding.target.runtime.version);
    if (isFault(finding.verdict)) {
        return fmt::format("# {} on .NET {}\n\nThe JIT {}.\n\n", nameOf(finding.verdict), runtime,
                           meaningOf(finding.verdict));
    }
    return finding.advisory.empty()
               ? "# A minimized program\n\nIt still passes the test that it was minimized with.\n\n"
               : fmt::format("# {} on .NET {}\n\nAn advisory, not a fault.\n\n", finding.advisory,
                             runtime);
}

std::string listOf(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) {
        text.append(text.empty() ? "" : ", ").append(codeSpan(item));
    }
    return text;
}

} // namespace

std::string report(const Finding& finding, const std::string& reproText) {
    std::string text = heading(finding);
    const auto item = [&](std::string_view label, const std::string& value, bool isPresent = true) {
        text += isPresent ? fmt::format("- **{}:** {}\n", label, value) : "";
    };
    item("Under plain dotnet", finding.evidence.empty() ? "not confirmed yet" : finding.evidence,
         isFault(finding.verdict) || !finding.evidence.empty());
    item("On a healthy JIT", fmt::format("exit code {}", finding.healthyExitCode.value_or(0)),
         finding.healthyExitCode.has_value());
    item("First seen as", codeSpan(finding.reason), !finding.reason.empty());
    if (finding.growth) {
        item("Growth", finding.growth->summary());
    }
    item("Signature", codeSpan(finding.signature), !finding.signature.empty());
    for (const auto& [name, value] : finding.environment) {
        item("Setting", codeSpan(fmt::format("{}={}", name, value)));
    }
    if (const auto& witness = finding.target.witness) {
        item("Compared with", fmt::format("{}, as unoptimized code is wrong too. The two cannot "
                                          "both be right",
                                          codeSpan(witness->version)));
    }
    item("Cured by", listOf(finding.cures), !finding.cures.empty());
    if (const auto& spread = finding.spread) {
        item("Also on", listOf(spread->affected), !spread->affected.empty());
        item("Not on", listOf(spread->clean), !spread->clean.empty());
    }
    item("Stack", sizeText(finding.target.limits.stack));
    item("Size",
         fmt::format("{} instructions, from {}{}", instructionsBesideSelfCheck(finding.repro),
                     finding.originalInstructions,
                     finding.isMinimal ? "" : "; `jitquake minimize` may shrink it further"));
    item("Origin", codeSpan(jsonText(finding.origin)));
    item("Margin", "small, so another machine may not show it",
         !finding.evidence.empty() && !finding.hasMargin);
    if (finding.growth) {
        text += "\n" + finding.growth->table();
    }

    if (!finding.explanation.empty()) {
        text += "\n" + codeBlock(finding.explanation);
    } else if (isFault(finding.verdict)) {
        text += "\nFor the cause and a workaround, run `jitquake explain repro.il`.\n";
    }

    text += "\nTo see it, run `run.sh` in the finding's folder, or `jitquake run repro.il` "
            "with those settings as `--env`.\n";
    const std::size_t check = reproText.find(fmt::format(" {} extends", selfCheckClass));
    const std::string quoted =
        check == std::string::npos ? reproText : reproText.substr(0, reproText.rfind('\n', check));
    if (std::ranges::count(quoted, '\n') <= mostQuotedLines) {
        text += "\n" + codeBlock(quoted, "cil");
        text += check == std::string::npos ? "" : "\nThe self-check is in `repro.il`.\n";
    }
    return text;
}

} // namespace jitquake::harness
