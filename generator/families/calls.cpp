// Call trees: wide and deep, with any inlining hint, in hot and cold places and under recursion.
#include "generator/families/callees.h"

namespace jitquake::generator {
namespace {

using namespace il;

void useResult(MethodBuilder& method, const Callee& callee) {
    if (const TypeId result = method.program.signatureOf(callee.method).result;
        result != voidType) {
        method.choices.oneIn(8) ? method.emit(Op::Pop) : method.consume(result);
    }
}

bool callExpression(MethodBuilder& method, TypeId type) {
    const auto callee = chooseCallee(method, type);
    if (callee) {
        method.call(*callee);
        method.convert(method.program.signatureOf(callee->method).result, type);
    }
    return callee.has_value();
}

bool callStatement(MethodBuilder& method) {
    const auto callee =
        chooseCallee(method, method.choices.oneIn(3) ? voidType : method.program.storableType());
    if (callee) {
        method.call(*callee);
        useResult(method, *callee);
    }
    return callee.has_value();
}

/// One method called many times in a row.
bool fan(MethodBuilder& method) {
    const auto callee = chooseCallee(method, method.program.integerType());
    if (!callee) {
        return false;
    }
    const auto wanted = static_cast<std::uint64_t>(method.program.extent(2, 5, 300));
    const auto times = std::min(wanted, method.meter.allowance().steps / (callee->cost.steps + 1));
    const Signature signature = method.program.signatureOf(callee->method);
    // Either each result is an argument of the next call, or each call is a statement.
    const bool isNested = !signature.parameters.empty() &&
                          signature.parameters.front() == signature.result &&
                          method.choices.oneIn(2);
    if (isNested) {
        method.leaf(signature.result);
    }
    method.repeated(std::max(1, static_cast<int>(times)), [&] {
        for (const TypeId type : std::span(signature.parameters).subspan(isNested ? 1 : 0)) {
            method.leaf(type);
        }
        method.callWithPushedArguments(*callee);
        if (!isNested) {
            useResult(method, *callee);
        }
    });
    if (isNested) {
        useResult(method, *callee);
    }
    return true;
}

/// Levels of tiny methods, each of which calls the one below it once or more.
bool tower(MethodBuilder& method, TypeId type) {
    if (!method.mayDefineMethods()) {
        return false;
    }
    ProgramBuilder& program = method.program;
    const std::uint16_t hint = program.inliningHint();
    const int widest = program.choices.oneIn(3) ? 3 : 1;
    Callee top = drawCallee(method, type);
    if (!method.meter.canCall(top.cost)) {
        return false;
    }
    for (int left = program.extent(1, widest > 1 ? 2 : 6, 30); left > 0; --left) {
        const MethodId id =
            program.defineMethod(program.mainClass, {.result = type, .parameters = {type}},
                                 program.choices.oneIn(8) ? program.inliningHint() : hint);
        MethodBuilder level(method, id);
        level.leaf(type);
        for (int calls = program.choices.between(1, widest);
             calls > 0 && level.meter.canCall(top.cost); --calls) {
            for (const TypeId parameter : program.signatureOf(top.method).parameters) {
                level.leaf(parameter);
            }
            level.callWithPushedArguments(top);
            level.convert(program.signatureOf(top.method).result, type);
            level.emit(program.choices.among({Op::Add, Op::Xor}));
        }
        level.emit(Op::Ret);
        top = {program.reference(id), level.finish()};
    }
    program.callees.push_back(top);
    method.call(top);
    return true;
}

/// The JIT takes a block that ends in a throw to be rarely run.
bool coldCall(MethodBuilder& method) {
    method.never([&] {
        if (!callStatement(method) || method.choices.oneIn(3)) {
            method.statement();
        }
        if (method.choices.oneIn(3)) {
            pushException(method, "System.Exception");
            method.emit(Op::Throw);
        }
    });
    return true;
}

/// A method that calls itself until its first argument runs out.
bool recursion(MethodBuilder& method, TypeId type) {
    if (!method.mayDefineMethods()) {
        return false;
    }
    ProgramBuilder& program = method.program;
    const MethodId id =
        program.defineMethod(program.mainClass, {.result = type, .parameters = {int32Type, type}},
                             program.inliningHint());
    const Variable depthLeft{true, 0, int32Type};
    MethodBuilder self(method, id, 1);
    const Label bottom = self.newLabel();
    self.load(depthLeft);
    self.constant(int32Type, 0);
    self.emit(Op::Ble, bottom);
    if (!program.choices.oneIn(3) || !coldCall(self)) {
        self.block(2);
    }
    self.load(depthLeft);
    self.constant(int32Type, 1);
    self.emit(Op::Sub);
    self.expression(type);
    self.emit(Op::Call, program.reference(id));
    if (!program.choices.oneIn(4)) { // Otherwise a tail call, which the JIT makes a loop.
        self.leaf(type);
        self.emit(program.choices.among({Op::Add, Op::Xor, Op::Sub}));
    }
    self.emit(Op::Ret);
    self.place(bottom);
    self.returnValue();

    const std::uint64_t frame = self.meter.frameBytes();
    const Cost once = self.finish();
    if (!method.meter.canCall(once)) {
        return false;
    }
    const Cost allowance = method.meter.allowance();
    const std::uint64_t depth = std::min(
        {static_cast<std::uint64_t>(program.extent(1, 32, 4000)),
         allowance.steps / (once.steps + 1) / 2,
         (allowance.stackBytes - std::min(once.stackBytes, allowance.stackBytes)) / frame});
    method.meter.addCall({once.steps * (depth + 1), once.stackBytes + frame * depth});
    method.constant(int32Type, static_cast<std::int64_t>(depth));
    method.leaf(type);
    method.emit(Op::Call, program.reference(id));
    return true;
}

} // namespace

Family callsFamily() {
    return {.name = "calls",
            .statements = {{10, callStatement}, {3, fan}, {3, coldCall}},
            .expressions = {{12, callExpression, storableSorts}, {1, tower}, {2, recursion}},
            .isStaple = true};
}

} // namespace jitquake::generator
