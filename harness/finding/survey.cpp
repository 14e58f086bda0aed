#include "harness/finding/survey.h"

#include "harness/finding/plain_run.h"
#include "jit/runtimes/knobs.h"
#include "jit/runtimes/settings.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

jit::Environment::value_type turnedOff(const jit::Knob& knob) {
    return {knob.variable(), knob.values.front()};
}

} // namespace

std::vector<std::string> curesOf(const Target& target, const FaultCheck& hasFault) {
    const auto cure = [&](const jit::Environment& settings) {
        Target varied = target;
        varied.settings = settings;
        varied.settings.merge(jit::Environment(target.settings));
        return varied.testedSettings() != target.testedSettings() && hasFault(varied) == false;
    };
    jit::Environment narrow;
    jit::Environment candidates;
    for (const jit::Knob& knob : jit::knobsOf(target.runtime)) {
        if (!knob.optimization.empty()) {
            narrow.insert(turnedOff(knob));
        } else if (knob.name == "JitNoInline" || knob.name.starts_with("EnableAVX")) {
            candidates.insert(turnedOff(knob));
        }
    }
    // As a rule none of these helps, which one run can show.
    if (cure(narrow)) {
        candidates.merge(narrow);
    }
    if (target.isTiering()) {
        std::ranges::transform(jit::tieringKnobs(), std::inserter(candidates, candidates.end()),
                               turnedOff);
        candidates.merge(jit::fullProfile());
    }
    std::vector<std::string> cures;
    const auto tryAlone = [&](const jit::Environment::value_type& setting) {
        if (cure({setting})) {
            cures.push_back(setting.first + "=" + setting.second);
        }
    };
    std::ranges::for_each(candidates, tryAlone);
    for (const auto& sweeping : {turnedOff(jit::noTrackingKnob()), {"DOTNET_JITMinOpts", "1"}}) {
        if (cures.empty()) {
            tryAlone(sweeping);
        }
    }
    return cures;
}

Spread spreadOf(const Target& target, const FaultCheck& hasFault) {
    Spread spread;
    Target varied = target;
    for (const jit::Runtime& runtime : jit::installedRuntimes()) {
        if (runtime.version == target.runtime.version || runtime.launcher.empty()) {
            continue;
        }
        varied.runtime = runtime;
        if (const std::optional<bool> isAffected = hasFault(varied)) {
            std::vector<std::string>& versions = *isAffected ? spread.affected : spread.clean;
            versions.insert(versions.begin(), runtime.version);
        }
    }
    return spread;
}

void survey(Finding& finding, const Invocation& invocation, Deadline deadline) {
    const bool isJitCrash = finding.verdict == Verdict::JitCrash;
    if ((!finding.healthy && !isJitCrash) || isCost(finding.verdict) ||
        finding.verdict == Verdict::RunHang || finding.verdict == Verdict::JitStackOverflow) {
        return;
    }
    const FaultCheck hasFault = [&](const Target& target) -> std::optional<bool> {
        Finding varied = finding;
        varied.target = target;
        // Elsewhere the repro may hang.
        varied.target.limits.timeout = std::min<Duration>(target.limits.timeout, 2s);
        varied.target.limits.slow = {};
        for (const auto& [name, value] : target.settings) {
            varied.environment[name] = value;
        }
        const std::optional<PlainRun> run = runPlain(varied, invocation, deadline);
        if (run && (finding.healthy
                        ? run->matches(*finding.healthy)
                        : run->exit.signal == 0 && !run->wasKilled() && !run->says("Assert"))) {
            return false;
        }
        // Another release may lack what the program needs.
        const bool isAffected =
            run && !run->evidenceOf(varied).empty() &&
            (isJitCrash || target.runtime.version == finding.target.runtime.version ||
             passesControl(varied, invocation, deadline));
        return isAffected ? std::optional(true) : std::nullopt;
    };
    finding.spread = spreadOf(finding.target, hasFault);
    if (!finding.target.witness) {
        finding.cures = curesOf(finding.target, hasFault);
    }
}

} // namespace jitquake::harness
