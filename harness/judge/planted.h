// Small programs with a known behaviour, for measuring a runtime and proving the detectors.
#pragma once

#include "generator/il/members.h"

#include <string_view>

namespace jitquake::harness {

/// Assembles a class `P` with `members`, and a `Main` that runs `code` and returns 100.
il::Bytes plantedProgram(std::string_view code, std::string_view members = "");

/// Its `Main` is `steps` ordinary statements long, and calls a method that calls another.
il::Bytes longProgram(int steps);

} // namespace jitquake::harness
