#include "harness/records/replay.h"

#include "harness/judge/judge.h"
#include "harness/program_file.h"

namespace jitquake::harness {

std::optional<Replay> replay(const FindingRecord& finding, Target target) {
    // A local build keeps its name from one night to the next.
    if (finding.runtime == target.runtime.version && target.runtime.major() != 0) {
        return Replay{true, finding.signature};
    }
    const ProgramFile file = ProgramFile::load(finding.program(), target.runtime.framework);
    target = {.runtime = target.runtime, .settings = finding.environment, .limits = target.limits};
    target.limits.stack = finding.stackBytes;
    if (isCost(finding.verdict)) {
        target.limits.timeout = std::min(target.limits.timeout, target.limits.costWithMargin());
    }
    Lab lab(target, {.arguments = finding.arguments,
                     .folder = absolute(finding.folder),
                     .companions = file.companions(finding.arguments),
                     .isConfined = true});
    const jit::Request request = lab.request(file.image);
    if (isWrongCode(finding.verdict) && finding.healthyExitCode) {
        // The repro checks itself, and its signature holds nothing of a build.
        const jit::Observation run = lab.run(Setting::Tested, request);
        if (run.ending == jit::Ending::Stopped) {
            return std::nullopt;
        }
        const bool shows =
            run.ending != jit::Ending::Exited || run.exitCode != *finding.healthyExitCode;
        return Replay{shows, shows ? finding.signature : ""};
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
