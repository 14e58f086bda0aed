// Checks what belongs to the module as a whole: its list of classes, entry point and manifest.
#include "generator/il/verify/declarations.h"

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/core.h>

#include <tuple>

namespace jitquake::il::verification {
namespace {

std::vector<ClassId> checkDefinitions(Context& context) {
    const Module& module = context.module;
    if (module.definitions.empty() || module.definitions.front() != globalClass) {
        context.report.add(Rule::Unlisted, "the list of classes does not start with <Module>");
    }
    using Name = std::tuple<std::uint32_t, std::string_view, std::string_view>;
    boost::unordered_flat_set<Name> names(module.definitions.size());
    std::vector<ClassId> classes;
    for (const ClassId id : module.definitions) {
        if (!context.use(context.references.of(id))) {
            continue;
        }
        const Class& definition = module.classes[id];
        if (definition.scope) {
            context.report.add(Rule::Malformed,
                               fmt::format("{} is listed, but defined elsewhere", definition.name));
            continue;
        }
        const std::uint32_t enclosing = definition.enclosing ? indexOf(*definition.enclosing) : ~0U;
        if (!names.emplace(enclosing, definition.nameSpace, definition.name).second) {
            context.report.add(Rule::Duplicate, fmt::format("two classes are {}", definition.name));
        }
        classes.push_back(id);
    }
    return classes;
}

void checkEntryPoint(Context& context, MethodId id) {
    if (!context.use(context.references.of(id))) {
        return;
    }
    const Method& method = context.module.methods[id];
    const Callee signature = context.types.resolve(method.signature, unknownType);
    const TypeId result = signature.result.value_or(int32Type);
    const bool canStart =
        !method.isReference && method.body && !method.signature.hasThis() &&
        method.signature.genericArity == 0 &&
        context.module.classes[*method.owner].genericParameters.empty() &&
        (result == int32Type || result == primitive(TypeKind::UInt32)) &&
        (signature.parameters.empty() ||
         signature.parameters == TypeList{context.module.types.vectorOf(stringType)});
    if (!canStart) {
        context.report.add(Rule::EntryPoint,
                           fmt::format("{} must be static and not generic, take nothing or "
                                       "string[], and return void, int32 or uint32",
                                       method.name));
    }
}

} // namespace

std::vector<ClassId> checkModule(Context& context) {
    const Module& module = context.module;
    context.enter({});
    if (module.entryPoint) {
        checkEntryPoint(context, *module.entryPoint);
    }
    context.use(module.attributes);
    if (module.assembly) {
        context.use(module.assembly->attributes);
        checkSecurity(context, module.assembly->security);
    }
    for (const ForwardedType& forwarded : module.forwardedTypes) {
        context.use(context.references.of(forwarded.target));
        context.use(forwarded.attributes);
    }
    for (const Resource& resource : module.resources) {
        if (resource.scope && !holds(module.scopes, *resource.scope)) {
            context.report.add(Rule::Malformed, fmt::format("{} is in no scope", resource.name));
        }
        context.use(resource.attributes);
    }
    return checkDefinitions(context);
}

void checkSecurity(Context& context, const std::vector<SecurityDeclaration>& declarations) {
    for (const SecurityDeclaration& declaration : declarations) {
        context.use(declaration.attributes);
    }
}

void checkGenericParameters(Context& context, const std::vector<GenericParameter>& parameters,
                            bool mayVary) {
    for (const GenericParameter& parameter : parameters) {
        if (!mayVary && hasFlag(parameter, generic_flag::variance)) {
            context.report.add(Rule::Flags,
                               "only interfaces and delegates have variant parameters");
        }
        context.use(parameter.attributes);
        for (const AttributedType& constraint : parameter.constraints) {
            context.use(constraint.type);
            context.use(constraint.attributes);
        }
    }
}

} // namespace jitquake::il::verification
