// The shell script that shows a finding without jitquake.
#pragma once

#include "harness/finding/finding.h"

namespace jitquake::harness {

std::string runScript(const Finding& finding);

/// The CPU time after which that script kills the program.
std::chrono::seconds cpuLimitOf(const Finding& finding);

} // namespace jitquake::harness
