// Breaks modules at random, in ways that no parser or reader would let through.
#pragma once

#include "generator/il/module.h"

#include <random>

namespace jitquake::il {

/// Changes one handle, flag, list or instruction. Most new handles are in range, and some are not.
void damageAtRandom(Module& module, std::mt19937& random);

} // namespace jitquake::il
