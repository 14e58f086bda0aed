// Ways to make a program larger, each the reverse of a reduction.
#pragma once

#include "generator/il/module.h"

#include <functional>

namespace jitquake::harness {

struct Growth {
    std::function<void(il::Module&, std::size_t units)> apply;
    std::size_t trialUnits = 1; ///< Enough to tell whether it helps.
};

/// Longer rings, repeated code and larger structs. A result may be invalid.
std::vector<Growth> proposeGrowths(il::Module& module);

} // namespace jitquake::harness
