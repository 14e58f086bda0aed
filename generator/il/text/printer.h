// Prints a module as ILAsm.
#pragma once

#include "generator/il/module.h"

#include <string>

namespace jitquake::il {

/// Throws `FormatError` past the limits of limits.h.
std::string printModule(const Module& module);

} // namespace jitquake::il
