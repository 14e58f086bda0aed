// Integers of every width and sign, operations that may throw, and the framework's bit functions.
#include "generator/method_builder.h"

#include <limits>

namespace jitquake::generator {
namespace {

using namespace il;

void offerInteger(ProgramBuilder& program) {
    program.palette.offer(anyInteger(program.choices).type);
}

/// An operand that seldom makes a checked operation throw, unless the method dares.
void operand(MethodBuilder& method, TypeId type, bool dares) {
    dares&& method.choices.oneIn(3) ? method.fresh(type) : method.expression(type);
    if (!dares) {
        method.constant(type, method.choices.among({0x7F, 0x7F, 0xFF, 0x7FFF, 0xFFFF}));
        method.emit(Op::And);
    }
}

/// From a conversion's result to `type`, which widens by the result's sign.
void widen(MethodBuilder& method, const Number& from, TypeId type) {
    if (from.onStack != type) {
        method.emit(type == int64Type && !from.isSigned ? Op::ConvU8 : numberOf(type)->convert);
    }
}

bool checkedOperation(MethodBuilder& method, TypeId type) {
    const bool dares = method.dares();
    operand(method, type, dares);
    operand(method, type, dares);
    method.emit(method.choices.among({Op::AddOvf, Op::AddOvfUn, Op::SubOvf, Op::MulOvf,
                                      Op::MulOvfUn, dares ? Op::SubOvfUn : Op::AddOvf}));
    return true;
}

bool castChain(MethodBuilder& method, TypeId type) {
    const bool dares = method.dares();
    const bool isChecked = dares || method.choices.oneIn(4);
    operand(method, onStack(anyInteger(method.choices).type), dares || !isChecked);
    const Number* last = nullptr;
    for (int left = method.choices.between(1, 3); left > 0; --left) {
        last = &anyInteger(method.choices);
        method.emit(isChecked ? method.choices.among({last->convert, last->convertChecked,
                                                      last->convertCheckedUnsigned})
                              : last->convert);
    }
    widen(method, *last, type);
    return true;
}

/// An operation on narrow values that is done wide, or the other way round.
bool mixedWidths(MethodBuilder& method, TypeId type) {
    const TypeId computed = method.choices.among({int32Type, int64Type, nativeIntType});
    const Number* narrow = &anyInteger(method.choices);
    for (int side = 0; side < 2; ++side) {
        narrow = method.choices.oneIn(3) ? &anyInteger(method.choices) : narrow;
        method.expression(narrow->onStack);
        method.emit(narrow->convert);
        widen(method, *narrow, computed);
    }
    const Op op = method.choices.among({Op::Add, Op::Sub, Op::Mul, Op::Mul, Op::And, Op::Or,
                                        Op::Xor, Op::Ceq, Op::Clt, Op::CltUn, Op::Cgt, Op::CgtUn});
    method.emit(op);
    const TypeId result = op >= Op::Ceq ? int32Type : computed;
    if (result == computed && method.choices.oneIn(3)) {
        method.constant(int32Type,
                        method.choices.among({1, 8, 16, bitsOf(result) / 2, bitsOf(result) - 1}));
        method.emit(method.choices.among({Op::Shr, Op::ShrUn}));
    }
    method.convert(result, type);
    return true;
}

bool divisionAtLimits(MethodBuilder& method, TypeId type) {
    const std::int64_t least = bitsOf(type) == 64 ? std::numeric_limits<std::int64_t>::min()
                                                  : std::numeric_limits<std::int32_t>::min();
    method.choices.oneIn(6) ? method.fresh(type) : method.expression(type);
    if (method.dares()) {
        method.expression(type);
    } else if (method.choices.oneIn(2)) {
        method.constant(type,
                        method.choices.among<std::int64_t>({-1, 1, 2, -2, 3, 7, least, ~least}));
    } else {
        const std::int64_t divisor = method.program.integer(type);
        method.constant(type, divisor == 0 ? least : divisor);
    }
    method.emit(method.choices.among({Op::Div, Op::DivUn, Op::Rem, Op::RemUn}));
    return true;
}

TypeId unsignedOf(TypeId type) { return bitsOf(type) == 64 ? uint64Type : uint32Type; }

bool bitFunction(MethodBuilder& method, TypeId type) {
    const TypeId bits = unsignedOf(method.choices.oneIn(4) ? method.program.integerType() : type);
    const TypeId owner = method.program.libraryClass("System.Numerics.BitOperations");
    TypeId result = bits;
    method.expression(bits);
    switch (method.choices.below(4)) {
    case 0:
        method.expression(int32Type);
        method.callLibrary(owner, method.choices.among({"RotateLeft", "RotateRight"}),
                           {.result = bits, .parameters = {bits, int32Type}});
        break;
    case 1:
        result = method.choices.among({bits, bits, int16Type, uint16Type});
        method.convert(onStack(bits), result);
        method.callLibrary(
            method.program.libraryClass("System.Buffers.Binary.BinaryPrimitives", "System.Memory"),
            "ReverseEndianness", {.result = result, .parameters = {result}});
        break;
    default:
        result = int32Type;
        method.callLibrary(
            owner,
            method.choices.among({"LeadingZeroCount", "TrailingZeroCount", "PopCount", "Log2"}),
            {.result = int32Type, .parameters = {bits}});
    }
    method.convert(result, type);
    return true;
}

bool mathFunction(MethodBuilder& method, TypeId type) {
    const TypeId math = method.program.libraryClass("System.Math");
    TypeId number = anyInteger(method.choices).type;
    number = number == charType || method.choices.oneIn(2) ? type : number;
    const auto push = [&] {
        method.expression(number);
        method.convert(onStack(number), number);
    };
    push();
    if (numberOf(number)->isSigned && method.choices.oneIn(3)) {
        method.callLibrary(math, "Abs", {.result = number, .parameters = {number}});
    } else {
        push();
        method.callLibrary(math, method.choices.among({"Min", "Max"}),
                           {.result = number, .parameters = {number, number}});
    }
    method.convert(number, type);
    return true;
}

/// Both halves of a product.
bool wideProduct(MethodBuilder& method, TypeId type) {
    const TypeId factor = method.choices.among({int64Type, uint64Type});
    method.expression(factor);
    method.expression(factor);
    method.address(method.variable(factor));
    method.callLibrary(method.program.libraryClass("System.Math"), "BigMul",
                       {.result = factor,
                        .parameters = {factor, factor, method.program.module.types.byRef(factor)}});
    method.convert(factor, type);
    return true;
}

} // namespace

Family numericsFamily() {
    return {.name = "numerics",
            .expressions = {{10, checkedOperation},
                            {12, castChain},
                            {10, mixedWidths},
                            {10, divisionAtLimits},
                            {5, bitFunction},
                            {4, mathFunction},
                            {1, wideProduct}},
            .types = {{3, offerInteger}}};
}

} // namespace jitquake::generator
