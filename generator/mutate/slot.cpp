#include "generator/mutate/slot.h"

namespace jitquake::generator {

using namespace il;

std::optional<Slot> Slot::of(const Instruction& instruction) {
    const OperandKind kind = info(instruction.op).operand;
    if (kind != OperandKind::Argument16 && kind != OperandKind::Local16) {
        return std::nullopt;
    }
    return Slot{kind == OperandKind::Argument16, instruction.operand};
}

Slot Slot::addLocal(Body& body, TypeId type) {
    body.locals.push_back(type);
    return {false, std::ssize(body.locals) - 1};
}

Instruction Slot::load() const { return Instruction(isArgument ? Op::Ldarg : Op::Ldloc, index); }
Instruction Slot::store() const { return Instruction(isArgument ? Op::Starg : Op::Stloc, index); }
Instruction Slot::address() const {
    return Instruction(isArgument ? Op::Ldarga : Op::Ldloca, index);
}

Instruction Slot::like(const Instruction& access) const {
    return loadsSlot(access.op) ? load() : storesSlot(access.op) ? store() : address();
}

TypeId ownType(Module& module, ClassId owner) {
    std::vector<TypeId> arguments;
    while (arguments.size() < module.classes[owner].genericParameters.size()) {
        arguments.push_back(
            module.types.classVariable(static_cast<std::uint32_t>(arguments.size())));
    }
    return module.types.named(owner, std::move(arguments));
}

TypeId typeOfSlot(Module& module, MethodId method, Slot slot) {
    const Method& definition = module.methods[method];
    const auto index = static_cast<std::size_t>(slot.index);
    if (!slot.isArgument) {
        return definition.body->locals[index];
    }
    const std::size_t hidden = definition.signature.hasThis() ? 1 : 0;
    if (index >= hidden) {
        return definition.signature.parameters[index - hidden];
    }
    const TypeId owner = ownType(module, *definition.owner);
    return module.classes[*definition.owner].category == Category::Value ? module.types.byRef(owner)
                                                                         : owner;
}

} // namespace jitquake::generator
