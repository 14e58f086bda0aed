// A minimal repro still holds more than its bug: something must throw, or supply a value, and any
// of a hundred instructions would do. Those can be hidden from the JIT, and the fault stays.
#pragma once

#include "harness/minimize/gate.h"

namespace jitquake::harness {

/// The gate's program, with each instruction that the fault can do without turned into a call of a
/// method that is not listed. It is for reading, and cannot be run.
il::Module essenceOf(Gate& gate);

} // namespace jitquake::harness
