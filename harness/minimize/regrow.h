// Makes a fault show more strongly. A fault of cost is minimized at a fraction of a second, which
// is quick to test; what is left is then grown back until it is plainly a fault.
#pragma once

#include "harness/minimize/fault_test.h"
#include "harness/minimize/gate.h"

namespace jitquake::harness {

/// `module` takes about `reducedTo`. The result is expected to take `costWithMargin`, and to pass
/// the time-out if its cost is exponential.
std::optional<il::Module> regrowCost(il::Module module, FaultTest& test, const Limits& limits,
                                     Duration reducedTo);

/// A larger module that passes `test`.
std::optional<il::Module> growUntilShown(il::Module module, FaultTest& test);

} // namespace jitquake::harness
