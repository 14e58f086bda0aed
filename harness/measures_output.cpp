#include "harness/measures_output.h"

#include "harness/text.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

using jit::Budget;
using jit::Compilation;

constexpr std::array<Measure, 4> measures{{
    {"inlines", "inlines", &Compilation::inlines, Budget::Inlines},
    {"inline_depth", "inline depth", &Compilation::inlineDepth, Budget::InlineDepth},
    {"generic_complexity", "generic complexity", &Compilation::genericComplexity,
     Budget::GenericComplexity},
    {"frame_bytes", "frame", &Compilation::frameBytes, Budget::Frame},
}};

double milliseconds(jit::Duration time) { return std::round(jit::seconds(time) * 1e6) / 1e3; }

} // namespace

std::string Measure::text(const Compilation& compilation) const {
    return budget == Budget::Frame ? sizeText(compilation.*value)
                                   : std::to_string(compilation.*value);
}

std::span<const Measure> budgetedMeasures() { return measures; }

void Extremes::add(const Compilation& compilation) {
    total_ += compilation.cpu;
    if (compilation.cpu > largest_.cpu) {
        largest_.cpu = compilation.cpu;
        largest_.method = compilation.method;
    }
    largest_.memoryBytes = std::max(largest_.memoryBytes, compilation.memoryBytes);
    for (const Measure& measure : measures) {
        largest_.*measure.value = std::max(largest_.*measure.value, compilation.*measure.value);
    }
}

void Extremes::describeIn(nlohmann::ordered_json& object,
                          const std::optional<Compilation>& blamed) const {
    object["method"] = (blamed ? *blamed : largest_).method.view();
    object["jit_ms"] = milliseconds(largest_.cpu);
    object["total_jit_ms"] = milliseconds(total_);
    object["jit_memory_bytes"] = largest_.memoryBytes;
    for (const Measure& measure : measures) {
        object[measure.key] = largest_.*measure.value;
    }
}

std::string Extremes::text() const {
    std::string text = fmt::format("{:.1f} ms", milliseconds(largest_.cpu));
    for (const Measure& measure : measures) {
        text += fmt::format(", {} {}", measure.label, measure.text(largest_));
    }
    return text;
}

} // namespace jitquake::harness
