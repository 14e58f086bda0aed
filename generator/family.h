// A family is a file of related shapes. A shape writes one statement, expression or place, or
// declines, having written nothing, if it does not fit where it was drawn.
#pragma once

#include "generator/value_type.h"

#include <span>
#include <string_view>
#include <vector>

namespace jitquake::generator {

class ProgramBuilder;

/// Finds the stack empty, and leaves it so.
struct StatementShape {
    int weight;
    bool (*write)(MethodBuilder& method);
};

/// A set of `Sort`.
using Sorts = unsigned;
template <class... Each> constexpr Sorts sortsOf(Each... each) {
    return ((1U << static_cast<unsigned>(each)) | ...);
}
inline constexpr Sorts anySort = (1U << sortCount) - 1;
inline constexpr Sorts storableSorts = anySort & ~sortsOf(Sort::Span, Sort::Address);

/// Pushes one value of `type`, which is of one of `sorts`, and its own `onStack`.
struct ExpressionShape {
    int weight;
    bool (*write)(MethodBuilder& method, il::TypeId type);
    Sorts sorts = sortsOf(Sort::Integer);
};

/// Pushes the operands of a place.
struct PlaceShape {
    int weight;
    std::optional<Place> (*write)(MethodBuilder& method, const PlaceWish& wish);
};

/// Adds a type to those that the program uses. It may build on the ones before it.
struct TypeShape {
    int weight;
    void (*define)(ProgramBuilder& program);
};

struct Family {
    std::string_view name;
    std::vector<StatementShape> statements;
    std::vector<ExpressionShape> expressions;
    std::vector<PlaceShape> places;
    std::vector<TypeShape> types;
    /// In most programs, since the other families have little to work on without it.
    bool isStaple = false;
    bool needsIntrinsics = false; ///< It writes nothing unless it is given a runtime's.
};

/// Families whose types are built from others' come later.
std::span<const Family> allFamilies();

} // namespace jitquake::generator
