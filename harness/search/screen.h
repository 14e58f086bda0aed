// Weeds out, at little cost, the mutants that no longer end or that fail unoptimized too.
#pragma once

#include "harness/judge/lab.h"

namespace jitquake::harness {

/// Time enough for a program that is worth mutating, even as a worker's first.
Duration briefRun(const Target& target);

/// The baseline's run, unless the program needs more than moments or does not return. A run that
/// ended inside a compilation is returned too, since that is the JIT's doing.
std::optional<jit::Observation> screenedBaseline(Lab& lab, jit::Request request);

} // namespace jitquake::harness
