// Proves the detectors on planted failures, so that a campaign that finds nothing means something.
#pragma once

#include "harness/judge/target.h"

namespace jitquake::harness {

/// Throws `std::runtime_error` naming the first failure that goes unseen.
void proveDetectors(const jit::Runtime& runtime);

} // namespace jitquake::harness
