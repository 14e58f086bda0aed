// What the builder needs to know of a type in order to use it for variables, parameters, fields
// and elements. A family that adds a type says this much, and all other families can use it.
#pragma once

#include "generator/numbers.h"

#include <functional>

namespace jitquake::generator {

class MethodBuilder;

enum class Sort : std::uint8_t { Integer, Float, Vector, Struct, Reference, Span, Address };
inline constexpr std::size_t sortCount = 7;

enum class Indexing : std::uint8_t { None, Array, Span, String, Grid };

struct ValueType {
    using Code = std::function<void(MethodBuilder&)>;

    il::TypeId id{};
    Sort sort = Sort::Integer;
    std::uint64_t bytes = 8; ///< At most.
    /// Replaces a small `int32` with a value: null for a negative one, empty for 0. Never throws.
    Code make;
    /// Replaces a value with an `int64` that depends on all of it. Never throws.
    Code digest;
    /// Pushes a value whose making the JIT can see. Without it, `make` serves.
    Code fresh;

    std::vector<il::FieldRefId> fields;
    std::vector<il::TypeId> subtypes;
    Indexing indexing = Indexing::None;
    il::TypeId element{}; ///< Of what is indexed or nullable, or the target of an address.
    /// Made of integers with no gap between them, so that its bytes may be read in any way.
    bool isDense = false;

    /// Whether it may be a field, an element, a type argument or a result.
    [[nodiscard]] bool isStorable() const { return sort != Sort::Address && sort != Sort::Span; }
    [[nodiscard]] bool isRecord() const { return sort == Sort::Struct && !fields.empty(); }
};

using TypeFilter = std::function<bool(const ValueType&)>;
inline bool anything(const ValueType& /*type*/) { return true; }

/// Somewhere that holds a value. Its operands, such as an array and an index, are on the stack.
struct Place {
    il::TypeId type{};
    il::Instruction load;
    il::Instruction store;
    il::Instruction address; ///< `nop` if the operand is the address.
};

struct PlaceWish {
    TypeFilter accepts;
    bool isReadOnly = false; ///< Only `load` will be used.
};

} // namespace jitquake::generator
