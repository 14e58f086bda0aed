// The small expressions that mutators put into a method, made of its own variables.
#include "generator/mutate/site.h"
#include "generator/numbers.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace jitquake::generator {
namespace {

using namespace il;
using enum Op;

enum Group : std::uint8_t { Binary, Shift, Comparison, TwoWayJump, Narrowing, Widening };

Op drawOp(Choices& choices, Group group) { return choices.among(interchangeableOps()[group]); }

Code codeOf(std::initializer_list<Op> ops) { return {ops.begin(), ops.end()}; }

} // namespace

std::span<const std::vector<Op>> interchangeableOps() {
    // Those that cannot throw are listed twice, so that most code still runs to its end.
    static const std::vector<std::vector<Op>> groups{
        {Add, Sub, Mul,   And, Or,    Xor,    Add,      Sub,    Mul,      And,    Or,
         Xor, Div, DivUn, Rem, RemUn, AddOvf, AddOvfUn, SubOvf, SubOvfUn, MulOvf, MulOvfUn},
        {Shl, Shr, ShrUn},
        {Ceq, Cgt, CgtUn, Clt, CltUn},
        {Beq, BneUn, Bge, Bgt, Ble, Blt, BgeUn, BgtUn, BleUn, BltUn},
        {ConvI1,      ConvU1,      ConvI2,      ConvU2,      ConvI4,      ConvU4,
         ConvI1,      ConvU1,      ConvI2,      ConvU2,      ConvI4,      ConvU4,
         ConvOvfI1,   ConvOvfU1,   ConvOvfI2,   ConvOvfU2,   ConvOvfI4,   ConvOvfU4,
         ConvOvfI1Un, ConvOvfU1Un, ConvOvfI2Un, ConvOvfU2Un, ConvOvfI4Un, ConvOvfU4Un},
        {ConvI8, ConvU8, ConvI8, ConvU8, ConvOvfI8, ConvOvfU8, ConvOvfI8Un, ConvOvfU8Un},
        {Neg, Not},
        {Brtrue, Brfalse},
        {LdindI1, LdindU1},
        {LdindI2, LdindU2},
        {LdelemI1, LdelemU1},
        {LdelemI2, LdelemU2}};
    return groups;
}

Instruction integerConstant(TypeId type, std::int64_t value) {
    return type == int64Type ? Instruction(LdcI8, value)
                             : Instruction(LdcI4, static_cast<std::int32_t>(value));
}

Code Site::constant(TypeId type) {
    if (isFloat(type)) {
        using Real = std::numeric_limits<double>;
        const double value =
            choices.among({0.0, -0.0, 1.0, -1.0, 2.0, 0.5, 3.0, 1e10, 0x1p31, 0x1p63,
                           Real::infinity(), -Real::infinity(), Real::quiet_NaN()});
        return {type == float64Type
                    ? Instruction(LdcR8, std::bit_cast<std::int64_t>(value))
                    : Instruction(LdcR4, std::bit_cast<std::uint32_t>(static_cast<float>(value)))};
    }
    const std::uint64_t power = std::uint64_t{1} << choices.below(bitsOf(type));
    const std::uint64_t limit = std::uint64_t{1} << choices.among({7, 8, 15, 16, 31, 32, 63});
    const Instruction& other = body().code[choices.below(body().code.size())];
    const std::uint64_t known = other.op == LdcI4 || other.op == LdcI8 ? other.operand : 1;
    const std::uint64_t small = choices.below(17);
    std::uint64_t value =
        choices.among<std::uint64_t>({0, 0, 1, small, known, known, power, limit});
    value = choices.oneIn(6) ? -value : value;
    value += choices.among({0, 0, 0, 0, -1, 1});
    return {integerConstant(type, static_cast<std::int64_t>(value))};
}

Code Site::value(TypeId type, int depth) {
    if (depth > 0 && choices.oneIn(2)) {
        const Code operand = value(type, depth - 1);
        return operand + operation(type, depth - 1);
    }
    if (const auto slot = drawSlot(type); slot && !choices.oneIn(4)) {
        return {slot->load()};
    }
    const TypeId otherWidth = type == int32Type ? int64Type : int32Type;
    if (const auto slot = drawSlot(otherWidth); slot && isInteger(type) && choices.oneIn(2)) {
        return {slot->load(),
                Instruction(drawOp(choices, type == int32Type ? Narrowing : Widening))};
    }
    return constant(type);
}

Code Site::operation(TypeId type, int depth) {
    if (choices.oneIn(10)) {
        return selection(type, depth);
    }
    if (choices.oneIn(12)) { // The JIT must see through memory to get the value back.
        const Slot spare = Slot::addLocal(body(), type);
        return choices.oneIn(2) ? Code{{Box, type}, {UnboxAny, type}}
                                : Code{spare.store(), spare.address(), {Ldobj, type}};
    }
    if (isInteger(type)) {
        return integerOperation(type, depth);
    }
    if (choices.oneIn(4)) {
        return choices.among({codeOf({Neg}), codeOf({Ckfinite}), codeOf({Dup, Mul}),
                              codeOf({ConvR4, numberOf(type)->convert})});
    }
    const Code operand = value(type, depth - 1);
    return operand + codeOf({choices.among({Add, Sub, Mul, Div})});
}

Code Site::integerOperation(TypeId type, int depth) {
    const Code widened = type == int64Type ? codeOf({drawOp(choices, Widening)}) : Code();
    const Instruction mask = integerConstant(int32Type, bitsOf(type) - 1);
    const Code operand = choices.oneIn(2) ? constant(type) : value(type, depth - 1);
    switch (choices.below(10)) {
    case 0:
        return codeOf({choices.among({Neg, Not})});
    case 1:
        return codeOf({drawOp(choices, Narrowing)}) + widened;
    case 2: {
        const Code count =
            choices.oneIn(3)
                ? value(int32Type, 0) + Code{mask, Instruction(And)}
                : Code{integerConstant(int32Type, choices.scaled(1, bitsOf(type)) - 1)};
        return count + codeOf({drawOp(choices, Shift)});
    }
    case 3:
        return operand + codeOf({drawOp(choices, Comparison)}) + widened;
    case 4: { // As in `x & (x - 1)`, of which the JIT knows dozens.
        const Code second = operation(type, 0);
        return codeOf({Dup}) + second + codeOf({drawOp(choices, Binary)});
    }
    default:
        return operand + codeOf({drawOp(choices, Binary)});
    }
}

// The value, and any under it, stay on the stack across the jump.
Code Site::selection(TypeId type, int depth) {
    const il::Label kept = body().newLabel();
    const Code bound = value(type, depth - 1);
    const Code test = choices.oneIn(2)
                          ? jumpSometimes(kept)
                          : codeOf({Dup}) + bound + Code{{drawOp(choices, TwoWayJump), kept}};
    const Code other = choices.oneIn(2) ? codeOf({Pop}) + bound : codeOf({Neg});
    return test + (bound.size() == 1 ? other : codeOf({Neg})) + Code{placed(kept)};
}

Code Site::jumpSometimes(il::Label target) {
    const TypeId type = choices.among({int32Type, int32Type, int64Type});
    const Code left = value(type, 1);
    if (choices.oneIn(4)) {
        return left + Code{{choices.among({Brtrue, Brfalse}), target}};
    }
    const Code right = choices.oneIn(2) ? constant(type) : value(type, 0);
    return left + right + Code{{drawOp(choices, TwoWayJump), target}};
}

} // namespace jitquake::generator
