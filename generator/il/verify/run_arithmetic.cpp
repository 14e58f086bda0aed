// Instructions that compute, convert, compare and branch (the tables of ECMA-335 III.1.5).
#include "generator/il/verify/definedness.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::verification {
namespace {

constexpr auto scalar =
    Expectation::of("a number, a byref or a reference", Kind::Int32, Kind::Int64, Kind::NativeInt,
                    Kind::MaybeEnum, Kind::Float, Kind::ByRef, Kind::Reference);
constexpr auto testable =
    Expectation::of("an integer, a byref or a reference", Kind::Int32, Kind::Int64, Kind::NativeInt,
                    Kind::MaybeEnum, Kind::ByRef, Kind::Reference);

void checkPair(Machine& machine, const Value& left, const Value& right,
               const Expectation& expected) {
    if (machine.require(left, expected) && machine.require(right, expected) &&
        !machine.canMeet(left.kind, right.kind)) {
        machine.fail(Rule::OperandType,
                     fmt::format("cannot combine {} with {}", machine.describe(left),
                                 machine.describe(right)));
    }
}

void compare(Machine& machine, Op op) {
    const Value right = machine.pop();
    const Value left = machine.pop();
    // `cgt.un` is how compilers test a reference against null.
    const bool takesReferences =
        op == Op::Beq || op == Op::BneUn || op == Op::Ceq || op == Op::CgtUn;
    checkPair(machine, left, right, takesReferences ? scalar : expect::numberOrByRef);
}

/// The result may point anywhere in the same object, so its target is not known.
Value offsetByRef(Machine& machine, bool subtracts, const Value& left, const Value& right) {
    if (subtracts && right.kind == Kind::ByRef) {
        machine.require(left, expect::address);
        return {.kind = Kind::NativeInt};
    }
    Value result = left.kind == Kind::ByRef ? left : right;
    machine.require(left.kind == Kind::ByRef ? right : left, expect::count);
    result.room =
        subtracts ? 0 : roomAfter(machine, result, left.kind == Kind::ByRef ? right : left);
    result.type = unknownType;
    return result;
}

void compute(Machine& machine, Op op, const Expectation& expected) {
    const Value right = machine.pop();
    const Value left = machine.pop();
    const bool adds = op == Op::Add || op == Op::AddOvfUn;
    const bool subtracts = op == Op::Sub || op == Op::SubOvfUn;
    if ((adds || subtracts) && (left.kind == Kind::ByRef || right.kind == Kind::ByRef)) {
        machine.push(offsetByRef(machine, subtracts, left, right));
        return;
    }
    checkPair(machine, left, right, expected);
    const bool isRightTelling =
        isInteger(right.kind) && (left.kind == Kind::Int32 || left.kind >= Kind::MaybeEnum);
    const Value& telling = isRightTelling ? right : left;
    machine.push(
        {.kind = telling.kind,
         .type = telling.type,
         .bits = op == Op::And ? std::min(left.bits, right.bits) : Value::allBits,
         .pointsIntoFrame = (adds || subtracts) && left.pointsIntoFrame != right.pointsIntoFrame,
         .precision = std::max(left.precision, right.precision) == Precision::Single
                          ? Precision::Single
                          : Precision::Double,
         .fitsFloat64 = op == Op::And && (left.fitsFloat64 || right.fitsFloat64),
         .room = adds ? roomAfter(machine, left, right) : 0,
         .origin = adds ? left.origin : 0,
         .range = rangeAfter(op, left, right)});
}

void shift(Machine& machine) {
    const Value count = machine.pop(expect::count);
    const Value shifted = machine.pop(expect::integer);
    const int countBits = shifted.kind == Kind::Int32 ? 5 : 6;
    if (count.bits > countBits) {
        machine.fail(Rule::ShiftCount,
                     fmt::format("the count is not known to be below {}", 1 << countBits));
    }
    machine.push({.kind = shifted.kind, .type = shifted.type});
}

void negate(Machine& machine, const Expectation& expected) {
    const Value value = machine.pop(expected);
    machine.push({.kind = value.kind, .type = value.type, .precision = value.precision});
}

void convertToInteger(Machine& machine, Op op, Kind result) {
    // Pinning takes the address of a reference or byref this way.
    const Value value = machine.pop(result == Kind::Int32 ? expect::number : scalar);
    if (value.kind == Kind::Float && !info(op).mnemonic.starts_with("conv.ovf")) {
        requireConvertible(machine, op, value);
    }
    const bool isWide = result != Kind::Int32;
    const bool keepsRange = isInteger(value.kind) && value.range.low >= 0 &&
                            value.range.high <= (isWide || op == Op::ConvI4 ? Range::modest : 127);
    // The collector may move any other target from under a plain pointer.
    const bool staysPut = value.kind == Kind::NativeInt || value.isPinned || value.origin != 0;
    // Every integer type holds seven bits unchanged.
    const bool isKept = value.bits <= 7;
    machine.push({.kind = result,
                  .bits = isKept ? value.bits : Value::allBits,
                  .isNonBoolConstant = isKept && value.isNonBoolConstant,
                  .pointsIntoFrame = value.pointsIntoFrame && isWide,
                  .fitsFloat64 = value.fitsFloat64 && isWide && value.kind != Kind::Int32,
                  .room = isWide && staysPut ? roomAt(machine, value) : 0,
                  .origin = isWide ? value.origin : 0,
                  .range = keepsRange ? value.range : Range{}});
}

void checkFinite(Machine& machine) {
    const Value value = machine.pop();
    machine.assign(value, primitive(TypeKind::Float64));
    constexpr double largest = std::numeric_limits<double>::max();
    machine.push({.kind = Kind::Float, .precision = value.precision, .range = {-largest, largest}});
}

void convertToFloat(Machine& machine, Op op) {
    const Value value = machine.pop(expect::number);
    if ((value.kind == Kind::Int64 || value.kind == Kind::NativeInt) && !value.fitsFloat64) {
        machine.fail(Rule::DoubleRounding, "the integer is not known to fit a float64");
    }
    const bool wasSingle = value.kind == Kind::Float && value.precision != Precision::Double;
    machine.push({.kind = Kind::Float,
                  .precision = op == Op::ConvR4 ? Precision::Single
                               : wasSingle      ? Precision::WidenedSingle
                                                : Precision::Double});
}

/// The kind that a conversion to an integer gives.
std::optional<Kind> convertedKind(Op op) {
    switch (op) {
    case Op::ConvI1:
    case Op::ConvI2:
    case Op::ConvI4:
    case Op::ConvU1:
    case Op::ConvU2:
    case Op::ConvU4:
    case Op::ConvOvfI1:
    case Op::ConvOvfI2:
    case Op::ConvOvfI4:
    case Op::ConvOvfU1:
    case Op::ConvOvfU2:
    case Op::ConvOvfU4:
    case Op::ConvOvfI1Un:
    case Op::ConvOvfI2Un:
    case Op::ConvOvfI4Un:
    case Op::ConvOvfU1Un:
    case Op::ConvOvfU2Un:
    case Op::ConvOvfU4Un:
        return Kind::Int32;
    case Op::ConvI8:
    case Op::ConvU8:
    case Op::ConvOvfI8:
    case Op::ConvOvfU8:
    case Op::ConvOvfI8Un:
    case Op::ConvOvfU8Un:
        return Kind::Int64;
    case Op::ConvI:
    case Op::ConvU:
    case Op::ConvOvfI:
    case Op::ConvOvfU:
    case Op::ConvOvfIUn:
    case Op::ConvOvfUUn:
        return Kind::NativeInt;
    default:
        return std::nullopt;
    }
}

} // namespace

bool runArithmetic(Machine& machine, const Instruction& instruction) {
    const Op op = instruction.op;
    switch (op) {
    case Op::Add:
    case Op::Sub:
    case Op::Mul:
    case Op::Div:
    case Op::Rem:
        compute(machine, op, expect::number);
        break;
    case Op::DivUn:
    case Op::RemUn:
    case Op::And:
    case Op::Or:
    case Op::Xor:
    case Op::AddOvf:
    case Op::AddOvfUn:
    case Op::SubOvf:
    case Op::SubOvfUn:
    case Op::MulOvf:
    case Op::MulOvfUn:
        compute(machine, op, expect::integer);
        break;
    case Op::Shl:
    case Op::Shr:
    case Op::ShrUn:
        shift(machine);
        break;
    case Op::Neg:
        negate(machine, expect::number);
        break;
    case Op::Not:
        negate(machine, expect::integer);
        break;
    case Op::Ckfinite:
        checkFinite(machine);
        break;
    case Op::ConvR4:
    case Op::ConvR8:
    case Op::ConvRUn:
        convertToFloat(machine, op);
        break;
    case Op::Ceq:
    case Op::Cgt:
    case Op::CgtUn:
    case Op::Clt:
    case Op::CltUn:
        compare(machine, op);
        machine.push({.kind = Kind::Int32, .bits = 1});
        break;
    case Op::Brfalse:
    case Op::Brtrue:
        machine.pop(testable);
        break;
    case Op::Switch:
        machine.popInto(int32Type);
        break;
    default:
        if (op >= Op::Beq && op <= Op::BltUn) {
            compare(machine, op);
        } else if (const auto result = convertedKind(op)) {
            convertToInteger(machine, op, *result);
        } else {
            return false;
        }
    }
    return true;
}

} // namespace jitquake::il::verification
