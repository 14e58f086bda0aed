// Draws value types of any size, for the families that need one.
#pragma once

#include "generator/program_builder.h"

namespace jitquake::generator {

struct StructType {
    il::TypeId type{};
    std::uint64_t bytes = 0; ///< At most.
    /// Each leads through nested structs to an `int32` field.
    std::vector<std::vector<il::FieldRefId>> integerPaths;
    /// All its fields, if they are all `int32`; otherwise empty.
    std::vector<il::FieldRefId> plainFields;
    std::optional<il::FieldRefId> referenceField;
    bool holdsReferences = false; ///< At any depth.
};

/// An old type or a new one, of at most `mostBytes`, which is at least 64.
StructType chooseStruct(ProgramBuilder& program, std::uint64_t mostBytes);

} // namespace jitquake::generator
