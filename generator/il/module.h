// The one program model. The pools hold everything that ever had a handle; the program is what
// `definitions` lists, the members that those classes list, and whatever they refer to. To remove
// something, unlist it.
#pragma once

#include "generator/il/members.h"

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace jitquake::il {

/// A file or model that cannot be read or written. The message names the cause.
class FormatError : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

struct AssemblyName {
    std::string name;
    std::array<std::uint16_t, 4> version{};
    std::string culture;
    std::uint32_t flags = 0;
    Bytes publicKey; ///< Or its token, as `flags` says.
};

/// Another assembly, or another module such as a native library (which has only a name).
struct Scope {
    AssemblyName identity;
    bool isModule = false;
};

struct Assembly {
    AssemblyName identity;
    std::uint32_t hashAlgorithm = 0x8004;
    std::vector<SecurityDeclaration> security;
    Attributes attributes;
};

struct ForwardedType {
    ClassId target{}; ///< A class of another scope.
    std::uint32_t flags = 0;
    Attributes attributes;
};

struct Resource {
    std::string name;
    std::uint32_t flags = 0;
    std::optional<ScopeId> scope; ///< Where it is, if not in `data`.
    Bytes data;
    Attributes attributes;
};

/// `<Module>`, which owns the global methods and fields.
inline constexpr ClassId globalClass{0};

struct Module {
    Module();

    std::string name;
    std::optional<Assembly> assembly;
    std::vector<ClassId> definitions; ///< `globalClass` first; nested classes are listed too.
    std::optional<MethodId> entryPoint;
    std::vector<ForwardedType> forwardedTypes;
    std::vector<Resource> resources;
    Attributes attributes;

    TypePool types;
    Pool<ScopeId, Scope> scopes;
    Pool<ClassId, Class> classes;
    Pool<MethodId, Method> methods;
    Pool<FieldId, Field> fields;
    InternPool<MethodRefId, MethodRef> methodRefs;
    InternPool<FieldRefId, FieldRef> fieldRefs;
    InternPool<StringId, std::u16string> strings;

    /// These add to the pool and to the owner's list.
    ClassId define(Class definition);
    MethodId define(ClassId owner, Method definition);
    FieldId define(ClassId owner, Field definition);

    /// The methods of all listed classes, in order.
    [[nodiscard]] std::vector<MethodId> definedMethods() const;
    /// Instructions in all listed methods, labels aside.
    [[nodiscard]] std::size_t instructionCount() const;
};

struct StackEffect {
    int pops = 0;
    int pushes = 0;
};

/// What `instruction` does to the stack inside `method`, signatures resolved.
StackEffect stackEffect(const Module& module, const Method& method, const Instruction& instruction);

/// `type` without custom modifiers and `pinned` at its top.
TypeId unmodified(const TypePool& types, TypeId type);

} // namespace jitquake::il
