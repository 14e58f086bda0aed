#include "harness/judge/runtime_comparison.h"

#include "generator/il/image/reader.h"
#include "generator/il/verify/verifier.h"
#include "harness/judge/cause.h"
#include "harness/judge/outcome.h"

#include <algorithm>

namespace jitquake::harness {
namespace {

using namespace il;

/// A longer one is not worth the wait for a third run.
constexpr Duration longestStepwiseRun = std::chrono::seconds(1);

/// Whatever the release, these do the same with integers and strings.
bool isSteady(const Module& module, const Method& method) {
    constexpr std::array<std::string_view, 8> classes{"Console", "String", "Int32",   "Int64",
                                                      "UInt32",  "UInt64", "Boolean", "Type"};
    constexpr std::array<std::string_view, 7> methods{
        "Write", "WriteLine", "Concat", "ToString", "GetType", "get_Length", "get_Name"};
    const std::string& owner = module.classes[*method.owner].name;
    if (method.name == ".ctor") {
        return owner == "Object" || owner.ends_with("Exception") || owner.ends_with("Attribute");
    }
    return std::ranges::contains(methods, method.name) &&
           (std::ranges::contains(classes, owner) || method.name == "GetType");
}

template <class Matches> bool namesFrameworkMethod(const Module& program, Matches matches) {
    for (std::size_t index = 0; index < program.methods.size(); ++index) {
        const Method& method = program.methods[static_cast<MethodId>(index)];
        if (method.import || (method.isReference && method.owner && matches(method))) {
            return true;
        }
    }
    return false;
}

/// A user's program is compared only if it asks nothing of the framework that has ever changed.
bool isFullyDefined(Module program, const Invocation& invocation) {
    return !namesFrameworkMethod(program, [&](const Method& method) {
        return !invocation.looksGenerated() && !isSteady(program, method);
    }) && verify(program).empty();
}

bool isSameOnEveryRelease(const Module& program, const Invocation& invocation) {
    return !namesFrameworkMethod(program, [&](const Method& method) {
        return program.classes[*method.owner].nameSpace.starts_with("System.Runtime.Intrinsics");
    }) && isFullyDefined(program, invocation);
}

Dissent dissentOf(const Testimony& testimony, Witness witness, const jit::Observation& right) {
    const std::string kind = kindOfDifference(*testimony.judgement->baseline, right);
    const Verdict verdict =
        hasFinished(*testimony.judgement->baseline) ? Verdict::WrongResult : Verdict::RunCrash;
    return {.target = testimony.target->withWitness(std::move(witness)),
            .diagnosis = {verdict, provisionalKey(verdict, kind, unoptimizedCause)}};
}

bool isSound(const jit::Observation& run) { return hasFinished(run) && hasCompiledAll(run); }

bool isUsable(const Testimony& testimony) {
    const std::optional<jit::Observation>& baseline = testimony.judgement->baseline;
    return baseline && isSound(*baseline) && !testimony.target->witness;
}

} // namespace

std::vector<Dissent> dissentAmong(std::span<const Testimony> testimonies, const Module& program,
                                  const Invocation& invocation) {
    std::vector<Testimony> usable;
    std::ranges::copy_if(testimonies, std::back_inserter(usable), isUsable);
    const auto agree = [](const Testimony& left, const Testimony& right) {
        return behaveAlike(*left.judgement->baseline, *right.judgement->baseline);
    };
    const auto areComparable = [](const Testimony& left, const Testimony& right) {
        return visibleSettings(left.target->testedSettings()) ==
               visibleSettings(right.target->testedSettings());
    };
    if (std::ranges::all_of(usable, [&](const auto& each) { return agree(each, usable[0]); })) {
        return {};
    }
    // Optimized code that sides with another runtime is the best evidence. Failing that, bugs get
    // fixed, so the newest is believed unless it stands alone against several.
    const auto credit = [&](const Testimony& candidate) {
        const auto converts = std::ranges::count_if(usable, [&](const Testimony& each) {
            return !agree(each, candidate) &&
                   behaveAlike(each.judgement->tested, *candidate.judgement->baseline);
        });
        const auto allies =
            std::ranges::count_if(usable, [&](const auto& each) { return agree(each, candidate); });
        return std::pair(converts, allies > 1);
    };
    const Testimony witness =
        *std::ranges::max_element(usable, [&](const Testimony& left, const Testimony& right) {
            return credit(left) != credit(right)
                       ? credit(left) < credit(right)
                       : jit::isOlderVersion(left.target->runtime.version,
                                             right.target->runtime.version);
        });
    std::vector<Dissent> dissents;
    for (std::size_t index = 0; index < testimonies.size(); ++index) {
        const Testimony& each = testimonies[index];
        if (isUsable(each) && areComparable(each, witness) && !agree(each, witness)) {
            dissents.push_back(
                dissentOf(each, {witness.target->runtime}, *witness.judgement->baseline));
            dissents.back().index = index;
        }
    }
    return dissents.empty() || isSameOnEveryRelease(program, invocation) ? dissents
                                                                         : std::vector<Dissent>();
}

std::optional<Dissent> stepwiseDissent(const Lab& lab, std::span<const std::uint8_t> image,
                                       const Judgement& judgement) {
    const Testimony testimony{&lab.target, &judgement};
    const bool hasCrashed = judgement.baseline && !lab.target.witness &&
                            judgement.baseline->ending == jit::Ending::Signal &&
                            !judgement.baseline->culprit;
    if (!(isUsable(testimony) || hasCrashed) || judgement.baseline->cpu > longestStepwiseRun ||
        !(lab.invocation.isGenerated || isFullyDefined(readImage(image), lab.invocation))) {
        return std::nullopt;
    }
    Lab witness = lab.withWitness({});
    const jit::Observation run = witness.run(Setting::Baseline, witness.request(image));
    return isSound(run) && !behaveAlike(run, *judgement.baseline)
               ? std::optional(dissentOf(testimony, {}, run))
               : std::nullopt;
}

} // namespace jitquake::harness
