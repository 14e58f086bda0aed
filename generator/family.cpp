#include "generator/family.h"

namespace jitquake::generator {

#define JITQUAKE_FAMILIES(EACH)                                                                    \
    EACH(arithmeticFamily)                                                                         \
    EACH(flowFamily)                                                                               \
    EACH(callsFamily)                                                                              \
    EACH(structsFamily)                                                                            \
    EACH(genericsFamily)                                                                           \
    EACH(numericsFamily)                                                                           \
    EACH(floatsFamily)                                                                             \
    EACH(simdFamily)                                                                               \
    EACH(aggregatesFamily)                                                                         \
    EACH(objectsFamily)                                                                            \
    EACH(boxingFamily)                                                                             \
    EACH(delegatesFamily)                                                                          \
    EACH(arraysFamily)                                                                             \
    EACH(loopsFamily)                                                                              \
    EACH(guardsFamily)                                                                             \
    EACH(addressesFamily)                                                                          \
    EACH(memoryFamily)                                                                             \
    EACH(staticsFamily)                                                                            \
    EACH(exceptionsFamily)                                                                         \
    EACH(hazardsFamily)                                                                            \
    EACH(tailCallsFamily)                                                                          \
    EACH(retentionFamily)                                                                          \
    EACH(devirtualizationFamily)                                                                   \
    EACH(callSitesFamily)                                                                          \
    EACH(stackFamily)

#define JITQUAKE_DECLARE(name) Family name();
#define JITQUAKE_CALL(name) name(),

JITQUAKE_FAMILIES(JITQUAKE_DECLARE)

std::span<const Family> allFamilies() {
    static const std::vector<Family> families{JITQUAKE_FAMILIES(JITQUAKE_CALL)};
    return families;
}

} // namespace jitquake::generator
