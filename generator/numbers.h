// The numeric types, and the instructions that go with each.
#pragma once

#include "generator/choices.h"
#include "generator/il/module.h"

#include <array>

namespace jitquake::generator {

inline constexpr il::TypeId boolType = il::primitive(il::TypeKind::Bool);
inline constexpr il::TypeId charType = il::primitive(il::TypeKind::Char);
inline constexpr il::TypeId int8Type = il::primitive(il::TypeKind::Int8);
inline constexpr il::TypeId uint8Type = il::primitive(il::TypeKind::UInt8);
inline constexpr il::TypeId int16Type = il::primitive(il::TypeKind::Int16);
inline constexpr il::TypeId uint16Type = il::primitive(il::TypeKind::UInt16);
inline constexpr il::TypeId uint32Type = il::primitive(il::TypeKind::UInt32);
inline constexpr il::TypeId uint64Type = il::primitive(il::TypeKind::UInt64);
inline constexpr il::TypeId nativeIntType = il::primitive(il::TypeKind::NativeInt);
inline constexpr il::TypeId nativeUIntType = il::primitive(il::TypeKind::NativeUInt);
inline constexpr il::TypeId float32Type = il::primitive(il::TypeKind::Float32);
inline constexpr il::TypeId float64Type = il::primitive(il::TypeKind::Float64);

struct Number {
    il::TypeId type;
    il::TypeId onStack; ///< `int32`, `int64`, `native int`, `float32` or `float64`.
    int bytes;
    bool isSigned;
    il::Op convert;
    il::Op convertChecked;         ///< From a signed value.
    il::Op convertCheckedUnsigned; ///< From an unsigned one.
    il::Op loadIndirect;
    il::Op storeIndirect;
    il::Op loadElement;
    il::Op storeElement;

    /// What an integer of this type holds after `value` is stored in it.
    [[nodiscard]] std::int64_t truncate(std::int64_t value) const;
};

std::span<const Number> allNumbers();
const Number& anyInteger(Choices& choices, int mostBytes = 8);
/// Null for any other type.
const Number* numberOf(il::TypeId type);

constexpr bool isFloat(il::TypeId type) { return type == float32Type || type == float64Type; }
inline bool isNumber(il::TypeId type) { return numberOf(type) != nullptr; }
inline bool isInteger(il::TypeId type) { return isNumber(type) && !isFloat(type); }
/// The type in which values of `type` are computed.
inline il::TypeId onStack(il::TypeId type) {
    return isNumber(type) ? numberOf(type)->onStack : type;
}
/// Of the type in which the number is computed.
inline int bitsOf(il::TypeId type) { return 8 * numberOf(onStack(type))->bytes; }

} // namespace jitquake::generator
