// jitquake run
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/cli/run_result.h"
#include "harness/finding/standalone.h"
#include "harness/judge/runtime_comparison.h"
#include "harness/judge/stress.h"
#include "harness/judge/user_file.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

struct RunOptions {
    std::vector<std::filesystem::path> files;
    JitOptions jit;
    bool compilesOnly = false;
};

RunResult runProgram(const ProgramFile& file, Target& target, const Invocation& invocation) {
    if (!file.module.entryPoint) {
        throw jit::UserError(file.path.string() +
                             " has no entry point: for a library, use --compile-only");
    }
    Judgement judgement = judgeOnce(target, invocation, file.image);
    requireAccepted(file, judgement);
    Lab lab(target, invocation);
    const bool isPlain = target.profile == jit::Profile::Full && !target.witness;
    const Advice advice =
        advise(lab, lab.request(file.image), judgement.tested, isPlain ? "" : inlineBudgetAdvisory);
    return {file, target, std::move(judgement), advice};
}

RunResult compileLibrary(const ProgramFile& file, Target& target, const Invocation& invocation) {
    if (target.profile == jit::Profile::Tiered) {
        throw jit::UserError("--compile-only runs nothing, so no method gets hot: use --profile "
                             "full or stress");
    }
    LibraryJudgement judgement = judgeLibrary(target, invocation, file);
    jit::Observation compiled;
    for (const jit::Compilation& compilation : judgement.compiled) {
        compiled.finished.push_back({compilation});
    }
    Lab lab(target, invocation);
    const Advice advice = advise(lab, lab.request(file.image), compiled, inlineBudgetAdvisory);
    return {file, target, std::move(judgement), advice};
}

/// Under `stress`, of the first knobs that show a fault.
RunResult judgeOn(const RunOptions& options, const ProgramFile& file, Target& target,
                  const Invocation& invocation) {
    std::optional<RunResult> result;
    for (Target& variation : variationsOf(target)) {
        variation.limits = target.limits;
        result = (options.compilesOnly ? compileLibrary : runProgram)(file, variation, invocation);
        throwIfInterrupted();
        target.limits = variation.limits;
        if (result->isFault() || result->judgement.verdict == Verdict::Inconclusive) {
            break;
        }
    }
    return result.value();
}

/// One result for each of `targets`, which differ in their runtimes.
std::vector<RunResult> judgeOnAll(const RunOptions& options, const ProgramFile& file,
                                  std::vector<Target>& targets, const Invocation& invocation) {
    std::vector<RunResult> results;
    results.reserve(targets.size());
    std::vector<Testimony> testimonies;
    for (Target& target : targets) {
        results.push_back(judgeOn(options, file, target, invocation));
        if (target.profile != jit::Profile::Stress) {
            testimonies.push_back({&target, &results.back().judgement});
        }
    }
    for (Dissent& dissent : dissentAmong(testimonies, file.module, invocation)) {
        if (RunResult result = runProgram(file, dissent.target, invocation); result.isFault()) {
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
    const Invocation invocation = invocationOf(file, arguments);
    bool hasFault = false;
    for (auto& [profile, ofProfile] : targets) {
        for (const RunResult& result : judgeOnAll(options, file, ofProfile, invocation)) {
            hasFault |= result.isFault();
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
