// Sees overflows, and signals inside a compilation, before the runtime does.
#pragma once

#include "jit/record.h"
#include "jit/worker/program_stack.h"

namespace jitquake::jit::worker {

/// Call this after the runtime has installed its handlers: every other signal goes on to those.
void installTraps(ProgramStack& stack, Trap& trap);

} // namespace jitquake::jit::worker
