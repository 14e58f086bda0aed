#include "generator/mutate/hazards.h"

#include "generator/edit/slot.h"
#include "generator/numbers.h"

#include <algorithm>

namespace jitquake::generator {

using namespace il;

bool isRawAddress(const Module& module, TypeId type) {
    const TypeKind kind = module.types[type].kind;
    return kind == TypeKind::Pointer || kind == TypeKind::FunctionPointer ||
           kind == TypeKind::Pinned || kind == TypeKind::TypedReference;
}

bool mayMakeBool(Module& module, MethodId method, const CodeShape& shape, std::size_t index) {
    const Instruction& instruction = module.methods[method].body->code[index];
    const OperandKind operand = info(instruction.op).operand;
    std::vector<TypeId> targets;
    if (storesSlot(instruction.op)) {
        targets = {typeOfSlot(module, method, *Slot::of(instruction))};
    } else if (operand == OperandKind::Method) {
        const MethodRef& callee = module.methodRefs[instruction.as<MethodRefId>()];
        targets = module.methods[callee.method].signature.parameters;
        targets.append_range(callee.typeArguments);
        targets.push_back(callee.owner);
    } else if (operand == OperandKind::Field) {
        const FieldRef& field = module.fieldRefs[instruction.as<FieldRefId>()];
        targets = {module.fields[field.field].type, field.owner};
    } else if (operand == OperandKind::Type || operand == OperandKind::Signature) {
        targets = {instruction.as<TypeId>()};
    } else if (instruction.op == Op::Ret) {
        targets = {module.methods[method].signature.result};
    } else if (instruction.op == Op::StindI1 || instruction.op == Op::StelemI1) {
        targets = shape.stackBefore(index).value_or(targets);
    }
    return std::ranges::any_of(targets, [&](TypeId each) {
        return each == boolType || std::ranges::contains(module.types[each].parts, boolType);
    });
}

} // namespace jitquake::generator
