#include "generator/edit/slot.h"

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

std::optional<TypeId> Slot::declaredType(const Method& method) const {
    const std::vector<TypeId>& types =
        isArgument ? method.signature.parameters : method.body->locals;
    const auto place =
        static_cast<std::size_t>(index - (isArgument && method.signature.hasThis() ? 1 : 0));
    return place < types.size() ? std::optional(types[place]) : std::nullopt;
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
    if (const auto declared = slot.declaredType(definition)) {
        return *declared;
    }
    const TypeId owner = ownType(module, *definition.owner);
    return module.classes[*definition.owner].category == Category::Value ? module.types.byRef(owner)
                                                                         : owner;
}

} // namespace jitquake::generator
