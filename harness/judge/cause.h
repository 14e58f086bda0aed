// Finds, by running a program under other settings, what its wrong code depends on.
#pragma once

#include "harness/judge/lab.h"
#include "harness/judge/verdict.h"

namespace jitquake::harness {

/// The code is wrong even unoptimized, as another runtime shows.
inline constexpr std::string_view unoptimizedCause = "unoptimized";

std::string provisionalKey(Verdict verdict, std::string_view kind, std::string_view cause);

/// The last part of a provisional key, for a program that differs from `baseline`: the knobs that
/// it needs, or the narrowest optimization without which it is right. docs/verdicts.md lists them.
std::string causeOfDifference(Lab& lab, const jit::Request& request,
                              const jit::Observation& baseline);

} // namespace jitquake::harness
