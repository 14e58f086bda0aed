// Changes that let a repro show its fault without the probe or a baseline beside it.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

/// Marks the assembly as a Debug build, which the JIT compiles as it does the baseline.
void disableOptimizations(il::Module& module);

/// Whether the assembly is so marked.
bool hasOptimizationsDisabled(const il::Module& module);

} // namespace jitquake::harness
