// Writes a module as a PE image.
#pragma once

#include "generator/il/module.h"

namespace jitquake::il {

/// The same module always gives the same bytes. Throws `FormatError` if the module refers to a
/// definition that it does not list.
Bytes writeImage(const Module& module);

} // namespace jitquake::il
