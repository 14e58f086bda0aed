// The faults of compiled code, which only a baseline can tell from the program's own.
#pragma once

#include "harness/judge/judgement.h"
#include "harness/judge/lab.h"

namespace jitquake::harness {

/// May run the program again, to see that it repeats itself and what cures it.
Diagnosis compareWithBaseline(Lab& lab, const jit::Request& request, const jit::Observation& tested,
                              const jit::Observation& baseline);

} // namespace jitquake::harness
