// Reads from the runtimes that have a fault whether it is a regression, and whether it was fixed.
#pragma once

#include "harness/finding/finding.h"

namespace jitquake::harness {

/// `spread` is over the runtimes besides `version`, which has the fault. Empty if it is empty.
std::string historyOf(const std::string& version, const Spread& spread);

} // namespace jitquake::harness
