#include "jit/probe/generic_complexity.h"

namespace jitquake::jit::probe {
namespace {

/// Counts saturate here, where JSON readers still hold them exactly.
constexpr std::uint64_t largestCount = 1ULL << 52;

} // namespace

std::uint64_t GenericComplexity::of(const FunctionInfo& function) {
    std::uint64_t total = of(function.owner) - 1;
    for (const ClassId argument : function.typeArguments) {
        total = std::min(total + of(argument), largestCount);
    }
    return total;
}

std::uint64_t GenericComplexity::of(ClassId type) {
    if (const auto known = known_.find(type); known != known_.end()) {
        return known->second;
    }
    std::uint64_t total = 1;
    for (const ClassId part : clr_.parts(type)) {
        total = std::min(total + of(part), largestCount);
    }
    return known_[type] = total;
}

} // namespace jitquake::jit::probe
