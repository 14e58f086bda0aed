// Which settings cure a fault, and which runtimes have it.
#pragma once

#include "harness/deadline.h"
#include "harness/finding/finding.h"

namespace jitquake::harness {

/// Whether the fault shows on a variation of its target; nothing if that cannot be told.
using FaultCheck = std::function<std::optional<bool>(const Target&)>;

/// The settings, as `NAME=VALUE`, of which each alone cures the fault. They are tried in
/// `Target::settings`, and are among the knobs that the runtime has.
std::vector<std::string> curesOf(const Target& target, const FaultCheck& hasFault);

/// Over the other installed runtimes.
Spread spreadOf(const Target& target, const FaultCheck& hasFault);

/// Fills in both, by runs under plain dotnet. A fault that takes seconds to show is left as it is.
void survey(Finding& finding, const Invocation& invocation, Deadline deadline);

} // namespace jitquake::harness
