#include "harness/records/replay.h"

#include "harness/judge/judge.h"
#include "harness/judge/outcome.h"
#include "harness/program_file.h"

namespace jitquake::harness {

std::optional<Replay> replay(const FindingRecord& finding, Target target) {
    if (finding.isOf(target.runtime)) {
        return Replay{true, finding.signature};
    }
    const ProgramFile file = ProgramFile::load(finding.program(), target.runtime.framework);
    target = {.runtime = target.runtime, .settings = finding.environment, .limits = target.limits};
    target.limits.stack = finding.stackBytes;
    if (isCost(finding.verdict) || finding.verdict == Verdict::RunHang) {
        target.limits.timeout = std::min(target.limits.timeout, target.limits.costWithMargin());
    }
    Lab lab(target, {.arguments = finding.arguments,
                     .folder = absolute(finding.folder),
                     .companions = file.companions(finding.arguments),
                     .isConfined = true});
    const jit::Request request = lab.request(file.image);
    if (isWrongCode(finding.verdict) && finding.healthyExitCode) {
        // The repro checks itself, and its signature holds nothing of a build.
        const auto isHealthy = [&](const jit::Observation& run) {
            return run.ending == jit::Ending::Exited && run.exitCode == *finding.healthyExitCode;
        };
        const jit::Observation run = lab.run(Setting::Tested, request);
        if (isHealthy(run)) {
            return Replay{};
        }
        // It fails unoptimized too where the release lacks something that it needs.
        const bool canRun = finding.witness.empty() ? isHealthy(lab.run(Setting::Baseline, request))
                                                    : hasCompiledAll(run);
        return run.ending != jit::Ending::Stopped && canRun
                   ? std::optional(Replay{true, finding.signature})
                   : std::nullopt;
    }
    const Judgement judgement = judge(lab, request);
    if (judgement.verdict == Verdict::Inconclusive) {
        return std::nullopt;
    }
    return Replay{isFault(judgement.verdict),
                  isWrongCode(judgement.verdict) && isWrongCode(finding.verdict)
                      ? finding.signature
                      : judgement.signature};
}

} // namespace jitquake::harness
