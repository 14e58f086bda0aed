#include "generator/body_writer.h"

#include <bit>
#include <cmath>

namespace jitquake::generator {

using namespace il;

BodyWriter::BodyWriter(ProgramBuilder& owner, MethodId method, Cost limit)
    : program(owner), choices(owner.choices), meter(limit), id(method) {
    body.zeroLocals = !choices.oneIn(3);
}

void BodyWriter::emit(Instruction instruction) {
    if (program.policy.wastesBytes && choices.oneIn(8)) {
        instruction.width = choices.among({Width::Byte, Width::Full});
    }
    body.code.push_back(instruction);
    meter.addInstruction();
    --program.instructionsLeft;
}

void BodyWriter::emitSwitch(std::vector<Label> targets) {
    emit(Op::Switch, std::ssize(body.switches));
    body.switches.push_back(std::move(targets));
}

void BodyWriter::callLibrary(TypeId owner, std::string_view name, const Signature& signature,
                             std::vector<TypeId> typeArguments) {
    const Module& module = program.module;
    const bool isVirtual =
        signature.hasThis() &&
        module.classes[*module.types[owner].classId()].category != Category::Value;
    // Unoptimized, a call into the framework is many calls deep.
    meter.addCall({20, 1024});
    emit(isVirtual ? Op::Callvirt : Op::Call,
         program.libraryMethod(owner, name, signature, std::move(typeArguments)));
}

void BodyWriter::callWithPushedArguments(const Callee& callee, Op op) {
    meter.addCall(callee.cost);
    emit(op, callee.method);
}

void BodyWriter::constant(TypeId type, std::int64_t value) {
    if (isFloat(type)) {
        realConstant(type, static_cast<double>(value));
    } else if (onStack(type) == int32Type) {
        emit(Op::LdcI4, static_cast<std::int32_t>(value));
    } else {
        emit(Op::LdcI8, value);
        convert(int64Type, onStack(type));
    }
}

void BodyWriter::realConstant(TypeId type, double value) {
    if (type == float64Type) {
        emit(Op::LdcR8, std::bit_cast<std::int64_t>(value));
    } else {
        emit(Op::LdcR4, std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    }
}

void BodyWriter::convert(TypeId from, TypeId to) {
    if (from == to) {
        return;
    }
    const Number& source = *numberOf(from);
    const Number& target = *numberOf(to);
    if (isFloat(from) != isFloat(to)) {
        isFloat(to) ? convertToFloat(source, target) : convertFromFloat(source, target);
    } else if (source.onStack == int32Type && target.onStack == int64Type) {
        emit(choices.among({Op::ConvI8, Op::ConvU8}));
    } else if (source.onStack != target.onStack || target.bytes < 4) {
        emit(target.convert);
    }
}

void BodyWriter::convertToFloat(const Number& from, const Number& to) {
    // With 53 bits at most, it is the same whether the JIT rounds once or twice.
    if (from.onStack != int32Type) {
        constant(from.onStack, choices.among<std::int64_t>({-2048, -2048, (1LL << 53) - 1}));
        emit(Op::And);
    }
    if (!from.isSigned) {
        emit(Op::ConvRUn);
    }
    emit(to.convert);
}

void BodyWriter::convertFromFloat(const Number& from, const Number& to) {
    emit(Op::Ckfinite);
    realConstant(from.type, std::ldexp(1.0, 8 * to.bytes - (to.isSigned ? 1 : 0)));
    emit(Op::Rem);
    if (!to.isSigned) {
        callLibrary(program.libraryClass("System.Math"), "Abs",
                    {.result = from.type, .parameters = {from.type}});
    }
    emit(to.convert);
}

Variable BodyWriter::newLocal(TypeId type) {
    body.locals.push_back(type);
    if (program.palette.knows(type)) {
        meter.addRoom(program.palette[type].bytes);
    }
    return {false, static_cast<std::uint32_t>(body.locals.size() - 1), type};
}

Variable BodyWriter::spill(TypeId type) {
    const Variable local = newLocal(type);
    store(local);
    return local;
}

void BodyWriter::increase(Variable variable, std::int64_t amount) {
    const bool subtracts = amount < 0 && choices.oneIn(2);
    load(variable);
    constant(variable.type,
             subtracts ? static_cast<std::int64_t>(-static_cast<std::uint64_t>(amount)) : amount);
    emit(subtracts ? Op::Sub : Op::Add);
    store(variable);
}

Place BodyWriter::placeOf(Variable variable) {
    const auto access = [&](Op ofArgument, Op ofLocal) {
        return Instruction(variable.isArgument ? ofArgument : ofLocal, variable.index);
    };
    return {variable.type, access(Op::Ldarg, Op::Ldloc), access(Op::Starg, Op::Stloc),
            access(Op::Ldarga, Op::Ldloca)};
}

Place BodyWriter::placeAt(TypeId type) {
    if (const Number* number = numberOf(type); number != nullptr && !choices.oneIn(8)) {
        return {type, Instruction(number->loadIndirect), Instruction(number->storeIndirect)};
    }
    if (program.palette[type].sort == Sort::Reference && !choices.oneIn(8)) {
        return {type, Instruction(Op::LdindRef), Instruction(Op::StindRef)};
    }
    return {type, Instruction(Op::Ldobj, type), Instruction(Op::Stobj, type)};
}

Place BodyWriter::placeOf(FieldRefId field) {
    const Field& declared = program.module.fields[program.module.fieldRefs[field].field];
    const auto access = [&](Op ofStatic, Op ofInstance) {
        return Instruction((declared.flags & field_flag::isStatic) != 0 ? ofStatic : ofInstance,
                           field);
    };
    return {declared.type, access(Op::Ldsfld, Op::Ldfld), access(Op::Stsfld, Op::Stfld),
            access(Op::Ldsflda, Op::Ldflda)};
}

void BodyWriter::nullAddress() {
    constant(int32Type, 0);
    emit(Op::ConvU);
}

void BodyWriter::either(Op op, const Code& taken, const Code& notTaken) {
    const Label target = newLabel();
    const Label end = newLabel();
    emit(op, target);
    notTaken();
    emit(Op::Br, end);
    place(target);
    taken();
    place(end);
}

void BodyWriter::jumpOnZero(bool taken, Label target) {
    emit(Op::Ldsfld, program.zero);
    if (taken || choices.oneIn(2)) {
        emit(taken ? Op::Brfalse : Op::Brtrue, target);
    } else {
        constant(int32Type, choices.between(1, 20));
        emit(Op::Beq, target);
    }
}

} // namespace jitquake::generator
