// What must be learnt about each build of the JIT by trying it.
#pragma once

#include "harness/judge/target.h"

namespace jitquake::harness {

struct Calibration {
    /// The functions that every phase of a compilation is called through.
    std::vector<std::uint32_t> driverFunctions;
    /// 1, unless this JIT is several times slower than a shipped one, as a checked build is.
    double slowness = 1;
};

/// Measured once for each runtime.
const Calibration& calibrationOf(const jit::Runtime& runtime);

/// `limits`, with the default times grown by `slowness`.
Limits forSlowness(Limits limits, double slowness);

} // namespace jitquake::harness
