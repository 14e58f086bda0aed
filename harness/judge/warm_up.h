// The method with which a generated program skews its profile.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

/// `static void Warm()` beside `Main`, unless the program calls it itself.
std::optional<il::MethodId> warmUpMethod(const il::Module& module);

} // namespace jitquake::harness
