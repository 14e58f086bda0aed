// Gives each type one canonical spelling, and says how its values live on the stack.
#pragma once

#include "generator/il/verify/metadata_flags.h"
#include "generator/il/verify/references.h"

#include <boost/container/small_vector.hpp>

#include <span>
#include <string>

namespace jitquake::il::verification {

/// Stands for a type of which nothing is known. It agrees with every other.
inline constexpr TypeId unknownType = voidType;
inline constexpr TypeId nativeIntType = primitive(TypeKind::NativeInt);

enum class Kind : std::uint8_t {
    Int32,
    Int64,
    NativeInt,
    Float,
    Reference,
    ByRef,
    Struct,    ///< Also a generic variable that may stand for one.
    MaybeEnum, ///< Another assembly's value type, unless something shows it to be a struct.
    Unknown,
};

constexpr bool isInteger(Kind kind) { return kind <= Kind::NativeInt; }
constexpr bool mayBeReference(Kind kind) {
    return kind == Kind::Reference || kind == Kind::Unknown;
}
constexpr bool isPointer(Kind kind) { return kind == Kind::ByRef || kind == Kind::NativeInt; }

using TypeList = boost::container::small_vector<TypeId, 6>;

/// A method's signature on one instantiation, in canonical types.
struct Callee {
    TypeId owner = unknownType;
    std::optional<TypeId> result;
    TypeList parameters;
};

/// The generic parameters that `!n` and `!!n` stand for.
struct GenericScope {
    std::span<const GenericParameter> ofClass;
    std::span<const GenericParameter> ofMethod;
};

/// A canonical type has no modifiers and no array bounds, spells `System.Int32` as `int32`, and can
/// be followed. Parameters called `declared` take any handle; all others take canonical types.
class TypeSystem {
  public:
    TypeSystem(Module& module, References& references)
        : module_(module), pool_(module.types), references_(references) {}

    const Type& operator[](TypeId type) const { return pool_[type]; }

    TypeId canonical(TypeId declared);
    /// The type of a member of `owner`, its variables replaced.
    TypeId resolve(TypeId declared, TypeId owner, std::span<const TypeId> methodArguments = {});
    Callee resolve(const Signature& declared, TypeId owner,
                   std::span<const TypeId> methodArguments = {});
    /// `reference` can be followed.
    Callee resolve(const MethodRef& reference);
    /// The class on its own variables.
    TypeId selfType(ClassId id);

    Kind kindOf(TypeId type);
    /// Unlike its kind, this counts every generic variable.
    bool mayHoldReference(TypeId type) { return mayBeReference(kindOf(type)) || isVariable(type); }
    /// Whether it is known that values of `type` cannot live on the heap.
    bool isStackOnly(TypeId type);
    /// An enum's integer, `native int` for a pointer, and otherwise the type itself.
    TypeId underlying(TypeId type);
    /// Whether the two may be the same but for signedness and enums.
    bool haveSameStorage(TypeId left, TypeId right);

    /// The class of `type`, if this module defines it.
    [[nodiscard]] const Class* definitionOf(TypeId type) const;
    [[nodiscard]] bool isExternalClass(TypeId type) const;
    [[nodiscard]] bool isVariable(TypeId type) const;
    /// What a variable stands for in `scope`, if it is in range.
    [[nodiscard]] const GenericParameter* parameterOf(TypeId type) const;
    [[nodiscard]] std::vector<FieldId> instanceFields(const Class& definition) const;

    /// The name of a class of the core library's `System` namespace; empty for any other type.
    std::string_view systemName(TypeId type);
    /// `unknownType` if the module does not mention it.
    TypeId findSystemType(std::string_view name);
    bool isCoreLibrary();

    /// A short name for messages.
    [[nodiscard]] std::string describe(TypeId type, int levels = 3) const;

    GenericScope scope;

  private:
    TypeId canonicalize(TypeId declared);
    bool mayBeEnum(const Type& external);

    Module& module_;
    TypePool& pool_;
    References& references_;
    boost::unordered_flat_map<TypeId, TypeId> canonical_;
    boost::unordered_flat_map<TypeId, TypeId> underlying_;
    boost::unordered_flat_map<std::string_view, TypeId> systemTypes_;
    std::optional<bool> isCoreLibrary_;
    /// Per class: the module refers to a constructor, property or operator, which no enum has.
    std::vector<bool> hasSpecialMethods_;
};

} // namespace jitquake::il::verification
