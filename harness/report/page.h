// The report as one HTML page, which needs no other file and runs no script.
#pragma once

#include "harness/report/digest.h"

namespace jitquake::harness {

/// For a file in `folder`, which is absolute.
std::string pageOf(const Digest& digest, const std::filesystem::path& folder);

} // namespace jitquake::harness
