// What an image needs to know about the types that signatures spell with one byte.
#pragma once

#include "generator/il/module.h"

namespace jitquake::il::image {

struct Primitive {
    TypeKind kind;
    std::string_view className; ///< In `System`.
    std::size_t size;           ///< As field data; 0 if it cannot be that.
};

/// Null if `kind` is not primitive.
const Primitive* findPrimitive(TypeKind kind);

/// The assembly through which `module` reaches the primitives' classes.
Scope coreLibrary(const Module& module);

/// Field data is laid out in multiples of this, which suits every primitive.
inline constexpr std::size_t fieldDataAlignment = 8;

/// The bytes that a field of `type` takes, or 0 if the module does not state it.
std::size_t statedSize(const Module& module, TypeId type);

} // namespace jitquake::il::image
