// jitquake minimize
#include "harness/advise/advisory.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/deadline.h"
#include "harness/finding/self_check.h"
#include "harness/judge/stress.h"
#include "harness/minimize/user_program.h"
#include "harness/text.h"
#include "jit/errors.h"
#include "jit/os/confinement.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

struct MinimizeOptions {
    fs::path file;
    UserMinimization request;
    JitOptions jit;
};

/// An earlier finding may be replaced, unless it holds the input.
void refuseToOverwrite(const fs::path& input, const fs::path& folder) {
    for (const std::string_view name : findingFiles) {
        std::error_code missing;
        if (equivalent(input, folder / name, missing) ||
            (exists(folder / name) && !exists(folder / "finding.json"))) {
            throw jit::UserError(fmt::format(
                "that would overwrite {}: give another folder to --out", (folder / name).string()));
        }
    }
}

void warnIfUnconfined() {
    if (const auto support = jit::confinementSupport(); !support.network) {
        spdlog::warn("this kernel's Landlock cannot keep reduced programs from {}using TCP",
                     support.writes ? "" : "writing anywhere or ");
    }
}

int minimize(MinimizeOptions& options, const std::vector<std::string>& arguments) {
    UserMinimization& request = options.request;
    const std::vector<Target> targets = options.jit.targets();
    if (targets.size() > 1) {
        throw jit::UserError("minimize works on one runtime: give --runtime once");
    }
    for (const Target& profiled : options.jit.underEachProfile(targets.front())) {
        request.targets.append_range(variationsOf(profiled));
    }
    request.arguments = arguments;
    const ProgramFile file = ProgramFile::load(options.file, targets.front().runtime.framework);
    refuseToOverwrite(file.path, request.folder);
    warnIfUnconfined();

    const std::size_t original = file.module.instructionCount();
    request.onProgress = [&](std::size_t instructions) {
        showStatus(fmt::format("minimizing: {} of {} instructions left", instructions, original));
    };
    catchInterrupts();
    const Finding finding = minimizeUserProgram(request, file);
    showStatus("");

    if (isFault(finding.verdict) && finding.evidence.empty()) {
        spdlog::warn("interrupted before the repro was confirmed{}",
                     isCost(finding.verdict)
                         ? " and grown back: it may compile in a fraction of a second"
                         : "");
    }
    if (options.jit.json) {
        printJson({{"verdict", nameOf(finding.verdict)},
                   {"signature", finding.signature},
                   {"runtime", finding.target.runtime.version},
                   {"dir", request.folder.string()},
                   {"instructions", instructionsBesideSelfCheck(finding.repro)},
                   {"original_instructions", original},
                   {"minimal", finding.isMinimal},
                   {"confirmed", !finding.evidence.empty()}});
    } else {
        printLine(printable(
            fmt::format("{}: {} instructions, from {}{}: {}",
                        isFault(finding.verdict) ? nameOf(finding.verdict) : "minimized",
                        instructionsBesideSelfCheck(finding.repro), original,
                        finding.isMinimal ? "" : " (stopped early)", request.folder.string())));
    }
    return NoFault;
}

} // namespace

Action minimizeCommand(CLI::App& command) {
    auto options = std::make_shared<MinimizeOptions>();
    UserMinimization& request = options->request;
    command.add_option("FILE", options->file, "An assembly or IL text")->required();
    command.add_option("--out", request.folder, "The finding's folder")->required();
    CLI::Option* script =
        command.add_option("--test", request.script, "Keep this script's success, not a fault");
    CLI::Option* advisory =
        command.add_option("--advisory", request.advisory, "Keep this advisory, not a fault")
            ->check(CLI::IsMember(advisoryNames()))
            ->excludes(script);
    command
        .add_flag("--compile-only", request.compilesOnly,
                  "Keep the gravest fault of `run --compile-only`")
        ->excludes(script, advisory);
    addTime(command, "--time", "Stop reducing after this long (no limit)", request.time);
    addJobs(command, request.lanes);
    options->jit.declare(command);
    return [options](const auto& trailing) { return minimize(*options, trailing); };
}

} // namespace jitquake::harness
