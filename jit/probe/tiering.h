// Follows methods from tier to tier, and steers the runtime's background compiler for a worker.
#pragma once

#include "jit/probe/clr.h"

namespace jitquake::jit::probe {

void startFollowingTiers(const Clr& clr);

/// Before each compilation. It may keep the background compiler waiting.
void noteTier(FunctionId function);

} // namespace jitquake::jit::probe
