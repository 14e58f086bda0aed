#include "generator/families/induction.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// The JIT replaces only a variable that has no use outside its loop.
Variable drawVariable(MethodBuilder& method) {
    const TypeId type = method.program.integerType();
    if (method.choices.oneIn(3)) {
        return method.variable(type);
    }
    method.choices.oneIn(2) ? method.constant(type, 0) : method.leaf(type);
    return method.spill(type);
}

/// What an odd number must be multiplied by to wrap around to 1. Each round doubles the right bits.
std::uint64_t inverseOf(std::uint64_t odd) {
    std::uint64_t inverse = odd;
    while (inverse * odd != 1) {
        inverse *= 2 - inverse * odd;
    }
    return inverse;
}

} // namespace

std::int64_t drawStep(Choices& choices) {
    return choices.among({1, 1, 1, 1, 1, -1, -1, -1, 2, -2, 3, -3, 4, 5, 8});
}

void writeShortLoop(MethodBuilder& method, const MethodBuilder::Code& pushLast,
                    const MethodBuilder::Code& body) {
    constexpr int mostTrips = 4;
    const auto [top, test] = std::array{method.newLabel(), method.newLabel()};
    method.constant(int32Type, 0);
    const Variable counter = method.spill(int32Type);
    method.emit(Op::Br, test);
    method.place(top);
    method.looping(mostTrips, {counter, true}, body);
    method.increase(counter, 1);
    method.place(test);
    method.load(counter);
    pushLast();
    method.emit(Op::Ble, top);
}

Follower::Follower(MethodBuilder& method)
    : method_(method), variable_(drawVariable(method)),
      step_(method.choices.oneIn(3) ? method.program.integer(variable_.type)
                                    : drawStep(method.choices)) {}

void Follower::scale(TypeId type) const {
    Choices& choices = method_.choices;
    if (choices.oneIn(4)) {
        method_.constant(int32Type, choices.among({1, 2, 3, bitsOf(type) - 1}));
        method_.emit(Op::Shl);
        return;
    }
    auto factor = static_cast<std::uint64_t>(choices.oneIn(3) ? method_.program.limit(type)
                                                              : method_.program.integer(type));
    // Then it is the product's step that is small or at a limit, as constants are, not the factor.
    if (step_ % 2 != 0 && choices.oneIn(2)) {
        factor *= inverseOf(static_cast<std::uint64_t>(step_));
    }
    method_.constant(type, static_cast<std::int64_t>(factor));
    method_.emit(choices.oneIn(3) && method_.dares() ? Op::MulOvf : Op::Mul);
}

void Follower::useAndStep() const {
    Choices& choices = method_.choices;
    for (int left = choices.between(0, 3); left > 0; --left) {
        method_.load(variable_);
        const TypeId type = choices.oneIn(4) ? int64Type : variable_.type;
        if (type != variable_.type) {
            method_.emit(choices.among({Op::ConvI8, Op::ConvU8}));
        }
        scale(type);
        if (choices.oneIn(4)) {
            method_.load(method_.spill(type));
            scale(type);
        }
        method_.consume(type);
    }
    method_.increase(variable_, step_);
}

} // namespace jitquake::generator
