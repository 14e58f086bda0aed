#include "harness/judge/runtime_comparison.h"

#include "generator/il/verify/verifier.h"
#include "harness/judge/cause.h"
#include "harness/judge/outcome.h"

#include <algorithm>
#include <cstring>

namespace jitquake::harness {
namespace {

using namespace il;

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
    return std::ranges::count(methods, method.name) != 0 &&
           (std::ranges::count(classes, owner) != 0 || method.name == "GetType");
}

/// A user's program is compared only if it asks nothing of the framework that has ever changed.
bool isSameOnEveryRelease(Module program, const Invocation& invocation) {
    for (std::size_t index = 0; index < program.methods.size(); ++index) {
        const Method& method = program.methods[static_cast<MethodId>(index)];
        if (method.import ||
            (method.isReference && method.owner &&
             (program.classes[*method.owner].nameSpace.starts_with("System.Runtime.Intrinsics") ||
              !(invocation.looksGenerated() || isSteady(program, method))))) {
            return false;
        }
    }
    return verify(program).empty();
}

/// A release that lacks a class or a method fails the compilation that needs it.
bool isUsable(const Testimony& testimony) {
    const std::optional<jit::Observation>& baseline = testimony.judgement->baseline;
    return baseline && hasFinished(*baseline) && !testimony.target->witness &&
           std::ranges::none_of(baseline->finished, &jit::Compilation::threw);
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
                       : strverscmp(left.target->runtime.version.c_str(),
                                    right.target->runtime.version.c_str()) < 0;
        });
    std::vector<Dissent> dissents;
    for (std::size_t index = 0; index < testimonies.size(); ++index) {
        const Testimony& each = testimonies[index];
        if (isUsable(each) && areComparable(each, witness) && !agree(each, witness)) {
            const std::string kind =
                kindOfDifference(*each.judgement->baseline, *witness.judgement->baseline);
            dissents.push_back({index,
                                *each.target,
                                {Verdict::WrongResult,
                                 provisionalKey(Verdict::WrongResult, kind, unoptimizedCause)}});
            dissents.back().target.witness = witness.target->runtime;
        }
    }
    return dissents.empty() || isSameOnEveryRelease(program, invocation) ? dissents
                                                                         : std::vector<Dissent>();
}

} // namespace jitquake::harness
