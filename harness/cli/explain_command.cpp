// jitquake explain
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/explain/explanation_output.h"
#include "harness/judge/library.h"
#include "harness/judge/stress.h"
#include "harness/judge/user_file.h"
#include "harness/text.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

struct ExplainOptions {
    std::filesystem::path file;
    std::string method;
    bool compilesOnly = false;
    JitOptions jit;
};

void diagnoseLibrary(const ProgramFile& file, Inquiry& inquiry) {
    const LibraryJudgement judgement = judgeLibrary(inquiry.target, inquiry.invocation, file);
    inquiry.diagnosis = judgement.summary();
    inquiry.invocation.reusesWorkers = true;
    inquiry.compileOnly = {1, static_cast<std::uint32_t>(file.module.definedMethods().size())};
    if (!judgement.faults.empty()) {
        inquiry.compileOnly->first = inquiry.compileOnly->last = judgement.faults[0].methodRow;
    }
}

void diagnoseProgram(const ProgramFile& file, Inquiry& inquiry) {
    const Judgement judgement = judgeOnce(inquiry.target, inquiry.invocation, file.image);
    requireAccepted(file, judgement);
    inquiry.diagnosis = judgement;
}

/// About the first profile, and knobs, under which the program has a fault.
Inquiry inquiryOn(const ExplainOptions& options, const ProgramFile& file, const Target& onRuntime,
                  const std::vector<std::string>& arguments) {
    Invocation invocation = invocationOf(file, arguments);
    invocation.companions = file.companions(arguments);
    std::optional<Inquiry> first;
    for (const Target& profiled : options.jit.underEachProfile(onRuntime)) {
        for (const Target& target : variationsOf(profiled)) {
            Inquiry inquiry{.target = target,
                            .invocation = invocation,
                            .image = file.image,
                            .method = options.method,
                            .mayUseManyCores = true};
            const bool isLibrary = options.compilesOnly || !file.module.entryPoint;
            (isLibrary ? diagnoseLibrary : diagnoseProgram)(file, inquiry);
            throwIfInterrupted();
            if (isFault(inquiry.diagnosis.verdict)) {
                return inquiry;
            }
            first = first.value_or(inquiry);
        }
    }
    return first.value();
}

int explainFile(const ExplainOptions& options, const std::vector<std::string>& arguments) {
    const std::vector<Target> targets = options.jit.targets();
    const ProgramFile file = ProgramFile::load(options.file, targets.front().runtime.framework);
    catchInterrupts();
    for (const Target& target : targets) {
        const Explanation explanation = explain(inquiryOn(options, file, target, arguments));
        throwIfInterrupted();
        if (options.jit.json) {
            nlohmann::ordered_json object{{"file", file.path.string()}};
            describeIn(object, explanation);
            printJson(object);
        } else {
            std::string text = textOf(explanation);
            text.resize(text.find_last_not_of('\n') + 1);
            printLine(fmt::format("{} on {}: {}\n{}", printable(file.path.string()),
                                  printable(explanation.runtime),
                                  nameOf(explanation.diagnosis.verdict), text));
        }
    }
    return NoFault;
}

} // namespace

Action explainCommand(CLI::App& command) {
    auto options = std::make_shared<ExplainOptions>();
    command.add_option("FILE", options->file, "An assembly or IL text")->required();
    command.add_option("--method", options->method,
                       "Without a fault, show the inlines of the method with this in its name");
    command.add_flag("--compile-only", options->compilesOnly,
                     "Explain the gravest fault of `run --compile-only`");
    options->jit.declare(command);
    return [options](const auto& trailing) { return explainFile(*options, trailing); };
}

} // namespace jitquake::harness
