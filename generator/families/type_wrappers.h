// Ways to make a type argument grow.
#pragma once

#include "generator/program_builder.h"

namespace jitquake::generator {

struct TypeWrapper {
    std::optional<il::ClassId> generic; ///< None for an array.
    /// The generic's arguments. Those that are absent take the wrapped type.
    std::vector<std::optional<il::TypeId>> arguments;

    il::TypeId wrap(il::TypePool& types, il::TypeId inner) const;
    /// By how much one wrapping multiplies the number of types in an instantiation.
    [[nodiscard]] int places() const;
};

/// With `multipliesSize`, a struct that holds its argument twice: no array or local may be made of
/// what that leads to. Otherwise the size grows by a few bytes at most.
TypeWrapper drawWrapper(ProgramBuilder& program, bool multipliesSize);

/// A type to start from: a value type, which gets its own code, or a reference, which shares it.
il::TypeId drawSeedType(ProgramBuilder& program);

} // namespace jitquake::generator
