// Reads a method's declaration.
#pragma once

#include "generator/il/text/parsing.h"

namespace jitquake::il::text {

/// What follows `.method`.
void parseMethod(Parsing& in, ClassId owner);

} // namespace jitquake::il::text
