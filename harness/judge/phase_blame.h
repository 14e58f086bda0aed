// Finds the phase of the JIT that makes a program's code wrong, by leaving out ever fewer of them.
#pragma once

#include "harness/judge/lab.h"

namespace jitquake::harness {

/// The code is wrong with every optional phase left out.
inline constexpr std::string_view noOptionalPhase = "none";

/// Up to this phase, with all optional ones after it left out, the program does what `healthy` did;
/// with it, it does not. Empty if that cannot be told.
std::string blamePhase(Lab& lab, jit::Request request, const jit::Observation& healthy);

} // namespace jitquake::harness
