// What structs and classes with drawn fields have in common.
#pragma once

#include "generator/method_builder.h"

namespace jitquake::generator {

/// Gives each field a value made from `seed`. `pushOwner` pushes the object or the address.
void fillFields(MethodBuilder& method, std::span<const il::FieldRefId> fields, Variable seed,
                const MethodBuilder::Code& pushOwner);

/// Folds each field into the `int64` on the stack.
void digestFields(MethodBuilder& method, std::span<const il::FieldRefId> fields,
                  const MethodBuilder::Code& pushOwner);

/// A field of a struct or an object, wherever that is.
std::optional<Place> fieldPlace(MethodBuilder& method, const PlaceWish& wish);

} // namespace jitquake::generator
