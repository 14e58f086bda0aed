// Decides whether a handle can be followed.
#include "generator/il/verify/references.h"

#include <algorithm>
#include <limits>

namespace jitquake::il::verification {
namespace {

constexpr Summary malformed{.defect = Defect::Malformed};

bool hasValidShape(const Type& type) {
    switch (type.kind) {
    case TypeKind::Pointer:
    case TypeKind::ByRef:
    case TypeKind::Vector:
    case TypeKind::Pinned:
        return type.parts.size() == 1;
    case TypeKind::Array:
        return type.parts.size() == 1 && type.index >= 1 && type.index <= image::maxArrayRank;
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier:
        return type.parts.size() == 2;
    case TypeKind::Instance:
    case TypeKind::FunctionPointer:
        return !type.parts.empty();
    case TypeKind::ClassVariable:
    case TypeKind::MethodVariable:
        return type.parts.empty() && type.index < std::numeric_limits<std::uint16_t>::max();
    case TypeKind::Named:
    case TypeKind::Sentinel:
        return type.parts.empty();
    default:
        return false; // Primitives have fixed handles, and never get here.
    }
}

bool canBePartOf(TypeKind whole, TypeKind part) {
    const bool isStorable =
        part != TypeKind::Void && part != TypeKind::ByRef && part != TypeKind::Sentinel;
    switch (whole) {
    case TypeKind::Instance:
        return isStorable && part != TypeKind::Pointer && part != TypeKind::FunctionPointer;
    case TypeKind::Vector:
    case TypeKind::Array:
        return isStorable;
    case TypeKind::ByRef:
        return part != TypeKind::ByRef;
    default:
        return true;
    }
}

bool isConstrained(const std::vector<GenericParameter>& parameters) {
    return std::ranges::any_of(parameters, [](const GenericParameter& parameter) {
        return parameter.flags != 0 || !parameter.constraints.empty();
    });
}

} // namespace

void Summary::note(Defect found, std::string_view name) {
    if (found > defect) {
        defect = found;
        culprit = name;
    }
}

void Summary::include(const Summary& part) {
    note(part.defect == Defect::Open ? Defect::WrongArity : part.defect, part.culprit);
    hasConstraints = hasConstraints || part.hasConstraints;
    depth = std::max(depth, part.depth);
    classVariables = std::max(classVariables, part.classVariables);
    methodVariables = std::max(methodVariables, part.methodVariables);
}

References::References(const Module& module)
    : module_(module), listedClasses_(module.classes.size()),
      classesWithListedMembers_(module.classes.size()), listedMethods_(module.methods.size()),
      listedFields_(module.fields.size()) {
    for (const ClassId id : module.definitions) {
        if (holds(module.classes, id)) {
            listedClasses_[indexOf(id)] = true;
        }
    }
}

Summary References::of(TypeId id) {
    if (id <= objectType) {
        return primitive(module_.types[id].kind) == id ? Summary{} : malformed;
    }
    if (!holds(module_.types, id)) {
        return malformed;
    }
    if (const auto known = types_.find(id); known != types_.end()) {
        return known->second;
    }
    // Parts first and without recursion, since the depth is not known yet.
    pending_.push_back(id);
    while (!pending_.empty()) {
        const TypeId next = pending_.back();
        const Type& type = module_.types[next];
        // A part is interned before its whole, so a later handle would close a cycle.
        if (!hasValidShape(type) ||
            std::ranges::any_of(type.parts, [&](TypeId part) { return part >= next; })) {
            types_.emplace(next, malformed);
        }
        if (types_.contains(next)) {
            pending_.pop_back();
            continue;
        }
        for (const TypeId part : type.parts) {
            if (part > objectType && !types_.contains(part)) {
                pending_.push_back(part);
            }
        }
        if (pending_.back() == next) {
            types_.emplace(next, summarize(type));
            pending_.pop_back();
        }
    }
    return types_.at(id);
}

Summary References::summarize(const Type& type) {
    Summary summary;
    for (const TypeId part : type.parts) {
        summary.include(of(part));
        if (summary.canBeFollowed() &&
            !canBePartOf(type.kind, module_.types[unmodified(module_.types, part)].kind)) {
            summary.note(Defect::InvalidPart);
        }
    }
    if (summary.depth == maxTypeDepth) {
        summary.note(Defect::TooDeep);
    } else {
        ++summary.depth;
    }
    if (type.kind == TypeKind::ClassVariable) {
        summary.classVariables = static_cast<std::uint16_t>(type.index + 1);
    } else if (type.kind == TypeKind::MethodVariable) {
        summary.methodVariables = static_cast<std::uint16_t>(type.index + 1);
    } else if (const auto id = type.classId()) {
        summary.include(of(*id));
        if (summary.canBeFollowed() && !module_.classes[*id].scope) {
            const Class& definition = module_.classes[*id];
            if (definition.genericParameters.size() != type.parts.size()) {
                summary.note(type.parts.empty() ? Defect::Open : Defect::WrongArity,
                             definition.name);
            } else if (isConstrained(definition.genericParameters)) {
                summary.hasConstraints = true;
            }
        }
    }
    return summary;
}

bool References::isNestedSoundly(ClassId id) const {
    for (std::size_t depth = 0; depth < maxTypeDepth && holds(module_.classes, id); ++depth) {
        const Class& inner = module_.classes[id];
        if (!inner.enclosing) {
            return !inner.scope || holds(module_.scopes, *inner.scope);
        }
        if (id == globalClass || !holds(module_.classes, *inner.enclosing) ||
            module_.classes[*inner.enclosing].scope != inner.scope) {
            return false;
        }
        id = *inner.enclosing;
    }
    return false;
}

Summary References::of(ClassId id) {
    if (!isNestedSoundly(id)) {
        return malformed;
    }
    const Class& named = module_.classes[id];
    if (!named.scope && !listedClasses_[indexOf(id)]) {
        return {.defect = Defect::Unlisted, .culprit = named.name};
    }
    return {};
}

Summary References::of(MethodId id) {
    if (!holds(module_.methods, id)) {
        return malformed;
    }
    const Method& method = module_.methods[id];
    if (method.owner ? !holds(module_.classes, *method.owner) : !method.isReference) {
        return malformed;
    }
    if (!method.isReference) {
        listMembers(*method.owner);
        if (!listedMethods_[indexOf(id)]) {
            return {.defect = Defect::Unlisted, .culprit = method.name};
        }
    }
    return {};
}

Summary References::of(const Signature& signature) {
    Summary summary;
    summary.include(of(signature.result));
    for (const TypeId parameter : signature.parameters) {
        summary.include(of(parameter));
    }
    return summary;
}

Summary References::of(MethodRefId id) {
    if (!holds(module_.methodRefs, id)) {
        return malformed;
    }
    const auto [entry, isNew] = methodRefs_.try_emplace(id);
    if (isNew) {
        entry->second = summarize(module_.methodRefs[id]);
    }
    return entry->second;
}

Summary References::summarize(const MethodRef& reference) {
    const Summary listing = of(reference.method);
    if (!listing.canBeFollowed()) {
        return listing;
    }
    const Method& method = module_.methods[reference.method];
    const Summary signature = of(method.signature);
    Summary summary = ofMember(reference.owner, method.owner, signature, method.name);
    summary.include(listing);
    if (method.owner && signature.methodVariables > method.signature.genericArity) {
        summary.note(Defect::StrayVariable, method.name);
    }
    if (reference.typeArguments.size() != method.signature.genericArity) {
        summary.note(reference.typeArguments.empty() ? Defect::Open : Defect::WrongArity,
                     method.name);
    } else if (isConstrained(method.genericParameters)) {
        summary.hasConstraints = true;
    }
    for (const TypeId argument : reference.typeArguments) {
        summary.include(of(argument));
        if (summary.canBeFollowed() &&
            !canBePartOf(TypeKind::Instance,
                         module_.types[unmodified(module_.types, argument)].kind)) {
            summary.note(Defect::InvalidPart);
        }
    }
    for (const TypeId argument : reference.variableArguments) {
        summary.include(of(argument));
    }
    return summary;
}

Summary References::of(FieldRefId id) {
    if (!holds(module_.fieldRefs, id)) {
        return malformed;
    }
    const auto [entry, isNew] = fieldRefs_.try_emplace(id, malformed);
    const FieldRef& reference = module_.fieldRefs[id];
    if (!isNew || !holds(module_.fields, reference.field)) {
        return entry->second;
    }
    const Field& field = module_.fields[reference.field];
    if (holds(module_.classes, field.owner)) {
        entry->second = ofMember(reference.owner, field.owner, of(field.type), field.name);
        if (!field.isReference) {
            listMembers(field.owner);
            if (!listedFields_[indexOf(reference.field)]) {
                entry->second.note(Defect::Unlisted, field.name);
            }
        }
    }
    return entry->second;
}

Summary References::ofMember(TypeId owner, std::optional<ClassId> declarer,
                             const Summary& signature, std::string_view name) {
    Summary summary = of(owner);
    if (!declarer) {
        // An array's methods are spelled with the variables of the code that calls them.
        summary.include(signature);
        return summary;
    }
    summary.include({.defect = signature.defect, .culprit = signature.culprit});
    if (!summary.canBeFollowed()) {
        return summary;
    }
    const Type& type = module_.types[owner];
    if (type.classId() && type.classId() != declarer) {
        summary.note(Defect::WrongOwner, name);
    } else if (signature.classVariables > type.parts.size()) {
        summary.note(type.parts.empty() ? Defect::Open : Defect::StrayVariable, name);
    }
    return summary;
}

void References::listMembers(ClassId owner) {
    if (!listedClasses_[indexOf(owner)] || classesWithListedMembers_[indexOf(owner)]) {
        return;
    }
    classesWithListedMembers_[indexOf(owner)] = true;
    const auto list = [owner](const auto& ids, const auto& pool, std::vector<bool>& listed) {
        for (const auto id : ids) {
            if (holds(pool, id) && pool[id].owner == owner) {
                listed[indexOf(id)] = true;
            }
        }
    };
    list(module_.classes[owner].methods, module_.methods, listedMethods_);
    list(module_.classes[owner].fields, module_.fields, listedFields_);
}

bool References::hasAttribute(const Attributes& attributes, std::string_view name) const {
    return std::ranges::any_of(attributes, [&](const CustomAttribute& attribute) {
        if (!holds(module_.methodRefs, attribute.constructor)) {
            return false;
        }
        const TypeId owner = module_.methodRefs[attribute.constructor].owner;
        const auto id = holds(module_.types, owner) ? module_.types[owner].classId() : std::nullopt;
        return id && holds(module_.classes, *id) && module_.classes[*id].name == name;
    });
}

} // namespace jitquake::il::verification
