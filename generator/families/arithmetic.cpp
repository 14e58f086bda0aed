// Integer arithmetic that never throws, and long chains of it.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

Op binaryOperator(Choices& choices) {
    return choices.among({Op::Add, Op::Add, Op::Sub, Op::Mul, Op::And, Op::Or, Op::Xor});
}

bool binary(MethodBuilder& method, TypeId type) {
    method.expression(type);
    method.choices.oneIn(3) ? method.fresh(type) : method.expression(type);
    method.emit(binaryOperator(method.choices));
    return true;
}

bool unary(MethodBuilder& method, TypeId type) {
    method.expression(type);
    method.emit(method.choices.among({Op::Neg, Op::Not}));
    return true;
}

bool shift(MethodBuilder& method, TypeId type) {
    const int largestCount = bitsOf(type) - 1;
    method.expression(type);
    if (method.choices.oneIn(3)) {
        method.expression(int32Type);
        method.constant(int32Type, largestCount);
        method.emit(Op::And);
    } else {
        method.constant(int32Type, method.choices.scaled(1, largestCount));
    }
    method.emit(method.choices.among({Op::Shl, Op::Shl, Op::Shr, Op::ShrUn}));
    return true;
}

/// The divisor is never 0 or -1.
bool division(MethodBuilder& method, TypeId type) {
    method.expression(type);
    if (method.choices.oneIn(3)) {
        method.expression(type);
        method.constant(type, method.choices.scaled(1, 0xFFFF));
        method.emit(Op::And);
        method.constant(type, 1);
        method.emit(method.choices.among({Op::Add, Op::Or}));
    } else {
        const int magnitude = method.choices.scaled(2, 1 << 20);
        method.constant(type, method.choices.oneIn(4) ? -magnitude : magnitude);
    }
    method.emit(method.choices.among({Op::Div, Op::DivUn, Op::Rem, Op::RemUn}));
    return true;
}

bool conversion(MethodBuilder& method, TypeId type) {
    method.expression(method.choices.among({int32Type, int64Type}));
    method.emit(method.choices.among({Op::ConvI1, Op::ConvU1, Op::ConvI2, Op::ConvU2, Op::ConvI4}));
    method.convert(int32Type, type);
    return true;
}

bool comparison(MethodBuilder& method, TypeId type) {
    const TypeId compared = onStack(method.program.palette.draw(Sort::Integer)->id);
    method.expression(compared);
    method.expression(compared);
    method.emit(method.choices.among({Op::Ceq, Op::Clt, Op::CltUn, Op::Cgt, Op::CgtUn}));
    method.convert(int32Type, type);
    return true;
}

/// Common subexpressions and repeated conditions.
bool again(MethodBuilder& method, TypeId type) { return method.repeatExpression(type); }

/// The same operand on both sides, or an operand that the JIT can simplify away.
bool identity(MethodBuilder& method, TypeId type) {
    const Variable operand = method.variable(type);
    method.load(operand);
    if (method.choices.oneIn(2)) {
        method.expression(type);
        method.emit(binaryOperator(method.choices));
        method.load(operand);
    } else {
        method.constant(type, method.choices.between(-1, 1));
        method.emit(binaryOperator(method.choices));
        method.choices.oneIn(2) ? method.load(operand) : method.expression(type);
    }
    method.emit(binaryOperator(method.choices));
    return true;
}

/// Two shifts of one value, which make a rotation if their counts suit.
bool rotation(MethodBuilder& method, TypeId type) {
    const Variable value = method.variable(type);
    const int bits = bitsOf(type);
    const auto variableCount =
        method.choices.oneIn(2) ? std::optional(method.variable(int32Type)) : std::nullopt;
    const int count = method.choices.between(1, bits - 1);
    for (const Op op : {Op::Shl, method.choices.oneIn(8) ? Op::Shr : Op::ShrUn}) {
        method.load(value);
        if (variableCount) {
            if (op != Op::Shl) {
                method.constant(int32Type, bits);
            }
            method.load(*variableCount);
            if (op != Op::Shl) {
                method.emit(Op::Sub);
            }
            method.constant(int32Type, bits - 1);
            method.emit(Op::And);
        } else {
            method.constant(int32Type, op == Op::Shl ? count : bits - count);
        }
        method.emit(op);
    }
    method.emit(method.choices.among({Op::Or, Op::Or, Op::Xor, Op::Add}));
    return true;
}

/// One bit, to test, set or clear.
bool singleBit(MethodBuilder& method, TypeId type) {
    method.expression(type);
    method.constant(type, 1);
    method.expression(int32Type);
    method.constant(int32Type, bitsOf(type) - 1);
    method.emit(Op::And);
    method.emit(Op::Shl);
    if (method.choices.oneIn(3)) {
        method.emit(Op::Not);
    }
    method.emit(method.choices.among({Op::And, Op::And, Op::Or, Op::Xor}));
    return true;
}

/// One tree that leans to the left.
bool longExpression(MethodBuilder& method, TypeId type) {
    method.leaf(type);
    method.repeated(method.program.extent(2, 8, 500), [&] {
        for (int left = method.choices.between(1, 2); left > 0; --left) {
            method.leaf(type);
            method.emit(binaryOperator(method.choices));
        }
    });
    return true;
}

/// A few variables that are updated from each other, again and again.
bool dependencyChain(MethodBuilder& method) {
    const TypeId type = method.program.integerType();
    std::vector<Variable> linked;
    // In a loop, a chain of the method's variables also runs from each round to the next.
    const bool startsAfresh = method.choices.oneIn(2);
    for (int left = method.choices.between(1, 3); left > 0; --left) {
        if (startsAfresh) {
            method.leaf(type);
        }
        linked.push_back(startsAfresh ? method.spill(type) : method.variable(type));
    }
    const bool isSimultaneous = method.choices.oneIn(2);
    const bool isLinear = method.choices.oneIn(3);
    method.repeated(method.program.extent(2, 16, 300), [&] {
        for (const Variable& target : linked) {
            method.load(method.choices.among(linked));
            if (method.choices.oneIn(4)) {
                method.leaf(type);
            } else {
                method.load(method.choices.among(linked));
            }
            method.emit(isLinear ? method.choices.among({Op::Add, Op::Sub})
                                 : binaryOperator(method.choices));
            if (!isSimultaneous) {
                method.store(target);
            }
        }
        for (std::size_t left = isSimultaneous ? linked.size() : 0; left > 0; --left) {
            method.store(linked[left - 1]);
        }
    });
    if (startsAfresh) {
        method.load(linked.back());
        method.consume(type);
    }
    return true;
}

} // namespace

Family arithmeticFamily() {
    return {.name = "arithmetic",
            .statements = {{4, dependencyChain}},
            .expressions = {{40, binary},
                            {4, unary},
                            {8, shift},
                            {6, division},
                            {8, conversion},
                            {6, comparison},
                            {12, again, anySort},
                            {4, identity},
                            {1, rotation},
                            {1, singleBit},
                            {1, longExpression}},
            .isStaple = true};
}

} // namespace jitquake::generator
