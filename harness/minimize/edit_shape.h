// Recognizes one edit made at many like places. A fault that needs a long run of repeats refuses
// such an edit everywhere, and there is no need to ask hundreds of times.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

/// A hash of the code removed, the code inserted and the instructions around them. Nothing unless
/// the modules differ in the code of exactly one method.
std::optional<std::size_t> editShape(const il::Module& before, const il::Module& after);

} // namespace jitquake::harness
