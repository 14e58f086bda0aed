// What all checks of one module share, and the check of one use of a type or member.
#pragma once

#include "generator/il/verify/extents.h"
#include "generator/il/verify/hierarchy.h"
#include "generator/il/verify/report.h"

namespace jitquake::il::verification {

/// Whether a generic definition may be named without arguments.
enum class Openness : std::uint8_t { Closed, MayBeOpen };

class Context {
  public:
    explicit Context(Module& checked)
        : module(checked), report(checked), references(checked), types(checked, references),
          hierarchy(types), extents(checked, references, types) {}

    /// Makes a class, or one of its methods, the place of what follows.
    void enter(std::optional<ClassId> owner, std::optional<MethodId> method = {});

    /// These report what is wrong with a use at the current place, and return whether the handle
    /// can be followed.
    bool use(const Summary& summary, Openness openness = Openness::Closed);
    bool use(TypeId type, Openness openness = Openness::Closed);
    bool use(MethodRefId method, Openness openness = Openness::Closed);
    bool use(FieldRefId field, Openness openness = Openness::Closed);
    /// For the type of a local, a parameter or a field.
    bool useAsStorage(TypeId type);
    void use(const Attributes& attributes);

    /// These take handles that can be followed. A result lasts until the next call.
    const Callee& calleeOf(MethodRefId method);
    TypeId typeOf(FieldRefId field);

    Module& module;
    Report report;
    References references;
    TypeSystem types;
    Hierarchy hierarchy;
    Extents extents;

  private:
    void checkConstraints(TypeId declared);
    bool meetsConstraints(TypeId declared);
    bool meets(std::span<const GenericParameter> parameters, const TypeList& arguments,
               TypeId owner, std::span<const TypeId> methodArguments);

    boost::unordered_flat_map<MethodRefId, Callee> callees_;
    boost::unordered_flat_map<FieldRefId, TypeId> fieldTypes_;

    /// What holds of a type with variables holds only in the place where it was found.
    struct Compliance {
        std::uint32_t place = 0;
        bool isMet = true;
    };
    boost::unordered_flat_map<TypeId, Compliance> compliance_;
    std::uint32_t placeCount_ = 0;
};

} // namespace jitquake::il::verification
