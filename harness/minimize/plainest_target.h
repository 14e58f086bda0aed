// Reduces the settings that a fault needs, as the passes reduce its program.
#pragma once

#include "harness/judge/target.h"

namespace jitquake::harness {

/// The `full` profile if that shows the fault too; otherwise `target` with the fewest knobs.
Target plainestTarget(Target target, const std::function<bool(const Target&)>& shows);

} // namespace jitquake::harness
