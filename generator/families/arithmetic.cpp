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
    method.expression(type);
    method.emit(binaryOperator(method.choices));
    return true;
}

bool unary(MethodBuilder& method, TypeId type) {
    method.expression(type);
    method.emit(method.choices.among({Op::Neg, Op::Not}));
    return true;
}

bool shift(MethodBuilder& method, TypeId type) {
    const int largestCount = type == int64Type ? 63 : 31;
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
    const TypeId compared = method.program.integerType();
    method.expression(compared);
    method.expression(compared);
    method.emit(method.choices.among({Op::Ceq, Op::Clt, Op::CltUn, Op::Cgt, Op::CgtUn}));
    method.convert(int32Type, type);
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
    for (int left = method.choices.between(1, 3); left > 0; --left) {
        linked.push_back(method.variable(type));
    }
    const bool isSimultaneous = method.choices.oneIn(2);
    method.repeated(method.program.extent(2, 6, 300), [&] {
        for (const Variable& target : linked) {
            method.load(method.choices.among(linked));
            if (method.choices.oneIn(4)) {
                method.leaf(type);
            } else {
                method.load(method.choices.among(linked));
            }
            method.emit(binaryOperator(method.choices));
            if (!isSimultaneous) {
                method.store(target);
            }
        }
        for (std::size_t left = isSimultaneous ? linked.size() : 0; left > 0; --left) {
            method.store(linked[left - 1]);
        }
    });
    return true;
}

} // namespace

Family arithmeticFamily() {
    return {"arithmetic",
            {{8, dependencyChain}},
            {{40, binary},
             {4, unary},
             {10, shift},
             {6, division},
             {8, conversion},
             {5, comparison},
             {2, longExpression}}};
}

} // namespace jitquake::generator
