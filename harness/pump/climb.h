// Chooses the sizes at which a ladder is measured, so that the last one costs most of the time.
#pragma once

#include "harness/pump/ladder.h"

namespace jitquake::harness {

/// Asked about each rung that is slow enough to be named. False ends the climb.
using Wanted = std::function<bool(const Rung&, bool isSteep)>;

/// A rung that takes `goal`. If the cost is exponential it is one that was cut off, and should
/// pass the time-out. Nothing if the cost is merely linear, or if it stops growing too soon.
std::optional<Rung> climbToCost(Ladder& ladder, Duration goal, const Wanted& wanted);

/// A rung that overflows the stack of the ladder's target, if it is a new one by only a little.
std::optional<Rung> climbToOverflow(Ladder& ladder);

} // namespace jitquake::harness
