// Instructions that move values between the stack, locals and arguments, and that load constants.
#include "generator/il/verify/machine.h"

#include <bit>

namespace jitquake::il::verification {
namespace {

void load(Machine& machine, Variable& variable) {
    if (isPointer(variable.value.kind) && !variable.value.pointsIntoFrame) {
        variable.pointerLoads.push_back(machine.block);
    }
    machine.push(variable.value);
}

void store(Machine& machine, Variable& variable) {
    const Value value = machine.pop();
    machine.assign(value, variable.type);
    // Whatever the order of stores and loads: a variable that once holds such a pointer always may.
    if (value.pointsIntoFrame && isPointer(variable.value.kind)) {
        variable.value.pointsIntoFrame = true;
        machine.staleBlocks.append_range(variable.pointerLoads);
        variable.pointerLoads.clear();
    }
}

void access(Machine& machine, const Instruction& instruction, std::vector<Variable>& variables) {
    Variable missing;
    const auto index = instruction.as<std::size_t>();
    Variable& variable = index < variables.size() ? variables[index] : missing;
    Value address{.kind = Kind::ByRef, .type = variable.type, .pointsIntoFrame = true};
    address.origin =
        static_cast<std::uint32_t>(2 * index + (&variables == &machine.locals ? 1 : 2));
    if (&variables == &machine.locals && index < variables.size() &&
        !machine.method.body->zeroLocals) {
        address.local = static_cast<std::uint32_t>(index);
    }
    if (instruction.op == Op::Ldloc || instruction.op == Op::Ldarg) {
        machine.noteAccess(address, Access::Read);
        load(machine, variable);
    } else if (instruction.op == Op::Stloc || instruction.op == Op::Starg) {
        store(machine, variable);
        machine.noteAccess(address, Access::Write);
    } else {
        machine.push(address);
    }
}

void pushConstant(Machine& machine, Kind kind, std::uint64_t constant) {
    machine.push(
        {.kind = kind,
         .bits = static_cast<std::uint8_t>(std::bit_width(constant)),
         .isNonBoolConstant = constant > 1,
         .fitsFloat64 = static_cast<int>(std::bit_width(constant)) - std::countr_zero(constant) <=
                        std::numeric_limits<double>::digits,
         .range = Range::exactly(static_cast<double>(kind == Kind::Int32
                                                         ? static_cast<std::int32_t>(constant)
                                                         : static_cast<std::int64_t>(constant)))});
}

} // namespace

bool runVariableAccess(Machine& machine, const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Ldloc:
    case Op::Ldloca:
    case Op::Stloc:
        access(machine, instruction, machine.locals);
        break;
    case Op::Ldarg:
    case Op::Ldarga:
    case Op::Starg:
        access(machine, instruction, machine.arguments);
        break;
    case Op::LdcI4:
        pushConstant(machine, Kind::Int32, instruction.as<std::uint32_t>());
        break;
    case Op::LdcI8:
        pushConstant(machine, Kind::Int64, instruction.as<std::uint64_t>());
        break;
    case Op::LdcR4:
        machine.push(
            {.kind = Kind::Float,
             .range = Range::exactly(std::bit_cast<float>(instruction.as<std::uint32_t>()))});
        break;
    case Op::LdcR8:
        machine.push({.kind = Kind::Float,
                      .precision = Precision::Double,
                      .range = Range::exactly(std::bit_cast<double>(instruction.operand))});
        break;
    case Op::Ldnull:
        machine.push(Kind::Reference);
        break;
    case Op::Ldstr:
        machine.pushValueOf(stringType);
        break;
    case Op::Dup: {
        const Value value = machine.popWithoutEscape();
        machine.push(value);
        machine.push(value);
        break;
    }
    case Op::Pop:
        machine.popWithoutEscape();
        break;
    default:
        return false;
    }
    return true;
}

} // namespace jitquake::il::verification
