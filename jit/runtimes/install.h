// Installs runtimes into jitquake's own store.
#pragma once

#include "jit/runtimes/runtime.h"

namespace jitquake::jit {

/// From conda-forge if micromamba, mamba or conda is in `PATH`, otherwise from Microsoft's release
/// archives. `version` is exact, or a series such as `10`, of which the latest is taken.
Runtime installRuntime(const std::string& version);

} // namespace jitquake::jit
