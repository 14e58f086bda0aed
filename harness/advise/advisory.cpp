#include "harness/advise/oracle.h"

#include "harness/judge/judgement.h"
#include "harness/judge/outcome.h"

#include <nlohmann/json.hpp>

namespace jitquake::harness {

// clang-format off
#define JITQUAKE_ORACLES(EACH) \
    EACH(checkInlineBudget, inlineBudgetAdvisory, "generics", None) \
    EACH(checkRetention, "retention", "retention", Heap) \
    EACH(checkMissedInline, "missed-inline", "devirtualization", Events) \
    EACH(checkDebugInfo, "debug-info", "call-sites", Events)
// clang-format on

#define JITQUAKE_DECLARE(check, name, family, needs) OracleResult check(Subject& subject);
#define JITQUAKE_ENTRY(check, name, family, needs) Oracle{name, family, jit::Detail::needs, check},

JITQUAKE_ORACLES(JITQUAKE_DECLARE)

namespace {

constexpr std::array oracles{JITQUAKE_ORACLES(JITQUAKE_ENTRY)};

/// Empty if the program can be run again under the runtime's events.
std::string obstacleToInspecting(const Limits& limits, const jit::Observation& tested) {
    if (!hasFinished(tested)) {
        return "the program does not come to its end";
    }
    if (const auto* slowest = tested.slowest(); slowest != nullptr && slowest->cpu > limits.slow) {
        return "the program is too slow to compile again";
    }
    return "";
}

} // namespace

std::vector<std::string> Advice::names() const {
    std::vector<std::string> all;
    for (const Advisory& advisory : advisories) {
        if (all.empty() || all.back() != advisory.name) {
            all.push_back(advisory.name);
        }
    }
    return all;
}

void Advice::describeIn(nlohmann::ordered_json& object) const {
    object["advisories"] = names();
    auto& details = object["advisory_details"] = nlohmann::ordered_json::array();
    for (const Advisory& each : advisories) {
        details.push_back({{"name", each.name},
                           {"signature", each.signature},
                           {"method", each.method},
                           {"inlinee", each.inlinee},
                           {"text", each.text}});
        if (each.keptBytes) {
            details.back()["kept_bytes"] = *each.keptBytes;
        }
    }
    object["advisories_not_checked"] = notChecked;
}

std::vector<std::string> advisoryNames() {
    std::vector<std::string> names;
    std::ranges::transform(oracles, std::back_inserter(names),
                           [](const Oracle& oracle) { return std::string(oracle.name); });
    return names;
}

std::string_view familyThatProvokes(std::string_view advisory) {
    return std::ranges::find(oracles, advisory, &Oracle::name)->family;
}

Target advisedTarget(Target target) {
    target.profile = jit::Profile::Full;
    target.knobs.clear();
    target.witness.reset();
    std::erase_if(target.settings,
                  [](const auto& each) { return jit::isTieringSetting(each.first); });
    return target;
}

Advice advise(Lab& lab, const jit::Request& request, const jit::Observation& tested,
              std::string_view only, Depth depth) {
    std::vector<Oracle> asked;
    std::ranges::copy_if(oracles, std::back_inserter(asked),
                         [&](const Oracle& each) { return only.empty() || each.name == only; });
    jit::Request again = lab.request(request.image);
    again.warmsUp = false;
    again.runLimit = request.runLimit;
    // Events make a deep generic type slow to compile where nothing else does.
    again.compileLimit = std::min(request.compileLimit, 2 * lab.target.limits.slow);
    Subject subject(lab, again, tested, std::ranges::max(asked, {}, &Oracle::needs).needs);
    subject.depth = depth;
    const std::string obstacle = obstacleToInspecting(lab.target.limits, tested);

    Advice advice;
    for (const Oracle& oracle : asked) {
        OracleResult result = oracle.needs == jit::Detail::None || obstacle.empty()
                                  ? oracle.check(subject)
                                  : OracleResult{.whyNotChecked = obstacle};
        if (oracle.needs != jit::Detail::None && subject.wasSeenInPart()) {
            result = {.whyNotChecked = "the runtime told more of the program than can be recorded"};
        }
        if (!result.whyNotChecked.empty()) {
            advice.notChecked.emplace(oracle.name, std::move(result.whyNotChecked));
        }
        for (Advisory& advisory : result.advisories) {
            advisory.name = oracle.name;
            if (!std::ranges::contains(advice.advisories, advisory.signature,
                                       &Advisory::signature)) {
                advice.advisories.push_back(std::move(advisory));
            }
        }
    }
    return advice;
}

} // namespace jitquake::harness
