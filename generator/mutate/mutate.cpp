#include "generator/mutate/mutate.h"

#include "generator/il/verify/verifier.h"
#include "generator/mutate/call_graph.h"
#include "generator/mutate/site.h"

#include <algorithm>

namespace jitquake::generator {

#define JITQUAKE_MUTATORS(EACH)                                                                    \
    EACH(changeConstant, "constant", 8)                                                            \
    EACH(changeOperator, "operator", 8)                                                            \
    EACH(changeOperand, "operand", 16)                                                             \
    EACH(extendExpression, "extend", 12)                                                           \
    EACH(repeatExpression, "repeat", 8)                                                            \
    EACH(foldStatement, "fold", 8)                                                                 \
    EACH(applyIntrinsic, "intrinsic", 24)                                                          \
    EACH(tabulateIntrinsics, "tabulate", 8)                                                        \
    EACH(changeType, "type", 3)                                                                    \
    EACH(changeAttribute, "attribute", 4)                                                          \
    EACH(inlineCallees, "inline", 3)                                                               \
    EACH(addPrefix, "prefix", 3)                                                                   \
    EACH(wrapInLoop, "loop", 6)                                                                    \
    EACH(wrapInCondition, "condition", 5)                                                          \
    EACH(wrapInTry, "try", 5)                                                                      \
    EACH(rewireFlow, "rewire", 4)                                                                  \
    EACH(swapPassages, "swap", 3)                                                                  \
    EACH(dropPassage, "drop", 5)                                                                   \
    EACH(copyPassage, "copy", 6)                                                                   \
    EACH(outlinePassage, "outline", 5)                                                             \
    EACH(spliceExpression, "graft", 12)                                                            \
    EACH(splicePassage, "splice", 14)

#define JITQUAKE_DECLARE(function, name, weight) bool function(Site& site);
#define JITQUAKE_ENTRY(function, name, weight) Mutator{name, weight, function},

JITQUAKE_MUTATORS(JITQUAKE_DECLARE)

std::span<const Mutator> allMutators() {
    static constexpr std::array mutators{JITQUAKE_MUTATORS(JITQUAKE_ENTRY)};
    return mutators;
}

const Mutator& mutatorNamed(std::string_view name) {
    return *std::ranges::find(allMutators(), name, &Mutator::name);
}

namespace {

constexpr int attemptsPerStep = 3;

/// Leaves the module as it was, unless the method is changed and still valid.
bool step(il::Module& module, il::MethodId method, const Mutator& mutator, Choices& choices,
          Supplies supplies) {
    il::Module changed = module;
    Site site(changed, method, choices, supplies);
    if (!mutator.apply(site) || !il::verifyMethod(changed, method).empty()) {
        return false;
    }
    module = std::move(changed);
    return true;
}

} // namespace

std::optional<Mutant> mutate(il::Module parent, Supplies supplies, Choices& choices, int steps,
                             const std::function<const Mutator&()>& draw) {
    Mutant mutant{std::move(parent)};
    for (int left = steps * attemptsPerStep; left > 0 && std::ssize(mutant.steps) < steps; --left) {
        const Mutator& mutator = draw();
        const auto method = drawMethodUnderTest(mutant.module, choices);
        if (method && step(mutant.module, *method, mutator, choices, supplies)) {
            mutant.steps.push_back(&mutator);
        }
    }
    if (mutant.steps.empty() || !il::verify(mutant.module).empty()) {
        return std::nullopt;
    }
    return mutant;
}

} // namespace jitquake::generator
