// Types as signatures spell them. They are interned, so a type whose printed name is exponential
// stays small.
#pragma once

#include "generator/il/pool.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace jitquake::il {

/// The values are the element types of ECMA-335 II.23.1.16.
enum class TypeKind : std::uint8_t {
    Void = 0x01,
    Bool = 0x02,
    Char = 0x03,
    Int8 = 0x04,
    UInt8 = 0x05,
    Int16 = 0x06,
    UInt16 = 0x07,
    Int32 = 0x08,
    UInt32 = 0x09,
    Int64 = 0x0A,
    UInt64 = 0x0B,
    Float32 = 0x0C,
    Float64 = 0x0D,
    String = 0x0E,
    Pointer = 0x0F,       ///< parts: the target.
    ByRef = 0x10,         ///< parts: the target.
    Named = 0x12,         ///< index: the `ClassId`, whose category tells class from value type.
    ClassVariable = 0x13, ///< index: the n of `!n`.
    Array = 0x14,         ///< index: the rank; parts: the element; `shape` holds any bounds.
    Instance = 0x15,      ///< index: the generic `ClassId`; parts: the arguments.
    TypedReference = 0x16,
    NativeInt = 0x18,
    NativeUInt = 0x19,
    FunctionPointer = 0x1B, ///< index: the calling convention; parts: result, then parameters.
    Object = 0x1C,
    Vector = 0x1D,           ///< `T[]`. parts: the element.
    MethodVariable = 0x1E,   ///< index: the n of `!!n`.
    RequiredModifier = 0x1F, ///< parts: the modified type, then the modifier.
    OptionalModifier = 0x20, ///< parts: the modified type, then the modifier.
    Sentinel = 0x41,         ///< Stands among parameters where the variable arguments begin.
    Pinned = 0x45,           ///< parts: the local's type.
};

struct ArrayShape {
    std::vector<std::uint32_t> sizes;
    std::vector<std::int32_t> lowerBounds;
    bool operator==(const ArrayShape&) const = default;
};

struct Type {
    TypeKind kind = TypeKind::Void;
    std::uint32_t index = 0;
    std::vector<TypeId> parts;
    ArrayShape shape;

    bool operator==(const Type&) const = default;

    /// The class of a `Named` or `Instance` type.
    [[nodiscard]] std::optional<ClassId> classId() const;
};

// NOLINTNEXTLINE(readability-identifier-naming): Boost's hash looks for this name.
std::size_t hash_value(const Type& type);

/// A type that has no parts. Its handle is the same in every module.
constexpr TypeId primitive(TypeKind kind) { return static_cast<TypeId>(kind); }

inline constexpr TypeId voidType = primitive(TypeKind::Void);
inline constexpr TypeId int32Type = primitive(TypeKind::Int32);
inline constexpr TypeId int64Type = primitive(TypeKind::Int64);
inline constexpr TypeId objectType = primitive(TypeKind::Object);
inline constexpr TypeId stringType = primitive(TypeKind::String);

/// Adding a type may move the others: do not hold a `Type&` across a non-const call.
class TypePool {
  public:
    TypePool();

    TypeId intern(Type type);
    const Type& operator[](TypeId id) const { return types_[id]; }
    [[nodiscard]] std::size_t size() const { return types_.size(); }

    /// `Named` without arguments, `Instance` with them.
    TypeId named(ClassId id, std::vector<TypeId> arguments = {});
    TypeId vectorOf(TypeId element);
    TypeId byRef(TypeId target);
    TypeId classVariable(std::uint32_t index);
    TypeId methodVariable(std::uint32_t index);

    /// Replaces `!n` and `!!n`. A variable beyond its list stays. Shared parts are visited once.
    TypeId substitute(TypeId type, std::span<const TypeId> classArguments,
                      std::span<const TypeId> methodArguments);

  private:
    InternPool<TypeId, Type> types_;
};

} // namespace jitquake::il
