// Classes, methods and fields. One record serves both for what a module defines and for what it
// only refers to; of the latter only the name, the owner and the signature are known.
#pragma once

#include "generator/il/body.h"
#include "generator/il/flags.h"
#include "generator/il/types.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace jitquake::il {

using Bytes = std::vector<std::uint8_t>;

struct CustomAttribute {
    MethodRefId constructor{};
    Bytes value;
};
using Attributes = std::vector<CustomAttribute>;

/// A default value. `kind` is its element type; a null reference is `Named` with four zero bytes.
struct Constant {
    TypeKind kind = TypeKind::Int32;
    Bytes value;
};

struct SecurityDeclaration {
    std::uint16_t action = 0;
    Bytes permissions;
    Attributes attributes;
};

/// An implemented interface, or a constraint on a generic parameter.
struct AttributedType {
    TypeId type{};
    Attributes attributes;
};

struct GenericParameter {
    std::string name;
    std::uint16_t flags = 0;
    std::vector<AttributedType> constraints;
    Attributes attributes;
};

struct Signature {
    std::uint8_t convention = 0; ///< Without the generic bit, which `genericArity` implies.
    std::uint32_t genericArity = 0;
    TypeId result = voidType;
    std::vector<TypeId> parameters;

    [[nodiscard]] bool hasThis() const { return (convention & convention::hasThis) != 0; }
    bool operator==(const Signature&) const = default;
};

/// What metadata says about a parameter beyond its type.
struct Parameter {
    std::uint16_t position = 0; ///< From 1; 0 is the result.
    std::string name;
    std::uint16_t flags = 0;
    std::optional<Constant> constant;
    Bytes marshalling;
    Attributes attributes;
};

struct NativeImport {
    ScopeId library{};
    std::string entryPoint;
    std::uint16_t flags = 0;
};

struct Method {
    std::optional<ClassId> owner; ///< None for the methods that the runtime gives to arrays.
    std::string name;
    Signature signature;
    std::uint16_t flags = 0;
    std::uint16_t implFlags = 0;
    std::vector<GenericParameter> genericParameters;
    std::vector<Parameter> parameters;
    std::optional<Body> body;
    std::optional<NativeImport> import;
    std::vector<SecurityDeclaration> security;
    Attributes attributes;
    /// Referred to by name and signature, and listed by no class of this module.
    bool isReference = false;
};

struct Field {
    ClassId owner{};
    std::string name;
    TypeId type{};
    std::uint16_t flags = 0;
    std::optional<std::uint32_t> offset;
    std::optional<Constant> constant;
    std::optional<Bytes> data;
    Bytes marshalling;
    Attributes attributes;
    /// Referred to by name and type, and listed by no class of this module.
    bool isReference = false;
};

/// A method as code names it: on one instantiation of its class, with its own type arguments.
struct MethodRef {
    MethodId method{};
    TypeId owner{};
    std::vector<TypeId> typeArguments;
    std::vector<TypeId> variableArguments; ///< The extra arguments of a `vararg` call.
    bool operator==(const MethodRef&) const = default;
};

struct FieldRef {
    FieldId field{};
    TypeId owner{};
    bool operator==(const FieldRef&) const = default;
};

// NOLINTBEGIN(readability-identifier-naming): Boost's hash looks for this name.
std::size_t hash_value(const MethodRef& reference);
std::size_t hash_value(const FieldRef& reference);
// NOLINTEND(readability-identifier-naming)

struct Accessor {
    std::uint16_t semantics = 0; ///< ECMA-335 II.23.1.12.
    MethodId method{};
};

struct Property {
    std::string name;
    std::uint16_t flags = 0;
    Signature signature;
    std::optional<Constant> constant;
    std::vector<Accessor> accessors;
    Attributes attributes;
};

struct Event {
    std::string name;
    std::uint16_t flags = 0;
    std::optional<TypeId> type;
    std::vector<Accessor> accessors;
    Attributes attributes;
};

struct Override {
    MethodRefId declaration{};
    MethodRefId implementation{};
};

struct ClassLayout {
    std::uint16_t packing = 0;
    std::uint32_t size = 0;
};

/// `Unknown` is for another assembly's type that no signature mentions.
enum class Category : std::uint8_t { Unknown, Reference, Value };

struct Class {
    std::string nameSpace;
    std::string name;
    Category category = Category::Reference;
    std::optional<ScopeId> scope; ///< Where it is defined, if not here. Nested classes have it too.
    std::optional<ClassId> enclosing;
    std::uint32_t flags = 0;
    std::optional<TypeId> base;
    std::vector<AttributedType> interfaces;
    std::vector<GenericParameter> genericParameters;
    std::optional<ClassLayout> layout;
    std::vector<FieldId> fields;
    std::vector<MethodId> methods;
    std::vector<Property> properties;
    std::vector<Event> events;
    std::vector<Override> overrides;
    std::vector<SecurityDeclaration> security;
    Attributes attributes;
};

} // namespace jitquake::il
