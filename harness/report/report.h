// Writes a report's files.
#pragma once

#include "harness/report/digest.h"

namespace jitquake::harness {

/// `index.html`, `junit.xml`, `summary.md` and `known.txt`.
void writeReport(const Digest& digest, const std::filesystem::path& folder);

} // namespace jitquake::harness
