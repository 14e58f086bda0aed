// Instructions that call, return and take the address of a method.
#include "generator/il/verify/definedness.h"

#include <fmt/core.h>

#include <ranges>

namespace jitquake::il::verification {
namespace {

constexpr auto anyReceiver =
    Expectation::of("a reference or an address", Kind::Reference, Kind::ByRef, Kind::NativeInt);

/// Returns whether one of the arguments points into the frame.
bool popArguments(Machine& machine, const TypeList& parameters) {
    bool passesFrame = false;
    for (const TypeId parameter : std::views::reverse(parameters)) {
        const Value argument = machine.pop();
        machine.assign(argument, parameter);
        passesFrame = passesFrame || argument.pointsIntoFrame;
    }
    return passesFrame;
}

void checkTailCall(Machine& machine, bool passesFrame) {
    if (machine.isTailCall) {
        machine.requireEmptyStack();
        if (passesFrame) {
            machine.fail(Rule::FrameEscape, "a tail call gets a pointer into the caller's frame");
        }
    }
}

/// A byref that comes back may be one that went in.
void pushResult(Machine& machine, const Callee& callee, bool mayReturnFrame) {
    if (callee.result) {
        Value result = machine.valueOf(*callee.result);
        result.pointsIntoFrame = mayReturnFrame && result.kind == Kind::ByRef;
        machine.push(result);
    }
}

void callIndirectly(Machine& machine, TypeId declared) {
    const Type& pointer = machine.types[declared];
    const bool hasThis = hasImplicitThis(pointer.index);
    Signature signature{.result = pointer.parts.front()};
    for (const TypeId part : std::span(pointer.parts).subspan(1)) {
        if (machine.types[part].kind != TypeKind::Sentinel) {
            signature.parameters.push_back(part);
        }
    }
    const Callee callee = machine.types.resolve(signature, unknownType);
    requireFunction(machine, machine.pop(Expectation::of("a function pointer", Kind::NativeInt)),
                    callee);
    bool passesFrame = popArguments(machine, callee.parameters);
    if (hasThis) {
        passesFrame = machine.pop(anyReceiver).pointsIntoFrame || passesFrame;
    }
    checkTailCall(machine, passesFrame);
    pushResult(machine, callee, passesFrame);
}

void returnFromMethod(Machine& machine) {
    if (machine.own.result) {
        const Value result = machine.pop();
        machine.assign(result, *machine.own.result);
        if (result.pointsIntoFrame) {
            machine.fail(Rule::FrameEscape, "returns a pointer into its own frame");
        }
    }
    machine.requireEmptyStack();
}

/// An instruction whose operand is a method.
class MethodUse {
  public:
    MethodUse(Machine& machine, const Instruction& instruction)
        : machine_(machine), types_(machine.types), op_(instruction.op),
          id_(instruction.as<MethodRefId>()),
          reference_(machine.context.module.methodRefs[instruction.as<MethodRefId>()]),
          target_(machine.context.module.methods[reference_.method]),
          callee_(machine.context.calleeOf(instruction.as<MethodRefId>())) {}

    void run() {
        if (const std::string_view objection = findObjection(); !objection.empty()) {
            machine_.fail(Rule::MemberKind, fmt::format("{} {}", target_.name, objection));
        }
        if (machine_.constrainedTo &&
            !machine_.context.hierarchy.isAssignable(*machine_.constrainedTo, callee_.owner)) {
            machine_.fail(Rule::OperandType, fmt::format("{} does not derive from {}",
                                                         types_.describe(*machine_.constrainedTo),
                                                         types_.describe(callee_.owner)));
        }
        switch (op_) {
        case Op::Newobj:
            checkIfOfLibrary();
            popArguments(machine_, callee_.parameters);
            machine_.pushValueOf(callee_.owner);
            break;
        case Op::Ldvirtftn:
            checkBoxedReceiver(machine_.pop());
            machine_.push({.kind = Kind::NativeInt, .function = id_});
            break;
        case Op::Ldftn:
            machine_.push({.kind = Kind::NativeInt, .function = id_});
            break;
        case Op::Jmp:
            machine_.requireEmptyStack();
            break;
        default:
            call();
        }
    }

  private:
    [[nodiscard]] std::string_view findObjection() const {
        const bool isVirtualUse = op_ == Op::Callvirt || op_ == Op::Ldvirtftn;
        if (!reference_.variableArguments.empty() && !isVarArg(target_.signature)) {
            return "takes no variable arguments";
        }
        if ((isVirtualUse || op_ == Op::Newobj) && !target_.signature.hasThis()) {
            return "is static";
        }
        if (!isVirtualUse && !machine_.constrainedTo && hasFlag(target_, method_flag::isAbstract)) {
            return "is abstract";
        }
        if (op_ == Op::Newobj) {
            const Class* created = types_.definitionOf(callee_.owner);
            if (created != nullptr && hasFlag(*created, class_flag::isAbstract)) {
                return "belongs to an abstract class";
            }
            return target_.name == ".ctor" ? "" : "is no constructor";
        }
        return op_ == Op::Jmp && !takesTheSameArguments() ? "has another signature" : "";
    }

    [[nodiscard]] bool takesTheSameArguments() const {
        const Signature& own = machine_.method.signature;
        return callee_.parameters == machine_.own.parameters &&
               callee_.result == machine_.own.result &&
               target_.signature.convention == own.convention &&
               (target_.signature.genericArity == 0) == (own.genericArity == 0) &&
               (!own.hasThis() || machine_.context.hierarchy.isAssignable(
                                      types_.selfType(*machine_.method.owner), callee_.owner));
    }

    std::optional<Value> checkIfOfLibrary() {
        return target_.isReference ? checkLibraryCall(machine_, id_) : std::nullopt;
    }

    void call() {
        const std::optional<Value> knownResult = checkIfOfLibrary();
        const bool passesFrame = popArguments(machine_, callee_.parameters);
        const bool isThisInFrame =
            hasImplicitThis(target_.signature.convention) && popReceiver().pointsIntoFrame;
        checkTailCall(machine_, passesFrame || isThisInFrame);
        if (knownResult && callee_.result) {
            machine_.push(*knownResult);
            return;
        }
        // Library structs such as spans return byrefs to what they refer to, not into themselves.
        pushResult(machine_, callee_, passesFrame || (isThisInFrame && !target_.isReference));
    }

    Value popReceiver() {
        const Value receiver = machine_.popWithoutEscape();
        const bool constructs = target_.name == ".ctor" && receiver.type == callee_.owner;
        machine_.noteAccess(receiver, constructs ? Access::Write : Access::Read);
        if (constructs) {
            machine_.checkWritable(receiver);
        }
        const Kind ownerKind = types_.kindOf(callee_.owner);
        if (machine_.constrainedTo) {
            checkAddress(receiver, *machine_.constrainedTo);
        } else if (op_ == Op::Callvirt || ownerKind == Kind::Reference) {
            checkBoxedReceiver(receiver);
        } else if (ownerKind == Kind::Unknown) {
            machine_.require(receiver, anyReceiver);
        } else {
            checkAddress(receiver, callee_.owner);
        }
        return receiver;
    }

    void checkAddress(const Value& receiver, TypeId target) {
        if (machine_.require(receiver, expect::address)) {
            machine_.checkTarget(receiver, target);
        }
    }

    void checkBoxedReceiver(const Value& receiver) {
        if (machine_.require(receiver, expect::reference) &&
            mayBeReference(types_.kindOf(callee_.owner))) {
            machine_.assign(receiver, callee_.owner);
        }
    }

    Machine& machine_;
    TypeSystem& types_;
    Op op_;
    MethodRefId id_;
    const MethodRef& reference_;
    const Method& target_;
    const Callee& callee_;
};

} // namespace

bool runCall(Machine& machine, const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Constrained:
        machine.constrainedTo = machine.types.canonical(instruction.as<TypeId>());
        return true;
    case Op::Tail:
        machine.isTailCall = true;
        return true;
    case Op::Ret:
        returnFromMethod(machine);
        return true;
    case Op::Calli:
        callIndirectly(machine, instruction.as<TypeId>());
        break;
    case Op::Call:
    case Op::Callvirt:
    case Op::Newobj:
    case Op::Ldftn:
    case Op::Ldvirtftn:
    case Op::Jmp:
        MethodUse(machine, instruction).run();
        break;
    default:
        return false;
    }
    machine.constrainedTo.reset();
    machine.isTailCall = false;
    return true;
}

} // namespace jitquake::il::verification
