#include "harness/report/summaries.h"

#include "harness/report/markup.h"
#include "harness/text.h"

#include <fmt/ranges.h>

namespace jitquake::harness {
namespace {

/// GitHub takes a megabyte for a job's summary.
constexpr std::size_t mostSummarized = 200;

} // namespace

std::string headline(const Digest& digest) {
    const std::size_t fresh = digest.count(Novelty::New);
    const std::size_t regressed = digest.count(Novelty::Regressed);
    return fmt::format("{} new fault{}{}", fresh == 0 ? "no" : std::to_string(fresh),
                       fresh > 1 ? "s" : "",
                       regressed == 0 ? "" : fmt::format(", {} regressed", regressed));
}

std::string workDone(const Digest& digest) {
    if (digest.chronicles.empty()) {
        return "";
    }
    const std::string& started =
        std::ranges::max_element(digest.chronicles, {}, &Chronicle::started)->started;
    return fmt::format(
        "{:.0f} programs in {:.1f} CPU-minutes{}. Last started {}.{}", digest.sum("programs"),
        digest.sum("cpu_seconds") / 60,
        digest.chronicles.size() > 1
            ? fmt::format(", by {} campaigns or shards", digest.chronicles.size())
            : "",
        started,
        digest.pending == 0 ? "" : fmt::format(" Waiting to be minimized: {}.", digest.pending));
}

std::string runtimesOf(const ReportedFault& fault, bool shows) {
    std::vector<std::string> found;
    for (const auto& [runtime, showsThere] : fault.showsOn) {
        if (showsThere == shows) {
            found.push_back(runtime);
        }
    }
    std::ranges::sort(found, jit::isOlderVersion);
    return fmt::format("{}", fmt::join(found, ", "));
}

std::string junitOf(const Digest& digest) {
    // Some systems take a suite without cases for a broken one.
    std::string cases = R"(<testcase classname="jitquake" name="campaign"/>)"
                        "\n";
    for (const ReportedFault& fault : digest.faults) {
        const std::string message =
            escaped(fmt::format("{}: {} {}", nameOf(fault.novelty), fault.signature, fault.note));
        std::string result;
        if (fault.needsAttention()) {
            result = fmt::format(
                R"(<failure type="{}" message="{}">Shows on {}. {}</failure>)", fault.kind(),
                message, escaped(runtimesOf(fault, true)),
                fault.record ? escaped((fault.record->folder / "report.md").string()) : "");
        } else if (fault.novelty == Novelty::Known) {
            result = fmt::format(R"(<skipped message="{}"/>)", message);
        }
        cases += fmt::format(R"(<testcase classname="jitquake.{}" name="{}">{}</testcase>)"
                             "\n",
                             fault.kind(), escaped(fault.title()), result);
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="jitquake" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.0f}">
{}</testsuite></testsuites>
)",
                       digest.faults.size() + 1,
                       digest.count(Novelty::New) + digest.count(Novelty::Regressed),
                       digest.count(Novelty::Known), digest.sum("cpu_seconds"), cases);
}

std::string markdownOf(const Digest& digest) {
    std::string text =
        fmt::format("## jitquake: {}\n\n{} known, {} fixed. {}\n\n", headline(digest),
                    digest.count(Novelty::Known), digest.count(Novelty::Fixed),
                    digest.chronicles.empty() ? "" : codeSpan(workDone(digest)));
    std::size_t count = 0;
    for (const ReportedFault& fault : digest.faults) {
        if (fault.novelty != Novelty::Known && count++ < mostSummarized) {
            const std::string runtimes = runtimesOf(fault, fault.novelty != Novelty::Fixed);
            text += fmt::format("- **{}** {} {}{}{}\n", nameOf(fault.novelty), fault.kind(),
                                codeSpan(fault.title()),
                                runtimes.empty() ? "" : " on " + codeSpan(runtimes),
                                fault.note.empty() ? "" : ": " + codeSpan(fault.note));
        }
    }
    return count > mostSummarized ? text + fmt::format("\nAnd {} more.\n", count - mostSummarized)
                                  : text;
}

} // namespace jitquake::harness
