// Takes the native stack of a compiling thread, from inside that thread.
#pragma once

#include "jit/measures.h"

namespace jitquake::jit::probe {

/// Finds the JIT's and the runtime's libraries, if they are loaded by now. Not for signal handlers.
void locateLibraries();

/// Walks up to the stack address `limit`. Safe in a signal handler.
StackSample takeBacktrace(std::uint64_t compilation, std::uintptr_t limit);

} // namespace jitquake::jit::probe
