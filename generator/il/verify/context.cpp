// Checks one use of a type or member: its handle, its variables and its constraints.
#include "generator/il/verify/context.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::verification {
namespace {

void reportDefect(Report& report, const Summary& summary) {
    const std::string_view name = summary.culprit;
    switch (summary.defect) {
    case Defect::None:
        return;
    case Defect::Open:
    case Defect::WrongArity:
        return report.add(Rule::GenericArity,
                          fmt::format("{} gets the wrong number of type arguments", name));
    case Defect::StrayVariable:
        return report.add(Rule::GenericVariable,
                          fmt::format("the signature of {} has a variable out of range", name));
    case Defect::InvalidPart:
        return report.add(Rule::InvalidType, "a type is no valid element, target or argument");
    case Defect::WrongOwner:
        return report.add(Rule::WrongOwner, fmt::format("{} belongs to another class", name));
    case Defect::Unlisted:
        return report.add(Rule::Unlisted, fmt::format("{} is not listed", name));
    case Defect::TooDeep:
        return report.add(Rule::Limit, fmt::format("a type nests over {} deep", maxTypeDepth));
    case Defect::Malformed:
        return report.add(Rule::Malformed, "a handle is out of range, or a type is ill formed");
    }
}

} // namespace

void Context::enter(std::optional<ClassId> owner, std::optional<MethodId> method) {
    report.place = {owner, method};
    types.scope = {};
    if (owner) {
        types.scope.ofClass = module.classes[*owner].genericParameters;
    }
    if (method) {
        types.scope.ofMethod = module.methods[*method].genericParameters;
    }
    ++placeCount_;
}

bool Context::use(const Summary& summary, Openness openness) {
    if (summary.defect > (openness == Openness::Closed ? Defect::None : Defect::Open)) {
        reportDefect(report, summary);
    }
    if (summary.classVariables > types.scope.ofClass.size()) {
        report.add(Rule::GenericVariable,
                   fmt::format("there is no !{}", summary.classVariables - 1));
    }
    if (summary.methodVariables > types.scope.ofMethod.size()) {
        report.add(Rule::GenericVariable,
                   fmt::format("there is no !!{}", summary.methodVariables - 1));
    }
    return summary.canBeFollowed();
}

bool Context::use(TypeId type, Openness openness) {
    const Summary summary = references.of(type);
    if (summary.hasConstraints && summary.canBeFollowed()) {
        checkConstraints(type);
    }
    return use(summary, openness);
}

bool Context::use(MethodRefId method, Openness openness) {
    const Summary summary = references.of(method);
    if (summary.hasConstraints && summary.canBeFollowed()) {
        const MethodRef& reference = module.methodRefs[method];
        checkConstraints(reference.owner);
        TypeList arguments;
        for (const TypeId argument : reference.typeArguments) {
            checkConstraints(argument);
            arguments.push_back(types.canonical(argument));
        }
        const Method& target = module.methods[reference.method];
        if (!meets(target.genericParameters, arguments, types.canonical(reference.owner),
                   {arguments.data(), arguments.size()})) {
            report.add(Rule::Constraint,
                       fmt::format("a type argument of {} misses a constraint", target.name));
        }
    }
    return use(summary, openness);
}

bool Context::use(FieldRefId field, Openness openness) {
    const Summary summary = references.of(field);
    if (summary.hasConstraints && summary.canBeFollowed()) {
        checkConstraints(module.fieldRefs[field].owner);
    }
    return use(summary, openness);
}

bool Context::useAsStorage(TypeId type) {
    const bool canBeFollowed = use(type);
    if (canBeFollowed && types.canonical(type) == voidType) {
        report.add(Rule::InvalidType, "a value cannot be void");
    }
    return canBeFollowed;
}

void Context::use(const Attributes& attributes) {
    for (const CustomAttribute& attribute : attributes) {
        if (use(attribute.constructor) &&
            module.methods[module.methodRefs[attribute.constructor].method].name != ".ctor") {
            report.add(Rule::MemberKind, "an attribute names no constructor");
        }
    }
}

const Callee& Context::calleeOf(MethodRefId method) {
    const auto [entry, isNew] = callees_.try_emplace(method);
    if (isNew) {
        entry->second = types.resolve(module.methodRefs[method]);
    }
    return entry->second;
}

TypeId Context::typeOf(FieldRefId field) {
    const auto [entry, isNew] = fieldTypes_.try_emplace(field);
    if (isNew) {
        const FieldRef& reference = module.fieldRefs[field];
        entry->second =
            types.resolve(module.fields[reference.field].type, types.canonical(reference.owner));
    }
    return entry->second;
}

void Context::checkConstraints(TypeId declared) {
    if (!meetsConstraints(declared)) {
        report.add(Rule::Constraint, fmt::format("a type argument in {} misses a constraint",
                                                 types.describe(types.canonical(declared))));
    }
}

bool Context::meetsConstraints(TypeId declared) {
    const TypeId type = types.canonical(declared);
    const Summary summary = references.of(type);
    if (!summary.hasConstraints) {
        return true;
    }
    const std::uint32_t place =
        summary.classVariables + summary.methodVariables == 0 ? 0 : placeCount_;
    if (const auto known = compliance_.find(type);
        known != compliance_.end() && known->second.place == place) {
        return known->second.isMet;
    }
    const TypeList parts(types[type].parts.begin(), types[type].parts.end());
    const Class* definition = types.definitionOf(type);
    const bool isMet =
        std::ranges::all_of(parts, [&](TypeId part) { return meetsConstraints(part); }) &&
        (definition == nullptr || meets(definition->genericParameters, parts, type, {}));
    compliance_[type] = {place, isMet};
    return isMet;
}

bool Context::meets(std::span<const GenericParameter> parameters, const TypeList& arguments,
                    TypeId owner, std::span<const TypeId> methodArguments) {
    for (std::size_t index = 0; index < std::min(parameters.size(), arguments.size()); ++index) {
        const GenericParameter& parameter = parameters[index];
        const TypeId argument = arguments[index];
        const Kind kind = types.kindOf(argument);
        const std::uint16_t refusing =
            kind == Kind::Reference ? generic_flag::valueType : generic_flag::referenceType;
        if (kind != Kind::Unknown && !types.isVariable(argument) && hasFlag(parameter, refusing)) {
            return false;
        }
        for (const AttributedType& constraint : parameter.constraints) {
            if (!hierarchy.isAssignable(argument,
                                        types.resolve(constraint.type, owner, methodArguments))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace jitquake::il::verification
