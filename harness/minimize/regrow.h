// Makes a fault show more strongly. A fault of cost is minimized at a fraction of a second, and an
// overflow of the JIT on a small stack, which is quick; what is left is then pumped until it is
// plainly a fault again.
#pragma once

#include "generator/il/module.h"
#include "harness/minimize/fault_test.h"
#include "harness/pump/growth.h"

namespace jitquake::harness {

struct Regrown {
    il::Module module;
    std::optional<Growth> growth;
};

/// `module` takes about `reducedTo`. The result is expected to take `costWithMargin`, and to pass
/// the time-out if its cost is exponential.
std::optional<Regrown> regrowCost(il::Module module, FaultTest& test, Duration reducedTo);

/// A module that overflows the stack of `test`.
std::optional<Regrown> regrowOverflow(il::Module module, FaultTest& test);

/// The same for a module that leaves no room to measure on that stack, as when a later phase needs
/// far more than the guilty one. It is measured on the stack of `roomy`.
std::optional<Regrown> regrowOverflow(il::Module module, FaultTest& test, FaultTest& roomy);

} // namespace jitquake::harness
