// Draws the knobs of the `stress` profile.
#pragma once

#include "harness/judge/target.h"

namespace jitquake::harness {

/// `target` with a few of its runtime's knobs, if its profile is `stress`.
Target withKnobs(Target target, std::uint64_t seed);

/// What a single program is tried on: the target itself, or under `stress` a fixed series of knob
/// sets in which every knob occurs.
std::vector<Target> variationsOf(const Target& target);

} // namespace jitquake::harness
