#include "harness/minimize/user_program.h"

#include "generator/generate.h"
#include "generator/il/image/writer.h"
#include "harness/explain/explanation.h"
#include "harness/files.h"
#include "harness/finding/confirm.h"
#include "harness/finding/survey.h"
#include "harness/judge/library.h"
#include "harness/judge/outcome.h"
#include "harness/judge/user_file.h"
#include "harness/minimize/advisory_minimizer.h"
#include "harness/minimize/focus.h"
#include "harness/minimize/minimizer.h"
#include "harness/minimize/reduce.h"
#include "harness/minimize/script_test.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;
using jit::UserError;

/// C-Reduce's default.
constexpr Duration longestScript = 300s;

/// Its candidates are not the file, and may do anything.
Invocation confinedInvocation(const ProgramFile& file, const std::vector<std::string>& arguments) {
    Invocation invocation = invocationOf(file, arguments);
    invocation.file.clear();
    invocation.companions = file.companions(arguments);
    invocation.isConfined = true;
    return invocation;
}

class UserMinimizer {
  public:
    UserMinimizer(const UserMinimization& request, const ProgramFile& file)
        : request_(request), file_(file), name_(file.path.string()), program_(file.module),
          job_{.target = request.targets.at(0),
               .invocation = confinedInvocation(file, request.arguments),
               .lanes = request.lanes,
               .onProgress = [this](const Candidate& candidate) { keep(candidate.module); }} {}

    Finding run() {
        if (!request_.script.empty()) {
            keepScript();
        } else if (!request_.advisory.empty()) {
            keepAdvisory();
        } else {
            keepFault();
        }
        save();
        return best_;
    }

  private:
    [[nodiscard]] Finding labelled(Finding finding) const {
        finding.origin = {{"file", name_}, {"version", JITQUAKE_VERSION}};
        finding.originalInstructions = file_.module.instructionCount();
        finding.advisory = request_.advisory;
        return finding;
    }

    void begin(const Fault& fault) {
        create_directories(request_.folder);
        fault_ = fault;
        keep(program_);
        writeFile(request_.folder / "original.dll", file_.image);
        copyInto(request_.folder, job_.invocation.companions);
        job_.invocation.reusesWorkers = request_.script.empty() && behavesTheSameFromMemory();
        job_.searchEnd = request_.time ? Deadline::after(*request_.time) : Deadline();
    }

    /// Then one worker can serve many candidates. It would keep the statics of a dependency.
    bool behavesTheSameFromMemory() {
        if (!fault_.health || std::ranges::contains(job_.invocation.companions, ".dll",
                                                    &std::filesystem::path::extension)) {
            return false;
        }
        const il::Bytes image = il::writeImage(program_);
        const auto runWith = [&](bool reusesWorkers) {
            Invocation invocation = job_.invocation;
            invocation.reusesWorkers = reusesWorkers;
            Lab lab(job_.target, invocation);
            return lab.run(fault_.healthySetting(), lab.request(image));
        };
        return behaveAlike(runWith(false), runWith(true));
    }

    void keep(const il::Module& module) {
        best_ = labelled(draftFinding(job_.target, job_.invocation, module, fault_));
        save();
        if (request_.onProgress) {
            request_.onProgress(module.instructionCount());
        }
    }

    void save() const { writeFinding(request_.folder, best_); }

    void keepScript() {
        const auto script = jit::findProgram(absolute(request_.script));
        if (!script) {
            throw UserError(fmt::format("cannot run {}: check the path, and make it executable",
                                        request_.script.string()));
        }
        const auto start = Deadline::Clock::now();
        if (!scriptTest(*script, file_, job_.invocation.companions, longestScript,
                        {})({program_, file_.image})) {
            throw UserError(
                fmt::format("{} fails on {} itself. It runs in a scratch folder that holds "
                            "the file, may write only there, and must exit with 0",
                            request_.script.string(), name_));
        }
        const Duration limit = 5 * (Deadline::Clock::now() - start) + 2s;
        begin({});
        const auto makeTest = [&] {
            return scriptTest(*script, file_, job_.invocation.companions, limit, job_.searchEnd);
        };
        Gate gate(program_, makeTest, job_.lanes, job_.searchEnd);
        gate.onCommit = job_.onProgress;
        const bool isMinimal = reduce(gate);
        best_.isMinimal = isMinimal;
    }

    Judgement judgeProgram() {
        Judgement judgement =
            judgeOnce(job_.target, job_.invocation, il::writeImage(program_), true);
        throwIfInterrupted();
        requireAccepted(file_, judgement);
        return judgement;
    }

    Fault describe(const Diagnosis& diagnosis) {
        Lab lab(job_.target, job_.invocation);
        return describeFault(lab, diagnosis, il::writeImage(program_));
    }

    void keepAdvisory() {
        job_.target = advisedTarget(job_.target);
        const Judgement judgement = judgeProgram();
        const il::Bytes image = il::writeImage(program_);
        Lab lab(job_.target, job_.invocation);
        const Advice advice = advise(lab, lab.request(image), judgement.tested, request_.advisory);
        throwIfInterrupted();
        if (advice.advisories.empty()) {
            throw UserError(fmt::format("{} has no {} advisory on {}: {}", name_, request_.advisory,
                                        job_.target.runtime.version,
                                        advice.notChecked.empty()
                                            ? "see `jitquake run`"
                                            : advice.notChecked.begin()->second));
        }
        begin(describe({.signature = advice.advisories.front().signature}));
        best_ = labelled(minimizeAdvisory(job_, program_, advice.advisories.front()));
    }

    /// Gives the library a `Main` that compiles its worst method.
    Diagnosis focusLibrary() {
        const LibraryJudgement judgement = judgeLibrary(job_.target, job_.invocation, file_);
        throwIfInterrupted();
        if (judgement.faults.empty()) {
            return judgement.summary();
        }
        const LibraryFault& fault = judgement.faults.front();
        const il::MethodId method = file_.module.definedMethods().at(fault.methodRow - 1);
        for (il::Module& focused : focusOn(file_.module, method, generator::healthyExitCode)) {
            program_ = std::move(focused);
            const il::Bytes image = il::writeImage(program_);
            Lab lab(job_.target, job_.invocation);
            jit::Request request = lab.request(image);
            const auto isTheFault = [&](const std::string& each) {
                return each == fault.signature;
            };
            request.hasSeenEnough = recognizer(lab.target, 100ms, isTheFault);
            Judgement alone = judge(lab, request);
            preferKnownSignature(alone, lab.target, isTheFault);
            if (isTheFault(alone.signature)) {
                return fault;
            }
        }
        throw UserError(fmt::format("the {} in {} does not show when that method is compiled alone",
                                    nameOf(fault.verdict), fault.compilation->method.view()));
    }

    /// Leaves the job with the target that has it.
    Diagnosis findFault() {
        Diagnosis diagnosis;
        for (const Target& target : request_.targets) {
            job_.target = target;
            diagnosis = request_.compilesOnly || !program_.entryPoint ? focusLibrary()
                                                                      : Diagnosis(judgeProgram());
            if (isFault(diagnosis.verdict)) {
                break;
            }
        }
        return diagnosis;
    }

    void keepFault() {
        requireLauncher(job_.target.runtime);
        const Diagnosis diagnosis = findFault();
        if (diagnosis.verdict == Verdict::Inconclusive) {
            throw UserError(
                fmt::format("{} has no fault to keep: {}. It runs in a scratch folder and can "
                            "write only there; give the files that it reads by full paths",
                            name_, diagnosis.reason));
        }
        if (!isFault(diagnosis.verdict)) {
            throw UserError(fmt::format("{} has no fault to keep on {}: try another --runtime or "
                                        "--profile, or --compile-only, "
                                        "--advisory or --test",
                                        name_, job_.target.runtime.version));
        }
        spdlog::info("keeping {} ({})", nameOf(diagnosis.verdict), printable(diagnosis.signature));
        begin(describe(diagnosis));
        if (auto finding = minimizeFault(job_, program_, diagnosis)) {
            best_ = labelled(std::move(*finding));
            save();
            survey(best_, job_.invocation, {});
            explainFinding(best_, job_.invocation, {});
        } else if (!isInterrupted()) {
            throw UserError(
                fmt::format("the {} of {} does not repeat under plain dotnet; {} holds the "
                            "smallest program that showed it in a worker",
                            nameOf(diagnosis.verdict), name_, request_.folder.string()));
        }
    }

    const UserMinimization& request_;
    const ProgramFile& file_;
    std::string name_;
    il::Module program_;
    Minimization job_;
    Fault fault_;
    Finding best_;
};

} // namespace

Finding minimizeUserProgram(const UserMinimization& request, const ProgramFile& file) {
    return UserMinimizer(request, file).run();
}

} // namespace jitquake::harness
