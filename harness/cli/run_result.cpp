#include "harness/cli/run_result.h"

#include "harness/cli/console.h"
#include "harness/text.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t worstMethodCount = 3;
constexpr std::size_t mostFailuresShown = 3;

} // namespace

RunResult::RunResult(const ProgramFile& file, const Target& target, Judgement ofProgram,
                     const Advice& advice)
    : judgement(std::move(ofProgram)) {
    const jit::Observation& tested = judgement.tested;
    Extremes extremes;
    for (const jit::Compilation& compilation : tested.finished) {
        extremes.add(compilation);
    }
    if (tested.culprit) {
        extremes.add(*tested.culprit);
    }
    if (judgement.isInBaseline) {
        extremes.add(*judgement.compilation);
    }
    begin(file, target, advice, extremes);
    if (tested.ending == jit::Ending::Exited) {
        object_["exit_code"] = tested.exitCode;
    }
    if (target.isTiering()) {
        object_["tier1_compilations"] = tested.tiers.promoted;
        object_["osr_compilations"] = tested.tiers.onStack;
        addLine("tiers", fmt::format("{} at tier 1, {} with OSR", tested.tiers.promoted,
                                     tested.tiers.onStack));
    }
}

RunResult::RunResult(const ProgramFile& file, const Target& target, LibraryJudgement ofLibrary,
                     const Advice& advice)
    : judgement{ofLibrary.summary()} {
    Extremes extremes;
    for (const jit::Compilation& compilation : ofLibrary.compiled) {
        extremes.add(compilation);
    }
    Json faults = Json::array();
    for (const LibraryFault& fault : ofLibrary.faults) {
        if (fault.verdict != Verdict::JitSlow) {
            extremes.add(*fault.compilation);
        }
        faults.push_back({{"verdict", nameOf(fault.verdict)},
                          {"signature", fault.signature},
                          {"method", fault.compilation->method.view()}});
    }
    begin(file, target, advice, extremes);
    object_["methods"] = ofLibrary.methods;
    object_["compiled"] = ofLibrary.compiled.size();
    object_["skipped"] = ofLibrary.skipped;
    object_["failures"] = ofLibrary.failures;
    object_["faults"] = faults;
    addLine("compiled", fmt::format("{} of {} methods, in {} compilations",
                                    ofLibrary.methods - ofLibrary.skipped, ofLibrary.methods,
                                    ofLibrary.compiled.size()));
    for (std::size_t shown = 0; const std::string& failure : ofLibrary.failures) {
        addLine("skipped", shown++ < mostFailuresShown ? failure : "");
    }
    for (std::size_t index = 1; index < ofLibrary.faults.size(); ++index) {
        const LibraryFault& fault = ofLibrary.faults[index];
        addLine("also",
                fmt::format("{} in {}", nameOf(fault.verdict), fault.compilation->method.view()));
    }
    addWorstMethods(ofLibrary.compiled);
}

void RunResult::begin(const ProgramFile& file, const Target& target, const Advice& advice,
                      const Extremes& extremes) {
    object_ = {{"file", file.path.string()},           {"runtime", target.runtime.version},
               {"verdict", nameOf(judgement.verdict)}, {"signature", judgement.signature},
               {"reason", judgement.reason},           {"profile", nameOf(target.profile)}};
    lines_ = {fmt::format(
        "{} on {}{}: {}", file.path.string(), target.runtime.version,
        target.profile == jit::Profile::Full ? "" : fmt::format(", {}", nameOf(target.profile)),
        nameOf(judgement.verdict))};
    advice.describeIn(object_);
    extremes.describeIn(object_, judgement.compilation);
    addLine("reason", judgement.reason);
    addLine("method", judgement.compilation ? judgement.compilation->method.view() : "");
    addLine("signature", judgement.signature);
    if (isFault() && !target.knobs.empty()) {
        object_["knobs"] = target.knobs;
        for (const auto& [name, value] : target.knobs) {
            addLine("knob", fmt::format("{}={}", name, value));
        }
    }
    for (const Advisory& advisory : advice.advisories) {
        addLine("advisory", advisory.name + ": " + advisory.text);
    }
    for (const auto& [name, why] : advice.notChecked) {
        addLine("not checked", isFault() ? "" : fmt::format("{}: {}", name, why));
    }
    addLine("largest", extremes.text());
}

void RunResult::addLine(std::string_view label, std::string_view value) {
    if (!value.empty()) {
        lines_.push_back(fmt::format("  {:<12}{}", label, value));
    }
}

void RunResult::addWorstMethods(std::vector<jit::Compilation>& compiled) {
    const auto worst = std::span(compiled).first(std::min(compiled.size(), worstMethodCount));
    const auto addRanking = [&](const char* key, const char* label, auto measure, auto value,
                                auto text) {
        std::partial_sort(
            compiled.begin(), compiled.begin() + std::ssize(worst), compiled.end(),
            [&](const auto& left, const auto& right) { return left.*measure > right.*measure; });
        Json& ranking = object_["worst"][key] = Json::array();
        for (const jit::Compilation& each : worst) {
            ranking.push_back({{"method", each.method.view()}, {"value", value(each)}});
            if (value(each) > 0) {
                lines_.push_back(
                    fmt::format("  {:<20}{:>10}  {}", label, text(each), each.method.view()));
            }
        }
    };
    const auto milliseconds = [](const auto& each) { return jit::seconds(each.cpu) * 1000; };
    addRanking("jit_ms", "time", &jit::Compilation::cpu, milliseconds,
               [&](const auto& each) { return fmt::format("{:.1f} ms", milliseconds(each)); });
    for (const Measure& measure : budgetedMeasures()) {
        addRanking(
            measure.key, measure.label, measure.value,
            [&](const auto& each) { return each.*measure.value; },
            [&](const auto& each) { return measure.text(each); });
    }
}

void RunResult::print(bool asJson) const {
    if (asJson) {
        printJson(object_);
        return;
    }
    for (const std::string& line : lines_) {
        printLine(printable(line));
    }
}

} // namespace jitquake::harness
