// Starts a child with Boost.Process, which is slow to compile and so stays in one file.
#pragma once

#include "jit/os/process.h"

namespace jitquake::jit {

/// Returns the child's id. The caller must wait for it.
int spawn(const Launch& launch);

} // namespace jitquake::jit
