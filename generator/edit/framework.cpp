#include "generator/edit/framework.h"

namespace jitquake::generator {
namespace {

using namespace il;

template <class Id, class Item, class Matches>
std::optional<Id> findIn(const Pool<Id, Item>& pool, Matches matches) {
    for (std::size_t index = 0; index < pool.size(); ++index) {
        if (matches(pool[static_cast<Id>(index)])) {
            return static_cast<Id>(index);
        }
    }
    return std::nullopt;
}

ScopeId frameworkScope(Module& module, std::string_view name) {
    const auto known = findIn(module.scopes, [&](const Scope& scope) {
        return !scope.isModule && scope.identity.name == name;
    });
    // The oldest supported version, which every later runtime accepts.
    return known ? *known
                 : module.scopes.add(
                       {{.name = std::string(name),
                         .version = {6, 0, 0, 0},
                         .publicKey = {0xB0, 0x3F, 0x5F, 0x7F, 0x11, 0xD5, 0x0A, 0x3A}}});
}

} // namespace

Module emptyProgram() {
    Module module;
    module.name = "program.dll";
    module.assembly = Assembly{.identity = {.name = "program"}};
    const TypeId base =
        module.types.named(frameworkClass(module, "System.Object", Category::Reference));
    module.define(Class{.name = "Program", .flags = class_flag::isPublic, .base = base});
    return module;
}

ClassId frameworkClass(Module& module, std::string_view fullName, Category category,
                       std::string_view assembly) {
    const std::size_t dot = fullName.rfind('.');
    const std::string_view nameSpace = fullName.substr(0, dot);
    const std::string_view name = fullName.substr(dot + 1);
    const auto known = findIn(module.classes, [&](const Class& each) {
        return each.scope && each.name == name && each.nameSpace == nameSpace;
    });
    return known ? *known
                 : module.classes.add({.nameSpace = std::string(nameSpace),
                                       .name = std::string(name),
                                       .category = category,
                                       .scope = frameworkScope(module, assembly)});
}

ClassId nestedFrameworkClass(Module& module, ClassId enclosing, std::string_view name) {
    const auto known = findIn(module.classes, [&](const Class& each) {
        return each.enclosing == enclosing && each.name == name;
    });
    return known ? *known
                 : module.classes.add({.name = std::string(name),
                                       .scope = module.classes[enclosing].scope,
                                       .enclosing = enclosing});
}

MethodRefId frameworkMethod(Module& module, TypeId owner, std::string_view name,
                            const Signature& signature) {
    const std::optional<ClassId> ownerClass = module.types[owner].classId();
    const auto known = findIn(module.methods, [&](const Method& each) {
        return each.isReference && each.owner == ownerClass && each.name == name &&
               each.signature == signature;
    });
    const MethodId method = known ? *known
                                  : module.methods.add({.owner = ownerClass,
                                                        .name = std::string(name),
                                                        .signature = signature,
                                                        .isReference = true});
    return module.methodRefs.intern({.method = method, .owner = owner});
}

} // namespace jitquake::generator
