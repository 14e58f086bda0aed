// Reducing often makes a loop endless. With fuel it ends at once, and the worker lives on.
#pragma once

#include "generator/il/module.h"
#include "jit/observation.h"

namespace jitquake::harness {

/// `program`, which throws at every backward jump after the first `jumps` of them.
il::Module withFuel(il::Module program, std::int32_t jumps);

/// Of such a program, whether or not it caught the exception.
bool ranOutOfFuel(const jit::Observation& run);

} // namespace jitquake::harness
