// A finding as Markdown, ready for a bug tracker.
#pragma once

#include "harness/finding/finding.h"

namespace jitquake::harness {

std::string report(const Finding& finding, const std::string& reproText);

} // namespace jitquake::harness
