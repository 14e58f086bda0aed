// Tail calls, asked for or not, with so many and such large arguments that they overwrite the
// caller's own on the stack.
#include "generator/families/callees.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// No parameter can point into a frame, which a tail call takes away.
Signature drawSignature(ProgramBuilder& program, TypeId result) {
    Signature signature{.result = result};
    for (int left = program.choices.oneIn(3) ? program.choices.between(1, 5)
                                             : program.choices.between(7, 11);
         left > 0; --left) {
        signature.parameters.push_back(program.storableType());
    }
    return signature;
}

void pushArguments(MethodBuilder& method, std::span<const TypeId> parameters) {
    for (const TypeId type : parameters) {
        method.choices.oneIn(3) ? method.expression(type) : method.leaf(type);
    }
}

/// Shows its last parameters, which are those that came on the stack.
void writeSink(MethodBuilder& body) {
    const Signature signature = body.program.module.methods[body.id].signature;
    for (auto index = static_cast<std::uint32_t>(signature.parameters.size()); index-- > 0;) {
        if (index >= 5 || body.choices.oneIn(2)) {
            body.load({true, index});
            body.addToChecksum(signature.parameters[index]);
        }
    }
    body.returnValue();
}

void writeRelay(MethodBuilder& body, const Callee& next) {
    const Signature signature = body.program.signatureOf(next.method);
    if (body.choices.oneIn(2)) {
        body.block(2);
    }
    body.meter.addCall(next.cost);
    const int way = body.choices.between(0, 5);
    if (way < 2 && signature == body.program.module.methods[body.id].signature) {
        body.emit(Op::Jmp, next.method);
        return;
    }
    pushArguments(body, signature.parameters);
    if (way == 0) {
        callThroughPointer(body, next.method, body.choices.oneIn(2));
    } else {
        if (way < 3) {
            body.emit(Op::Tail);
        }
        body.emit(Op::Call, next.method);
    }
    body.emit(Op::Ret);
}

bool chain(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    if (!method.mayDefineMethods()) {
        return false;
    }
    Signature signature = drawSignature(program, type);
    Callee top = method.defineCallee(signature, impl_flag::noInlining, writeSink);
    for (int left = method.choices.between(1, 2); left > 0; --left) {
        // The JIT makes a jump of the call only if the caller has as much room for arguments.
        if (method.choices.oneIn(4)) {
            signature = drawSignature(program, type);
        } else if (method.choices.oneIn(2)) {
            signature.parameters[method.choices.below(signature.parameters.size())] = int32Type;
            signature.parameters.push_back(program.storableType());
        }
        top = method.defineCallee(signature, method.choices.oneIn(4) ? 0 : impl_flag::noInlining,
                                  [&](MethodBuilder& body) { writeRelay(body, top); });
    }
    if (!method.meter.canCall(top.cost)) {
        return false;
    }
    method.meter.addCall(top.cost);
    pushArguments(method, signature.parameters);
    method.emit(Op::Call, top.method);
    return true;
}

/// The JIT makes a loop of it, and must assign all parameters at once.
bool selfCall(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    if (!method.mayDefineMethods()) {
        return false;
    }
    Signature signature = drawSignature(program, type);
    const std::vector<TypeId> others = signature.parameters;
    signature.parameters.insert(signature.parameters.begin(), int32Type);
    const Callee once = method.defineCallee(
        signature, program.inliningHint(),
        [&](MethodBuilder& body) {
            const Label bottom = body.newLabel();
            body.emit(Op::Ldarg, 0);
            body.constant(int32Type, 0);
            body.emit(Op::Ble, bottom);
            if (body.choices.oneIn(2)) {
                body.block(2);
            }
            body.emit(Op::Ldarg, 0);
            body.constant(int32Type, 1);
            body.emit(Op::Sub);
            pushArguments(body, others);
            if (body.choices.oneIn(4)) {
                body.emit(Op::Tail);
            }
            body.emit(Op::Call, program.reference(body.id));
            body.emit(Op::Ret);
            body.place(bottom);
            writeSink(body);
        },
        1);
    const auto depth = static_cast<std::uint64_t>(method.choices.between(1, 3));
    const Cost cost{once.cost.steps * (depth + 1), once.cost.stackBytes * (depth + 1)};
    if (!method.meter.canCall(cost)) {
        return false;
    }
    method.meter.addCall(cost);
    method.constant(int32Type, static_cast<std::int64_t>(depth));
    pushArguments(method, others);
    method.emit(Op::Call, once.method);
    return true;
}

bool tailStatement(MethodBuilder& method) {
    const TypeId type = method.choices.oneIn(4) ? voidType : onStack(method.program.storableType());
    const bool isWritten = method.choices.oneIn(2) ? chain(method, type) : selfCall(method, type);
    if (isWritten && type != voidType) {
        method.consume(type);
    }
    return isWritten;
}

} // namespace

Family tailCallsFamily() { return {.name = "tailcalls", .statements = {{8, tailStatement}}}; }

} // namespace jitquake::generator
