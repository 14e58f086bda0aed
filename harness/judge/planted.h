// Small programs with a known behaviour, for measuring a runtime and proving the detectors.
#pragma once

#include "generator/il/members.h"

#include <string_view>

namespace jitquake::harness {

/// Assembles a class `P` with `members`, and a `Main` that runs `code` and returns 100.
il::Bytes plantedProgram(std::string_view code, std::string_view members = "");

/// Its `Main` inlines a method that inlines another.
il::Bytes nestedInlinesProgram();

/// One long method of the kind that every release compiles equally fast.
il::Bytes straightProgram();

/// Keeps the JIT busy with several compilations of over ten milliseconds each.
il::Bytes laboriousProgram();

} // namespace jitquake::harness
