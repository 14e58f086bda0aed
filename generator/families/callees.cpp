#include "generator/families/callees.h"

namespace jitquake::generator {

using namespace il;

void writeCalleeBody(MethodBuilder& method) {
    if (!method.choices.oneIn(3)) {
        method.block(method.choices.scaled(1, 4));
    }
    method.returnValue();
}

Callee drawCallee(MethodBuilder& caller, TypeId result) {
    ProgramBuilder& program = caller.program;
    Signature signature{.result = result};
    if (isInteger(result) && program.choices.oneIn(4)) {
        const TypeId other = program.palette.draw(Sort::Integer)->id;
        signature.result = onStack(other) == onStack(result) ? other : result;
    }
    for (int left = program.choices.scaled(1, 10) - (program.choices.oneIn(4) ? 1 : 0); left > 0;
         --left) {
        signature.parameters.push_back(program.variableType());
    }
    const Callee callee = caller.defineCallee(signature, program.inliningHint(), writeCalleeBody);
    return program.callees.emplace_back(callee);
}

std::optional<Callee> chooseCallee(MethodBuilder& caller, TypeId result) {
    const Module& module = caller.program.module;
    const Callee* old = caller.choices.amongThose(caller.program.callees, [&](const Callee& each) {
        const TypeId returned =
            module.methods[module.methodRefs[each.method].method].signature.result;
        return (returned == result || (isInteger(returned) && isInteger(result))) &&
               caller.meter.canCall(each.cost);
    });
    if (old != nullptr && (!caller.mayDefineMethods() || caller.choices.oneIn(2))) {
        return *old;
    }
    if (!caller.mayDefineMethods()) {
        return std::nullopt;
    }
    const Callee callee = drawCallee(caller, result);
    return caller.meter.canCall(callee.cost) ? std::optional(callee) : std::nullopt;
}

void callThroughPointer(MethodBuilder& method, MethodRefId target, bool isTailCall) {
    const Signature signature = method.program.signatureOf(target);
    Type pointer{.kind = TypeKind::FunctionPointer, .parts = signature.parameters};
    pointer.parts.insert(pointer.parts.begin(), signature.result);
    method.emit(Op::Ldftn, target);
    if (isTailCall) {
        method.emit(Op::Tail);
    }
    method.emit(Op::Calli, method.program.module.types.intern(std::move(pointer)));
}

void pushException(MethodBuilder& method, std::string_view fullName) {
    ProgramBuilder& program = method.program;
    method.emit(Op::Newobj,
                program.libraryMethod(program.libraryClass(fullName), ".ctor", withThis(voidType)));
}

} // namespace jitquake::generator
