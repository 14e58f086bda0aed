#include "harness/minimize/pass.h"

namespace jitquake::harness {

#define JITQUAKE_PASSES(EACH)                                                                      \
    EACH(dropMetadata)                                                                             \
    EACH(emptyMethods)                                                                             \
    EACH(dropRegions)                                                                              \
    EACH(dropStatements)                                                                           \
    EACH(takeBranches)                                                                             \
    EACH(shortenJumps)                                                                             \
    EACH(dropNeutralCode)                                                                          \
    EACH(replaceExpressions)                                                                       \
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

#define JITQUAKE_DECLARE(name) std::vector<Edit> name(il::Module& module);
#define JITQUAKE_ENTRY(name) Pass{#name, name},

JITQUAKE_PASSES(JITQUAKE_DECLARE)

std::span<const Pass> reductionPasses() {
    static constexpr std::array passes{JITQUAKE_PASSES(JITQUAKE_ENTRY)};
    return passes;
}

} // namespace jitquake::harness
