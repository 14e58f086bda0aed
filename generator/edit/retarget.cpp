#include "generator/edit/retarget.h"

namespace jitquake::generator {
namespace {

using namespace il;

template <class Id> Id mapped(const std::map<Id, Id>& map, Id id) {
    const auto found = map.find(id);
    return found == map.end() ? id : found->second;
}

} // namespace

TypeId Retargeting::apply(Module& module, TypeId type) {
    if (const auto known = types.find(type); known != types.end()) {
        return known->second;
    }
    Type result = module.types[type];
    if (const auto id = result.classId()) {
        result.index = indexOf(mapped(classes, *id));
    }
    for (TypeId& part : result.parts) {
        part = apply(module, part);
    }
    return types[type] = module.types.intern(std::move(result));
}

void Retargeting::apply(Module& module, Body& body) {
    for (TypeId& local : body.locals) {
        local = apply(module, local);
    }
    for (Instruction& instruction : body.code) {
        const OperandKind kind = info(instruction.op).operand;
        if (kind == OperandKind::Type) {
            instruction.operand = indexOf(apply(module, instruction.as<TypeId>()));
        } else if (kind == OperandKind::Field) {
            const FieldRef old = module.fieldRefs[instruction.as<FieldRefId>()];
            instruction.operand = indexOf(
                module.fieldRefs.intern({mapped(fields, old.field), apply(module, old.owner)}));
        } else if (kind == OperandKind::Method) {
            MethodRef reference = module.methodRefs[instruction.as<MethodRefId>()];
            reference.method = mapped(methods, reference.method);
            reference.owner = apply(module, reference.owner);
            for (TypeId& argument : reference.typeArguments) {
                argument = apply(module, argument);
            }
            instruction.operand = indexOf(module.methodRefs.intern(std::move(reference)));
        }
    }
}

} // namespace jitquake::generator
