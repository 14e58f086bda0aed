// Changes that let a repro show its fault without the probe or a baseline beside it.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

/// Marks the assembly as a Debug build, which the JIT compiles as it does the baseline.
void disableOptimizations(il::Module& module);

/// Whether the assembly is so marked.
bool hasOptimizationsDisabled(const il::Module& module);

/// Makes a generated `Main` return 1 unless the checksum that it prints is `expectedOutput`.
void addSelfCheck(il::Module& module, const std::string& expectedOutput);

} // namespace jitquake::harness
