// Drives the passes through a gate until none of them gains anything.
#pragma once

#include "harness/minimize/gate.h"

namespace jitquake::harness {

/// Returns false if time ran out first.
/// The fine passes run only if `areTestsCheap`.
bool reduce(Gate& gate, bool areTestsCheap = false);

/// Commits `edit` if it passes the gate.
bool tryEdit(Gate& gate, const Edit& edit);

} // namespace jitquake::harness
