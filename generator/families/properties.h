// Accessors, the commonest inlinees. The JIT leaves the check of their receiver to their first use
// of `this`, if it finds that nothing else comes before.
#pragma once

#include "generator/method_builder.h"

namespace jitquake::generator {

/// A field of an object, by way of methods that get it, set it and give its address.
std::optional<Place> propertyPlace(MethodBuilder& method, const PlaceWish& wish);

} // namespace jitquake::generator
