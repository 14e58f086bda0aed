// The part of a program that calls its roots on many inputs and prints what they do.
#pragma once

#include "generator/program_builder.h"

namespace jitquake::generator {

/// Defines `Test`, which calls each root once; `Main`, which calls `Test` on all inputs; and
/// `Warm`, which calls it on the one or two that a tiered runtime is to take for usual.
void defineTestDriver(ProgramBuilder& program, const std::vector<Callee>& roots);

} // namespace jitquake::generator
