#include "harness/explain/explanation_output.h"

#include "harness/judge/phase_blame.h"
#include "harness/measures_output.h"
#include "harness/text.h"

#include <fmt/ranges.h>

namespace jitquake::harness {
namespace {

using jit::InlineOutcome;
using Json = nlohmann::ordered_json;
using Lines = std::vector<std::string>;

constexpr std::size_t mostCodeLines = 80;
constexpr std::size_t deepestIndent = 12;

std::string joined(const std::vector<std::string>& items) {
    return fmt::format("{}", fmt::join(items, ", "));
}

std::string_view nameOf(InlineOutcome outcome) {
    return outcome == InlineOutcome::Inlined   ? "inlined"
           : outcome == InlineOutcome::Refused ? "not inlined"
                                               : "candidate";
}

/// Nothing if the frame is not known. The JIT may keep a struct in registers, or share its slot.
std::optional<double> frameShareOf(const InlineBranch& branch, const Explanation& explanation) {
    const std::uint64_t frame = explanation.compilation ? explanation.compilation->frameBytes : 0;
    if (frame == 0) {
        return std::nullopt;
    }
    return static_cast<double>(std::min(branch.structBytes, frame)) / static_cast<double>(frame);
}

void addSummary(const Explanation& explanation, Lines& lines) {
    const auto add = [&](std::string_view label, const std::string& value) {
        if (!value.empty()) {
            lines.push_back(fmt::format("{:<13}{}", label, value));
        }
    };
    add("reason", explanation.diagnosis.reason);
    for (const Advisory& advisory : explanation.advice.advisories) {
        add("advisory", advisory.name + ": " + advisory.text);
    }
    for (const auto& [name, why] : explanation.advice.notChecked) {
        add("not checked",
            isFault(explanation.diagnosis.verdict) ? "" : fmt::format("{}: {}", name, why));
    }
    add("method",
        explanation.method +
            (explanation.isMethodProven ? "" : " (the largest; no one method could be blamed)"));
    if (explanation.compilation) {
        Extremes measures;
        measures.add(*explanation.compilation);
        add("measures", measures.text());
    }
    add("blame", explanation.inlinees.empty() ? "" : "inlining " + joined(explanation.inlinees));
    add("phase",
        explanation.phase == noOptionalPhase ? "none of the optional ones" : explanation.phase);
    add("growth", explanation.growth ? explanation.growth->summary() : "");
    add("cured by", joined(explanation.curingSettings));
    for (const std::string& budget : explanation.curingBudgets) {
        add("cured by", "--enforce-budgets " + budget);
    }
    if (explanation.spread) {
        add("also on", joined(explanation.spread->affected));
        add("not on", joined(explanation.spread->clean));
    }
    add("history", explanation.history);
    add("workaround", explanation.workaround ? textOf(*explanation.workaround) + " (tried)"
                      : isFault(explanation.diagnosis.verdict) ? "none found"
                                                               : "");
    add("incomplete", explanation.isComplete ? "" : "time ran out; `jitquake explain` says more");
}

void addTree(const Explanation& explanation, Lines& lines) {
    const InlineTree& tree = explanation.tree;
    if (tree.branches.empty()) {
        return;
    }
    const auto leftOut = [](std::uint64_t calls) {
        return calls == 0 ? "" : fmt::format("; {} more calls not shown", calls);
    };
    lines.insert(lines.end(), {"", fmt::format("Inlines of {}: {}{}", explanation.method,
                                               tree.inlines, leftOut(tree.callsLeftOut))});
    for (const InlineBranch& branch : tree.branches) {
        const bool isBlamed = branch.outcome != InlineOutcome::Refused &&
                              std::ranges::contains(explanation.inlinees, branch.method);
        std::string line = fmt::format(
            "{}{:{}}{}{}: {}", isBlamed ? '*' : ' ', "",
            branch.depth + std::min(branch.depth, deepestIndent) - 1, branch.method,
            branch.count > 1 ? fmt::format(" x{}", branch.count) : "", nameOf(branch.outcome));
        line += branch.refusal.empty() ? "" : ", " + branch.refusal;
        line +=
            branch.complexity == 0 ? "" : fmt::format(", generic complexity {}", branch.complexity);
        if (branch.structBytes != 0) {
            line += fmt::format(", {} of structs", sizeText(branch.structBytes));
            const auto share = frameShareOf(branch, explanation);
            line += share ? fmt::format(" (up to {:.0f}% of the frame)", *share * 100) : "";
        }
        lines.push_back(line + (branch.isShownAbove ? "; calls as above" : "") +
                        leftOut(branch.callsLeftOut));
    }
}

void addHotStack(const Explanation& explanation, Lines& lines) {
    if (!explanation.hotStack.empty()) {
        lines.insert(lines.end(), {"", "The JIT's stack, outermost first"});
    }
    for (const HotFunction& each : explanation.hotStack) {
        const std::string share = fmt::format("{:4.0f}%", each.share * 100);
        lines.push_back(
            fmt::format("{} {}{}{}", isCost(explanation.diagnosis.verdict) ? share : " ", each.name,
                        each.phase.empty() ? "" : fmt::format(" ({})", each.phase),
                        each.frames > 1 ? fmt::format(", {} frames deep", each.frames) : ""));
    }
}

void addCode(const Explanation& explanation, Lines& lines) {
    const Lines& left = explanation.optimizedCode;
    const Lines& right = explanation.unoptimizedCode;
    const std::size_t count = std::max(left.size(), right.size());
    if (count == 0) {
        return;
    }
    const auto row = [](std::string_view first, std::string_view second) {
        return fmt::format("{:<48} |{}{}", first, second.empty() ? "" : " ", second);
    };
    lines.insert(lines.end(), {"", row("Wrong code", "Right code, unoptimized")});
    for (std::size_t index = 0; index < std::min(count, mostCodeLines); ++index) {
        lines.push_back(
            row(index < left.size() ? left[index] : "", index < right.size() ? right[index] : ""));
    }
    if (count > mostCodeLines) {
        lines.push_back(fmt::format("{} more lines; --json has all", count - mostCodeLines));
    }
}

Json treeJson(const Explanation& explanation) {
    Json branches = Json::array();
    for (const InlineBranch& branch : explanation.tree.branches) {
        const auto share = frameShareOf(branch, explanation);
        branches.push_back({{"depth", branch.depth},
                            {"method", branch.method},
                            {"count", branch.count},
                            {"decision", nameOf(branch.outcome)},
                            {"reason", branch.refusal},
                            {"generic_complexity", branch.complexity},
                            {"struct_bytes", branch.structBytes},
                            {"frame_share", share ? Json(*share) : Json()},
                            {"calls_as_above", branch.isShownAbove},
                            {"calls_not_shown", branch.callsLeftOut}});
    }
    return branches;
}

} // namespace

std::string textOf(const Workaround& workaround) {
    return workaround.setting.empty()
               ? fmt::format("mark {} [MethodImpl(MethodImplOptions.{})]",
                             joined(workaround.methods), workaround.attribute)
               : "set " + workaround.setting;
}

std::string textOf(const Explanation& explanation) {
    Lines lines;
    addSummary(explanation, lines);
    addTree(explanation, lines);
    addHotStack(explanation, lines);
    addCode(explanation, lines);
    std::string text;
    for (const std::string& line : lines) {
        text.append(printable(line)).push_back('\n');
    }
    return text;
}

void describeIn(Json& object, const Explanation& explanation) {
    object["runtime"] = explanation.runtime;
    object["verdict"] = nameOf(explanation.diagnosis.verdict);
    object["signature"] = explanation.diagnosis.signature;
    object["reason"] = explanation.diagnosis.reason;
    explanation.advice.describeIn(object);
    Extremes measures;
    measures.add(explanation.compilation.value_or(jit::Compilation()));
    measures.describeIn(object, std::nullopt);
    object.erase("total_jit_ms");
    object["method"] = explanation.method;
    object["method_proven"] = explanation.isMethodProven;
    object["inlinees"] = explanation.inlinees;
    object["phase"] = explanation.phase;
    object["inline_tree"] = treeJson(explanation);
    object["curing_settings"] = explanation.curingSettings;
    object["curing_budgets"] = explanation.curingBudgets;
    object["affected"] = explanation.spread.value_or(Spread()).affected;
    object["clean"] = explanation.spread.value_or(Spread()).clean;
    object["history"] = explanation.history;
    object["workaround"] = nullptr;
    if (const auto& workaround = explanation.workaround) {
        object["workaround"] = {{"text", textOf(*workaround)},
                                {"attribute", workaround->attribute},
                                {"methods", workaround->methods},
                                {"setting", workaround->setting}};
    }
    object["growth"] = explanation.growth ? explanation.growth->toJson() : Json();
    Json& stack = object["hot_stack"] = Json::array();
    for (const HotFunction& each : explanation.hotStack) {
        stack.push_back({{"function", each.name}, {"share", each.share}, {"frames", each.frames}});
    }
    object["optimized_code"] = explanation.optimizedCode;
    object["unoptimized_code"] = explanation.unoptimizedCode;
    object["complete"] = explanation.isComplete;
}

} // namespace jitquake::harness
