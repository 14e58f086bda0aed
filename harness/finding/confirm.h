// A finding is real only if its own run.sh shows it: plain dotnet, with no probe.
#pragma once

#include "harness/finding/finding.h"
#include "harness/minimize/fault_test.h"

namespace jitquake::harness {

/// A finding of `module` that nothing has confirmed yet.
Finding draftFinding(const Target& target, const Invocation& invocation, il::Module module,
                     const Fault& fault);

/// The verdict of a fault of cost becomes what the run shows.
std::optional<Finding> confirmUnderPlainDotnet(const Target& target, const Invocation& invocation,
                                               const il::Module& module, const Fault& fault,
                                               Deadline deadline);

/// Throws `UserError` if the runtime has no `dotnet` or `corerun` to confirm findings with.
void requireLauncher(const jit::Runtime& runtime);

} // namespace jitquake::harness
