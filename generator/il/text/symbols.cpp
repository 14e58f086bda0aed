// Finding, declaring and finally checking scopes, classes, members and data labels.
#include "generator/il/text/symbols.h"

#include "generator/il/image/primitives.h"
#include "generator/il/text/limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace jitquake::il::text {
namespace {

constexpr std::array<std::string_view, 7> methodsOfObject{
    "Equals",          "Finalize",        "GetHashCode", "GetType",
    "MemberwiseClone", "ReferenceEquals", "ToString"};

template <class Id> std::uint32_t keyOf(std::optional<Id> id) { return id ? indexOf(*id) : ~0U; }

void dropPrivateScopeSuffix(std::string& name) {
    constexpr std::size_t length = privateScopeMark.size() + 8;
    if (name.size() > length &&
        std::string_view(name).substr(name.size() - length).starts_with(privateScopeMark)) {
        name.resize(name.size() - length);
    }
}

} // namespace

Symbols::Symbols(Module& module, const Cursor& cursor)
    : module_(module), cursor_(cursor), classUses_{{.isDefined = true}} {
    classes_[{~0U, ~0U, std::string(globalClassName)}] = globalClass;
}

std::optional<ScopeId> Symbols::scope(const std::string& name, bool isModule) {
    const bool isOwn = isModule ? module_.name == name
                                : module_.assembly && module_.assembly->identity.name == name;
    if (isOwn && !scopes_.contains({isModule, name})) {
        return std::nullopt;
    }
    return externalScope(name, isModule);
}

ScopeId Symbols::externalScope(const std::string& name, bool isModule) {
    const auto [entry, isNew] = scopes_.try_emplace({isModule, name});
    if (isNew) {
        entry->second = module_.scopes.add({.identity = {.name = name}, .isModule = isModule});
    }
    return entry->second;
}

ClassId Symbols::classIn(std::optional<ScopeId> scope, std::optional<ClassId> enclosing,
                         const DottedName& name, std::size_t place) {
    const auto [entry, isNew] = classes_.try_emplace({keyOf(scope), keyOf(enclosing), name.text});
    if (!isNew) {
        return entry->second;
    }
    // Quotes may hold a whole name with its namespace, but a nested class seldom has one.
    const bool hasJoint = name.lastJoint != std::string::npos;
    const std::size_t dot = hasJoint || enclosing ? name.lastJoint : name.text.rfind('.');
    classUses_.push_back({.place = place});
    return entry->second = module_.classes.add(
               {.nameSpace = dot == std::string::npos ? "" : name.text.substr(0, dot),
                .name = name.text.substr(dot + 1),
                .category = Category::Unknown,
                .scope = scope,
                .enclosing = enclosing});
}

ClassId Symbols::systemClass(std::string_view name) {
    if (!coreLibrary_) {
        coreLibrary_ = image::coreLibrary(module_).identity.name;
    }
    return classIn(scope(*coreLibrary_, false), std::nullopt, {fmt::format("System.{}", name)},
                   cursor_.position());
}

bool Symbols::isSystemClass(std::optional<TypeId> type, std::string_view name) const {
    if (!type || module_.types[*type].kind != TypeKind::Named) {
        return false;
    }
    const Class& named = module_.classes[*module_.types[*type].classId()];
    return named.name == name && named.nameSpace == "System" && !named.enclosing;
}

void Symbols::defineClass(ClassId id) {
    if (!std::exchange(classUses_[indexOf(id)].isDefined, true)) {
        module_.definitions.push_back(id);
    }
}

MethodId Symbols::method(std::optional<ClassId> owner, const std::string& name,
                         const Signature& signature, std::size_t place) {
    std::vector<std::uint32_t> shape{signature.convention, signature.genericArity,
                                     indexOf(signature.result)};
    std::ranges::transform(signature.parameters, std::back_inserter(shape), indexOf<TypeId>);
    const auto [entry, isNew] = methods_.try_emplace({keyOf(owner), name, std::move(shape)});
    if (isNew) {
        entry->second = module_.methods.add(
            {.owner = owner, .name = name, .signature = signature, .isReference = true});
        methodPlaces_.push_back(place);
    }
    return entry->second;
}

FieldId Symbols::field(ClassId owner, const std::string& name, TypeId type, std::size_t place) {
    const auto [entry, isNew] = fields_.try_emplace({indexOf(owner), name, {indexOf(type)}});
    if (isNew) {
        entry->second =
            module_.fields.add({.owner = owner, .name = name, .type = type, .isReference = true});
        fieldPlaces_.push_back(place);
    }
    return entry->second;
}

template <class Id, class Member>
void Symbols::define(Pool<Id, Member>& pool, Id id, Member head, std::size_t place) {
    if (!pool[id].isReference) {
        cursor_.failAt(place, cited(head.name) + " is already declared with this signature");
    }
    if (isPrivateScope(head.flags)) {
        dropPrivateScopeSuffix(head.name);
    }
    head.owner = pool[id].owner;
    pool[id] = std::move(head);
}

MethodId Symbols::defineMethod(ClassId owner, Method head, std::size_t place) {
    const MethodId id = method(owner, head.name, head.signature, place);
    define(module_.methods, id, std::move(head), place);
    return module_.classes[owner].methods.emplace_back(id);
}

FieldId Symbols::defineField(ClassId owner, Field head, std::size_t place) {
    const FieldId id = field(owner, head.name, head.type, place);
    define(module_.fields, id, std::move(head), place);
    return module_.classes[owner].fields.emplace_back(id);
}

void Symbols::reserveData(std::size_t size) {
    dataSize_ += size;
    if (dataSize_ > maxDataBytes) {
        cursor_.fail(fmt::format("the text expands to over {} MiB of data", maxDataBytes >> 20));
    }
}

void Symbols::defineData(const std::optional<std::string>& label, const Bytes& bytes,
                         std::size_t place) {
    if (label) {
        if (!dataLabels_.emplace(*label, data_.size()).second) {
            cursor_.failAt(place, fmt::format("data label {} is declared twice", cited(*label)));
        }
        data_.emplace_back();
    }
    data_.back().append_range(bytes);
}

void Symbols::placeOnData(FieldId field, std::string label, std::size_t place) {
    dataUses_.push_back({field, std::move(label), place});
}

void Symbols::attachData() {
    dataSize_ = 0;
    for (const auto& [field, label, place] : dataUses_) {
        const auto found = dataLabels_.find(label);
        if (found == dataLabels_.end()) {
            cursor_.failAt(place, fmt::format("data label {} is not declared", cited(label)));
        }
        reserveData(data_[found->second].size());
        module_.fields[field].data = data_[found->second];
    }
}

void Symbols::finishOwnClass(ClassId id) {
    if (const ClassUse& use = classUses_[indexOf(id)]; !use.isDefined) {
        cursor_.failAt(use.place, fmt::format("class {} is not declared; one from elsewhere needs "
                                              "[its assembly] before its name",
                                              cited(fullName(module_, id))));
    }
    Class& type = module_.classes[id];
    const bool isEnumItself = type.name == "Enum" && type.nameSpace == "System";
    const bool isValue = isSystemClass(type.base, "Enum") ||
                         (isSystemClass(type.base, "ValueType") && !isEnumItself);
    type.category = isValue ? Category::Value : Category::Reference;
}

void Symbols::finishForeignClass(ClassId id, Dependencies& dependencies) {
    const ClassUse& use = classUses_[indexOf(id)];
    Class& type = module_.classes[id];
    if (!use.needsCategory || type.category != Category::Unknown) {
        return;
    }
    type.category = dependencies.categoryOf(module_, id);
    if (type.category == Category::Unknown) {
        cursor_.failAt(use.place,
                       fmt::format("{} needs 'class' or 'valuetype' before it in signatures, since "
                                   "it was not found in an assembly {}",
                                   cited(fullName(module_, id)),
                                   cited(module_.scopes[*type.scope].identity.name)));
    }
}

/// A member that may be inherited stays a reference, for the runtime to find.
void Symbols::checkDeclared(std::optional<ClassId> owner, const std::string& name,
                            std::string_view kind, std::size_t place) const {
    if (!owner || module_.classes[*owner].scope) {
        return;
    }
    const Class& type = module_.classes[*owner];
    const bool hasRootBase =
        isSystemClass(type.base, "Object") || isSystemClass(type.base, "ValueType");
    const bool isOfObject = std::ranges::contains(methodsOfObject, name);
    if (!type.base || (hasRootBase && !isOfObject)) {
        cursor_.failAt(place, fmt::format("class {} declares no {} {} with this signature",
                                          cited(type.name), kind, cited(name)));
    }
}

void Symbols::finish(Dependencies& dependencies) {
    for (std::uint32_t index = 0; index < classUses_.size(); ++index) {
        if (const ClassId id{index}; module_.classes[id].scope) {
            finishForeignClass(id, dependencies);
        } else {
            finishOwnClass(id);
        }
    }
    for (std::uint32_t index = 0; index < methodPlaces_.size(); ++index) {
        if (const Method& each = module_.methods[MethodId{index}]; each.isReference) {
            checkDeclared(each.owner, each.name, "method", methodPlaces_[index]);
        }
    }
    for (std::uint32_t index = 0; index < fieldPlaces_.size(); ++index) {
        if (const Field& each = module_.fields[FieldId{index}]; each.isReference) {
            checkDeclared(each.owner, each.name, "field", fieldPlaces_[index]);
        }
    }
    attachData();
}

} // namespace jitquake::il::text
