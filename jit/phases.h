// The phases of a JIT, by the names that it gives them itself, found without symbols. A build that
// does not start its phases as shipped ones do has none.
#pragma once

#include "jit/runtimes/runtime.h"

namespace jitquake::jit {

struct Phase {
    std::string name; ///< As in "Hoist loop code".
    std::uint32_t function = 0;
};

/// About in the order in which the JIT runs them. It can do without any one and all after it.
std::vector<Phase> optionalPhasesOf(const Runtime& runtime);

/// Empty unless the function is a phase.
std::string phaseNameOf(const Runtime& runtime, std::uint32_t function);

} // namespace jitquake::jit
