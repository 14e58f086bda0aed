// Makes a repro of `retention` show its leak without the probe.
#pragma once

#include "harness/advise/advisory.h"
#include "harness/finding/finding.h"

namespace jitquake::harness {

/// Gives the repro a weak reference to the object and a forced collection, after which it says on
/// standard error whether the object lives. That becomes its evidence, if under plain dotnet the
/// object lives with inlining and dies without. Otherwise the finding is left as it is.
void proveRetention(Finding& finding, const Advisory& advisory, const Invocation& invocation,
                    Deadline deadline);

} // namespace jitquake::harness
