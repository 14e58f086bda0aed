// Writes a module as a PE image.
#pragma once

#include "generator/il/module.h"

namespace jitquake::il {

/// The same module always gives the same bytes. Throws `FormatError` if the module refers to a
/// definition that it does not list, or passes one of the limits in `limits.h`.
Bytes writeImage(const Module& module);

/// The listed classes as the image numbers them: each is followed by those nested in it. Their
/// methods, in this order, get the tokens from 0x06000001 up.
std::vector<ClassId> classesInImageOrder(const Module& module);

} // namespace jitquake::il
