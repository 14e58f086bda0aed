// jitquake run
#include "harness/advise/advisory.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/finding/standalone.h"
#include "harness/judge/judge.h"
#include "harness/judge/library.h"
#include "harness/judge/outcome.h"
#include "harness/judge/runtime_comparison.h"
#include "harness/judge/stress.h"
#include "harness/judge/warm_up.h"
#include "harness/measures_output.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t worstMethodCount = 3;
constexpr std::ptrdiff_t mostFailuresShown = 3;

struct RunOptions {
    std::vector<std::filesystem::path> files;
    JitOptions jit;
    bool compilesOnly = false;
};

/// One file on one runtime, for both kinds of reader.
struct Result {
    Json object;
    std::vector<std::string> lines;
    bool isFault = false;
    Judgement judgement; ///< Of a program that ran.

    Result(const ProgramFile& file, const Target& target, const Diagnosis& diagnosis,
           const Advice& advice, const Extremes& extremes)
        : object{{"file", file.path.string()},           {"runtime", target.runtime.version},
                 {"verdict", nameOf(diagnosis.verdict)}, {"signature", diagnosis.signature},
                 {"reason", diagnosis.reason},           {"profile", nameOf(target.profile)}},
          lines{fmt::format("{} on {}{}: {}", file.path.string(), target.runtime.version,
                            target.profile == jit::Profile::Full
                                ? ""
                                : fmt::format(", {}", nameOf(target.profile)),
                            nameOf(diagnosis.verdict))},
          isFault(harness::isFault(diagnosis.verdict)) {
        advice.describeIn(object);
        extremes.describeIn(object, diagnosis.compilation);
        addLine("reason", diagnosis.reason);
        addLine("method", diagnosis.compilation ? diagnosis.compilation->method.view() : "");
        addLine("signature", diagnosis.signature);
        if (isFault && !target.knobs.empty()) {
            object["knobs"] = target.knobs;
            for (const auto& [name, value] : target.knobs) {
                addLine("knob", fmt::format("{}={}", name, value));
            }
        }
        for (const Advisory& advisory : advice.advisories) {
            addLine("advisory", advisory.name + ": " + advisory.text);
        }
        for (const auto& [name, why] : advice.notChecked) {
            addLine("not checked", isFault ? "" : fmt::format("{}: {}", name, why));
        }
        addLine("largest", extremes.text());
    }

    void print(bool asJson) const {
        if (asJson) {
            printJson(object);
            return;
        }
        for (const std::string& line : lines) {
            printLine(printable(line));
        }
    }

    void addLine(std::string_view label, std::string_view value) {
        if (!value.empty()) {
            lines.push_back(fmt::format("  {:<12}{}", label, value));
        }
    }
};

Result runProgram(const ProgramFile& file, Target& target, const Invocation& invocation) {
    if (!file.module.entryPoint) {
        throw jit::UserError(file.path.string() +
                             " has no entry point: for a library, use --compile-only");
    }
    Judgement judgement = judgeOnce(target, invocation, file.image);
    if (judgement.tested.ending == jit::Ending::Refused) {
        throw jit::UserError(
            fmt::format("{} {}", file.path.string(), describeEnding(judgement.tested)));
    }
    Extremes extremes;
    for (const jit::Compilation& compilation : judgement.tested.finished) {
        extremes.add(compilation);
    }
    if (judgement.tested.culprit) {
        extremes.add(*judgement.tested.culprit);
    }
    if (judgement.isInBaseline) {
        extremes.add(*judgement.compilation);
    }
    Lab lab(target, invocation);
    const bool isPlain = target.profile == jit::Profile::Full && !target.witness;
    const Advice advice =
        advise(lab, lab.request(file.image), judgement.tested, isPlain ? "" : inlineBudgetAdvisory);
    Result result(file, target, judgement, advice, extremes);
    if (judgement.tested.ending == jit::Ending::Exited) {
        result.object["exit_code"] = judgement.tested.exitCode;
    }
    if (target.isTiering()) {
        const jit::TierCounts tiers = judgement.tested.tiers;
        result.object["tier1_compilations"] = tiers.promoted;
        result.object["osr_compilations"] = tiers.onStack;
        result.addLine("tiers",
                       fmt::format("{} at tier 1, {} with OSR", tiers.promoted, tiers.onStack));
    }
    result.judgement = std::move(judgement);
    return result;
}

void addWorstMethods(std::vector<jit::Compilation>& compiled, Result& result) {
    const auto worst = std::span(compiled).first(std::min(compiled.size(), worstMethodCount));
    const auto addRanking = [&](const char* key, const char* label, auto measure, auto value,
                                auto text) {
        std::partial_sort(
            compiled.begin(), compiled.begin() + std::ssize(worst), compiled.end(),
            [&](const auto& left, const auto& right) { return left.*measure > right.*measure; });
        Json& ranking = result.object["worst"][key] = Json::array();
        for (const jit::Compilation& each : worst) {
            ranking.push_back({{"method", each.method.view()}, {"value", value(each)}});
            if (value(each) > 0) {
                result.lines.push_back(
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

Result compileLibrary(const ProgramFile& file, Target& target, const Invocation& invocation) {
    if (target.profile == jit::Profile::Tiered) {
        throw jit::UserError("--compile-only runs nothing, so no method gets hot: use --profile "
                             "full or stress");
    }
    LibraryJudgement judgement = judgeLibrary(target, invocation, file);
    Extremes extremes;
    jit::Observation compiled;
    for (const jit::Compilation& compilation : judgement.compiled) {
        extremes.add(compilation);
        compiled.finished.push_back({compilation});
    }
    Lab lab(target, invocation);
    const Advice advice = advise(lab, lab.request(file.image), compiled, inlineBudgetAdvisory);
    Json faults = Json::array();
    for (const LibraryFault& fault : judgement.faults) {
        if (fault.verdict != Verdict::JitSlow) {
            extremes.add(*fault.compilation);
        }
        faults.push_back({{"verdict", nameOf(fault.verdict)},
                          {"signature", fault.signature},
                          {"method", fault.compilation->method.view()}});
    }

    Result result(file, target, judgement.summary(), advice, extremes);
    result.object["methods"] = judgement.methods;
    result.object["compiled"] = judgement.compiled.size();
    result.object["skipped"] = judgement.skipped;
    result.object["failures"] = judgement.failures;
    result.object["faults"] = faults;
    result.addLine("compiled", fmt::format("{} of {} methods, in {} compilations",
                                           judgement.methods - judgement.skipped, judgement.methods,
                                           judgement.compiled.size()));
    for (auto failure = judgement.failures.begin();
         failure != judgement.failures.end() &&
         std::distance(judgement.failures.begin(), failure) < mostFailuresShown;
         ++failure) {
        result.addLine("skipped", *failure);
    }
    for (std::size_t index = 1; index < judgement.faults.size(); ++index) {
        const LibraryFault& fault = judgement.faults[index];
        result.addLine("also", fmt::format("{} in {}", nameOf(fault.verdict),
                                           fault.compilation->method.view()));
    }
    addWorstMethods(judgement.compiled, result);
    return result;
}

/// Under `stress`, of the first knobs that show a fault.
Result judgeOn(const RunOptions& options, const ProgramFile& file, Target& target,
               const Invocation& invocation) {
    std::optional<Result> result;
    for (Target& variation : variationsOf(target)) {
        variation.limits = target.limits;
        result = (options.compilesOnly ? compileLibrary : runProgram)(file, variation, invocation);
        throwIfInterrupted();
        target.limits = variation.limits;
        if (result->isFault || result->judgement.verdict == Verdict::Inconclusive) {
            break;
        }
    }
    return result.value();
}

/// One result for each of `targets`, which differ in their runtimes.
std::vector<Result> judgeOnAll(const RunOptions& options, const ProgramFile& file,
                               std::vector<Target>& targets, const Invocation& invocation) {
    std::vector<Result> results;
    results.reserve(targets.size());
    std::vector<Testimony> testimonies;
    for (Target& target : targets) {
        results.push_back(judgeOn(options, file, target, invocation));
        if (target.profile != jit::Profile::Stress) {
            testimonies.push_back({&target, &results.back().judgement});
        }
    }
    for (Dissent& dissent : dissentAmong(testimonies, file.module, invocation)) {
        if (Result result = runProgram(file, dissent.target, invocation); result.isFault) {
            results[dissent.index] = std::move(result);
        }
    }
    return results;
}

/// Returns whether it has a fault on any target.
bool judgeFile(const RunOptions& options, const std::filesystem::path& path,
               std::map<jit::Profile, std::vector<Target>>& targets,
               const std::vector<std::string>& arguments) {
    const ProgramFile file =
        ProgramFile::load(path, targets.begin()->second.front().runtime.framework);
    if (hasOptimizationsDisabled(file.module)) {
        spdlog::warn("{} is a Debug build, which the JIT never optimizes: build it in Release",
                     printable(path.string()));
    }
    const Invocation invocation{.arguments = arguments,
                                .folder = absolute(path).parent_path(),
                                .file = file.isText ? "" : absolute(path),
                                .hasWarmUp = warmUpMethod(file.module).has_value()};
    bool hasFault = false;
    for (auto& [profile, ofProfile] : targets) {
        for (const Result& result : judgeOnAll(options, file, ofProfile, invocation)) {
            hasFault |= result.isFault;
            result.print(options.jit.json);
        }
    }
    return hasFault;
}

int run(const RunOptions& options, const std::vector<std::string>& arguments) {
    std::map<jit::Profile, std::vector<Target>> targets;
    for (const Target& onRuntime : options.jit.targets()) {
        for (const Target& target : options.jit.underEachProfile(onRuntime)) {
            targets[target.profile].push_back(target);
        }
    }
    catchInterrupts();
    int exitCode = NoFault;
    for (const std::filesystem::path& path : options.files) {
        try {
            exitCode = std::max<int>(
                exitCode, judgeFile(options, path, targets, arguments) ? FoundFault : NoFault);
        } catch (const jit::UserError& error) {
            // One bad file does not cost the others their verdicts.
            printError(error.what());
            exitCode = BadUsage;
        }
    }
    return exitCode;
}

} // namespace

Action runCommand(CLI::App& command) {
    auto options = std::make_shared<RunOptions>();
    command.add_option("FILE", options->files, "Assemblies or IL text")->required();
    command.add_flag("--compile-only", options->compilesOnly, "Compile every method, and run none");
    options->jit.declare(command);
    return [options](const auto& trailing) { return run(*options, trailing); };
}

} // namespace jitquake::harness
