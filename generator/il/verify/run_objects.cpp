// Instructions that box, cast, allocate and throw, and those that deal in tokens.
#include "generator/il/verify/definedness.h"

#include <fmt/core.h>

namespace jitquake::il::verification {
namespace {

constexpr TypeId typedReferenceType = primitive(TypeKind::TypedReference);

void pushBoxed(Machine& machine, TypeId type) {
    const bool isNullable = machine.types[type].kind == TypeKind::Instance &&
                            machine.types.systemName(type) == "Nullable`1";
    machine.push(
        {.kind = Kind::Reference, .type = isNullable ? machine.types[type].parts[0] : type});
}

void pushHandle(Machine& machine, std::string_view name) {
    machine.pushValueOf(machine.types.findSystemType(name));
}

std::string_view handleName(TokenKind token) {
    if (token == TokenKind::Type) {
        return "RuntimeTypeHandle";
    }
    return token == TokenKind::Method ? "RuntimeMethodHandle" : "RuntimeFieldHandle";
}

void runWithType(Machine& machine, Op op, TypeId type) {
    if (((op == Op::Box || op == Op::Newarr) && machine.types.isStackOnly(type)) ||
        (op == Op::Unbox && machine.types.kindOf(type) == Kind::Reference)) {
        machine.fail(Rule::InvalidType,
                     fmt::format("the operand cannot be {}", machine.types.describe(type)));
    }
    switch (op) {
    case Op::Box:
        machine.popInto(type);
        pushBoxed(machine, type);
        break;
    case Op::Castclass:
    case Op::Isinst:
        machine.pop(expect::reference);
        pushBoxed(machine, type);
        break;
    case Op::Unbox:
        machine.pop(expect::reference);
        machine.push({.kind = Kind::ByRef, .type = type});
        break;
    case Op::UnboxAny:
        machine.pop(expect::reference);
        machine.pushValueOf(type);
        break;
    case Op::Newarr:
        requireModestSize(machine, machine.pop(expect::count));
        machine.pushValueOf(machine.context.module.types.vectorOf(type));
        break;
    case Op::Mkrefany:
        machine.checkTarget(machine.pop(expect::address), type);
        machine.pushValueOf(typedReferenceType);
        break;
    case Op::Refanyval:
        machine.popInto(typedReferenceType);
        machine.push({.kind = Kind::ByRef, .type = type});
        break;
    default:
        machine.push(Kind::Int32);
    }
}

void allocateInFrame(Machine& machine) {
    const Value size = machine.pop(expect::count);
    machine.requireEmptyStack();
    requireModestSize(machine, size);
    const bool isWritten =
        machine.method.body->zeroLocals && size.range.low > 0 && size.range.high <= Range::modest;
    machine.push({.kind = Kind::NativeInt,
                  .pointsIntoFrame = true,
                  .room = isWritten ? static_cast<std::uint32_t>(size.range.low) : 0});
}

} // namespace

bool runObjectOperation(Machine& machine, const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Box:
    case Op::Castclass:
    case Op::Isinst:
    case Op::Unbox:
    case Op::UnboxAny:
    case Op::Newarr:
    case Op::Mkrefany:
    case Op::Refanyval:
    case Op::Sizeof:
        runWithType(machine, instruction.op, machine.types.canonical(instruction.as<TypeId>()));
        break;
    case Op::Refanytype:
        machine.popInto(typedReferenceType);
        pushHandle(machine, handleName(TokenKind::Type));
        break;
    case Op::Ldtoken:
        pushHandle(machine, handleName(instruction.token));
        break;
    case Op::Arglist:
        if (!isVarArg(machine.method.signature)) {
            machine.fail(Rule::Misplaced, "the method takes no variable arguments");
        }
        pushHandle(machine, "RuntimeArgumentHandle");
        break;
    case Op::Localloc:
        allocateInFrame(machine);
        break;
    case Op::Throw:
        machine.pop(expect::reference);
        break;
    case Op::Endfilter:
        machine.popInto(int32Type);
        machine.requireEmptyStack();
        break;
    case Op::Leave:
        machine.stack = Stack::Empty;
        break;
    default:
        return false;
    }
    return true;
}

} // namespace jitquake::il::verification
