// The report in the short forms that CI systems show.
#pragma once

#include "harness/report/digest.h"

namespace jitquake::harness {

/// As in `2 new faults, 1 regressed`.
std::string headline(const Digest& digest);
/// A sentence on the last runs.
std::string workDone(const Digest& digest);
/// Those on which the fault shows, or those on which it does not.
std::string runtimesOf(const ReportedFault& fault, bool shows);

/// A test case for each fault: a new or regressed one fails, and a known one is skipped.
std::string junitOf(const Digest& digest);
std::string markdownOf(const Digest& digest);

} // namespace jitquake::harness
