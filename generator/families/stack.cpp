// What only IL can say: values that wait on the stack while other things happen.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

bool acrossEffect(MethodBuilder& method, TypeId type) {
    method.expression(type);
    for (int left = method.choices.between(1, 2); left > 0; --left) {
        method.effect();
    }
    return true;
}

bool acrossBranch(MethodBuilder& method, TypeId type) {
    const Label skip = method.newLabel();
    method.expression(type);
    method.jumpIf(skip);
    if (method.choices.oneIn(2)) {
        method.effect();
    } else {
        method.emit(Op::Pop);
        method.expression(type);
    }
    method.place(skip);
    return true;
}

/// The old value of a variable, or its new one, as `x++` and `x = y` give.
bool assignment(MethodBuilder& method, TypeId type) {
    const Variable target = method.variable(type);
    if (method.choices.oneIn(2)) {
        method.load(target);
        method.expression(type);
    } else {
        method.expression(type);
        method.emit(Op::Dup);
    }
    method.store(target);
    return true;
}

bool duplicated(MethodBuilder& method, TypeId type) {
    method.expression(type);
    method.emit(Op::Dup);
    if (method.choices.oneIn(2)) {
        method.expression(type);
        method.emit(method.choices.among({Op::Add, Op::Sub, Op::Mul}));
    }
    method.emit(method.choices.among({Op::Add, Op::Sub, Op::Mul}));
    return true;
}

/// A loop whose sum is never in a variable.
bool loopOnStack(MethodBuilder& method, TypeId type) {
    const int trips = method.affordableRounds(method.choices.between(1, 6));
    if (trips == 0) {
        return false;
    }
    method.constant(int32Type, trips);
    const Variable counter = method.spill(int32Type);
    const Label top = method.newLabel();
    method.expression(type);
    method.place(top);
    method.looping(static_cast<std::uint64_t>(trips), {counter, true}, [&] {
        method.expression(type);
        method.emit(method.choices.among({Op::Add, Op::Sub, Op::Mul}));
        method.increase(counter, -1);
        method.load(counter);
        method.constant(int32Type, 0);
        method.emit(Op::Bgt, top);
    });
    return true;
}

bool switchOnStack(MethodBuilder& method, TypeId type) {
    const auto [first, second, end] =
        std::array{method.newLabel(), method.newLabel(), method.newLabel()};
    method.expression(type);
    method.leaf(int32Type);
    method.emitSwitch({first, end, second, first});
    for (const Label label : {first, second}) {
        if (method.choices.oneIn(2)) {
            method.emit(Op::Br, end);
        }
        method.place(label);
        method.expression(type);
        method.emit(method.choices.among({Op::Add, Op::Sub}));
    }
    method.place(end);
    return true;
}

/// The value is dead, and the exceptions on the way to it are not.
bool discarded(MethodBuilder& method) {
    method.expression(method.program.variableType());
    method.emit(Op::Pop);
    return true;
}

/// Variables that change places through the stack.
bool rotation(MethodBuilder& method) {
    const TypeId type = method.program.storableType();
    std::vector<Variable> rotated;
    for (int left = method.choices.between(2, 3); left > 0; --left) {
        method.load(rotated.emplace_back(method.variable(type)));
    }
    for (const Variable& each : rotated) {
        method.store(each);
    }
    return true;
}

bool breakpoint(MethodBuilder& method) {
    method.never([&] { method.emit(Op::Break); });
    return true;
}

} // namespace

Family stackFamily() {
    constexpr Sorts numbers = sortsOf(Sort::Integer, Sort::Float);
    return {.name = "stack",
            .statements = {{8, discarded}, {4, rotation}, {1, breakpoint}},
            .expressions = {{8, acrossEffect, anySort},
                            {4, acrossBranch, anySort},
                            {8, assignment, anySort},
                            {4, duplicated, numbers},
                            {1, loopOnStack, numbers},
                            {1, switchOnStack, numbers}}};
}

} // namespace jitquake::generator
