#include "harness/minimize/pass.h"

namespace jitquake::harness {

using namespace il;

#define JITQUAKE_PASSES(EACH)                                                                      \
    EACH(dropMetadata)                                                                             \
    EACH(dropWarmUp)                                                                               \
    EACH(dropEntryStatements)                                                                      \
    EACH(dropGuardedCode)                                                                          \
    EACH(emptyMethods)                                                                             \
    EACH(dropStatements)                                                                           \
    EACH(dropHandlers)                                                                             \
    EACH(takeBranches)                                                                             \
    EACH(shortenJumps)                                                                             \
    EACH(replaceExpressions)                                                                       \
    EACH(dropNeutralCode)                                                                          \
    EACH(dropFirstOperands)                                                                        \
    EACH(dropUnusedOperations)                                                                     \
    EACH(forwardStores)                                                                            \
    EACH(dropParameters)                                                                           \
    EACH(dropResults)                                                                              \
    EACH(skipLinks)                                                                                \
    EACH(inlineCalls)                                                                              \
    EACH(simplifyTypeArguments)                                                                    \
    EACH(shrinkSizes)                                                                              \
    EACH(dropLocals)                                                                               \
    EACH(dropHints)

#define JITQUAKE_FINE_PASSES(EACH)                                                                 \
    EACH(openHandlers)                                                                             \
    EACH(returnEarly)                                                                              \
    EACH(forwardLocals)                                                                            \
    EACH(forwardArguments)                                                                         \
    EACH(standInForExpressions)

#define JITQUAKE_DECLARE(name) std::vector<Edit> name(Module& module);
#define JITQUAKE_ENTRY(name) Pass{#name, name},

JITQUAKE_PASSES(JITQUAKE_DECLARE)
JITQUAKE_FINE_PASSES(JITQUAKE_DECLARE)

std::span<const Pass> reductionPasses() {
    static constexpr std::array passes{JITQUAKE_PASSES(JITQUAKE_ENTRY)};
    return passes;
}

std::span<const Pass> finePasses() {
    static constexpr std::array passes{JITQUAKE_FINE_PASSES(JITQUAKE_ENTRY)};
    return passes;
}

Edit replacing(MethodId method, CodeRange range, const Code& replacement) {
    return [=](Draft& draft) { draft.replace(method, range, replacement); };
}

std::vector<std::size_t> landingPlaces(const Body& body) {
    std::vector<std::size_t> places(body.labelCount, body.code.size());
    for (std::size_t index = body.code.size(), next = index; index-- > 0;) {
        if (body.code[index].op == Op::Label) {
            places[body.code[index].as<std::size_t>()] = next;
        } else {
            next = index;
        }
    }
    return places;
}

} // namespace jitquake::harness
