// Finds the methods that machine code calls without dispatch.
#pragma once

#include "jit/inspection/journal.h"
#include "jit/probe/clr.h"

namespace jitquake::jit::probe {

/// `code` is where it runs. Calls through a stub that does not name its method are left out.
std::vector<DirectCall> directCalls(const Clr& clr, Blob code);

} // namespace jitquake::jit::probe
