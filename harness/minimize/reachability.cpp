#include "harness/minimize/reachability.h"

#include "harness/judge/warm_up.h"

namespace jitquake::harness {
namespace {

using namespace il;

template <class Id> bool isFirstVisit(std::vector<bool>& marks, Id id) {
    const bool wasMarked = marks[indexOf(id)];
    marks[indexOf(id)] = true;
    return !wasMarked;
}

/// The runtime calls these without the code naming them.
bool isCalledImplicitly(const Method& method) {
    return (method.flags & method_flag::isVirtual) != 0 || method.name == ".cctor" ||
           (method.name == ".ctor" && !method.body);
}

} // namespace

Reachability::Reachability(const Module& module)
    : module_(module), types_(module.types.size()), classes_(module.classes.size()),
      methods_(module.methods.size()), fields_(module.fields.size()) {
    mark(globalClass);
    mark(module.entryPoint ? std::vector{*module.entryPoint} : module.definedMethods());
    if (const auto warm = warmUpMethod(module)) {
        mark(*warm);
    }
    mark(module.attributes);
    if (module.assembly) {
        mark(module.assembly->attributes);
    }
    while (!unvisitedClasses_.empty() || !unvisitedMethods_.empty()) {
        for (const ClassId id : std::exchange(unvisitedClasses_, {})) {
            visit(module.classes[id]);
        }
        for (const MethodId id : std::exchange(unvisitedMethods_, {})) {
            visit(module.methods[id]);
        }
    }
}

void Reachability::mark(TypeId id) {
    if (isFirstVisit(types_, id)) {
        if (const auto named = module_.types[id].classId()) {
            mark(*named);
        }
        mark(module_.types[id].parts);
    }
}

void Reachability::mark(ClassId id) {
    if (isFirstVisit(classes_, id)) {
        unvisitedClasses_.push_back(id);
    }
}

void Reachability::mark(MethodId id) {
    if (isFirstVisit(methods_, id)) {
        unvisitedMethods_.push_back(id);
    }
}

void Reachability::mark(FieldId id) {
    if (isFirstVisit(fields_, id)) {
        mark(module_.fields[id].owner);
        mark(module_.fields[id].type);
        mark(module_.fields[id].attributes);
    }
}

void Reachability::mark(MethodRefId id) {
    const MethodRef& reference = module_.methodRefs[id];
    mark(reference.method);
    mark(reference.owner);
    mark(reference.typeArguments);
    mark(reference.variableArguments);
}

void Reachability::mark(FieldRefId id) {
    mark(module_.fieldRefs[id].field);
    mark(module_.fieldRefs[id].owner);
}

void Reachability::mark(const Instruction& instruction) {
    const OperandKind kind = info(instruction.op).operand;
    const auto isToken = [&](TokenKind wanted) {
        return kind == OperandKind::Token && instruction.token == wanted;
    };
    if (kind == OperandKind::Method || isToken(TokenKind::Method)) {
        mark(instruction.as<MethodRefId>());
    } else if (kind == OperandKind::Field || isToken(TokenKind::Field)) {
        mark(instruction.as<FieldRefId>());
    } else if (kind == OperandKind::Type || kind == OperandKind::Signature ||
               isToken(TokenKind::Type)) {
        mark(instruction.as<TypeId>());
    }
}

void Reachability::mark(const Signature& signature) {
    mark(signature.result);
    mark(signature.parameters);
}

void Reachability::mark(const CustomAttribute& attribute) { mark(attribute.constructor); }

void Reachability::mark(const AttributedType& type) {
    mark(type.type);
    mark(type.attributes);
}

void Reachability::mark(const GenericParameter& parameter) {
    mark(parameter.constraints);
    mark(parameter.attributes);
}

void Reachability::visit(const Class& definition) {
    if (definition.enclosing) {
        mark(*definition.enclosing);
    }
    if (definition.base) {
        mark(*definition.base);
    }
    mark(definition.interfaces);
    mark(definition.genericParameters);
    mark(definition.attributes);
    for (const FieldId id : definition.fields) {
        if ((module_.fields[id].flags & field_flag::isStatic) == 0) {
            mark(id); // It shapes the layout.
        }
    }
    for (const MethodId id : definition.methods) {
        if (isCalledImplicitly(module_.methods[id])) {
            mark(id);
        }
    }
    for (const Override& each : definition.overrides) {
        mark(each.declaration);
        mark(each.implementation);
    }
    for (const Property& property : definition.properties) {
        mark(property.signature);
        mark(property.attributes);
        for (const Accessor& accessor : property.accessors) {
            mark(accessor.method);
        }
    }
    for (const Event& event : definition.events) {
        mark(event.type.value_or(voidType));
        mark(event.attributes);
        for (const Accessor& accessor : event.accessors) {
            mark(accessor.method);
        }
    }
}

void Reachability::visit(const Method& definition) {
    if (definition.owner) {
        mark(*definition.owner);
    }
    mark(definition.signature);
    mark(definition.genericParameters);
    mark(definition.attributes);
    for (const Parameter& parameter : definition.parameters) {
        mark(parameter.attributes);
    }
    if (definition.body) {
        mark(definition.body->locals);
        mark(definition.body->code);
        for (const ExceptionRegion& region : definition.body->regions) {
            mark(region.kind == HandlerKind::Catch ? region.caught : voidType);
        }
    }
}

} // namespace jitquake::harness
