// Floating point. No result depends on the bits of a NaN, or on a conversion out of range.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr Sorts floats = sortsOf(Sort::Float);

TypeId anyFloat(ProgramBuilder& program) {
    const ValueType* offered = program.palette.draw(Sort::Float);
    return offered != nullptr ? offered->id : float64Type;
}

void offerFloat(ProgramBuilder& program) {
    program.palette.offer(program.choices.among({float32Type, float64Type}));
}

bool arithmetic(MethodBuilder& method, TypeId type) {
    method.expression(type);
    if (method.choices.oneIn(8)) {
        method.emit(Op::Neg);
        return true;
    }
    if (method.choices.oneIn(4)) { // Those with which an operation may or may not be left out.
        method.realConstant(type, method.choices.among({0.0, -0.0, 1.0, -1.0, 2.0, 0.5}));
    } else {
        method.expression(type);
    }
    method.emit(method.choices.among(
        {Op::Add, Op::Add, Op::Sub, Op::Sub, Op::Mul, Op::Mul, Op::Div, Op::Div, Op::Rem}));
    return true;
}

bool fromOtherNumber(MethodBuilder& method, TypeId type) {
    const TypeId source = method.choices.among(allNumbers()).type;
    method.expression(source);
    method.convert(source, type);
    return true;
}

/// A value that a store or a call converts to `type`. It loses nothing by that, since the runtime
/// is free to keep the extra precision.
void ofOtherWidth(MethodBuilder& method, TypeId type) {
    method.expression(float32Type);
    if (type == float32Type) {
        method.emit(Op::ConvR8);
    }
}

bool function(MethodBuilder& method, TypeId type) {
    Choices& choices = method.choices;
    const int arity = choices.among({1, 1, 1, 2, 2, 3});
    const char* name =
        arity == 3   ? "FusedMultiplyAdd"
        : arity == 2 ? choices.among({"Min", "Max"})
        : choices.oneIn(4)
            ? choices.among({"Sin", "Cos", "Exp", "Log", "Atan", "Cbrt", "Tanh"})
            : choices.among({"Abs", "Sqrt", "Floor", "Ceiling", "Round", "Truncate"});
    for (int left = arity; left > 0; --left) {
        method.program.policy.narrowsImplicitly&& choices.oneIn(4) ? ofOtherWidth(method, type)
                                                                   : method.expression(type);
    }
    method.callLibrary(
        method.program.libraryClass(type == float32Type ? "System.MathF" : "System.Math"), name,
        {.result = type, .parameters = std::vector(static_cast<std::size_t>(arity), type)});
    return true;
}

bool comparison(MethodBuilder& method, TypeId type) {
    const TypeId compared = anyFloat(method.program);
    method.expression(compared);
    method.choices.oneIn(6) ? method.emit(Op::Dup) : method.expression(compared);
    method.emit(method.choices.among({Op::Ceq, Op::Clt, Op::CltUn, Op::Cgt, Op::CgtUn}));
    method.convert(int32Type, type);
    return true;
}

bool toInteger(MethodBuilder& method, TypeId type) {
    const TypeId source = anyFloat(method.program);
    const Number& target = anyInteger(method.choices);
    method.expression(source);
    if (method.dares()) {
        method.emit(target.convertChecked);
    } else {
        method.convert(source, target.type);
    }
    method.convert(target.type, type);
    return true;
}

bool toBits(MethodBuilder& method, TypeId type) {
    const TypeId source = anyFloat(method.program);
    const bool isDouble = source == float64Type;
    const TypeId bits = isDouble ? int64Type : int32Type;
    method.expression(source);
    method.emit(Op::Ckfinite);
    method.callLibrary(method.program.libraryClass("System.BitConverter"),
                       isDouble ? "DoubleToInt64Bits" : "SingleToInt32Bits",
                       {.result = bits, .parameters = {source}});
    method.convert(bits, type);
    return true;
}

bool implicitConversion(MethodBuilder& method) {
    if (!method.program.policy.narrowsImplicitly) {
        return false;
    }
    const TypeId stored = anyFloat(method.program);
    ofOtherWidth(method, stored);
    method.store(method.variable(stored));
    return true;
}

} // namespace

Family floatsFamily() {
    return {.name = "floats",
            .statements = {{2, implicitConversion}},
            .expressions = {{30, arithmetic, floats},
                            {10, fromOtherNumber, floats},
                            {12, function, floats},
                            {5, comparison},
                            {4, toInteger},
                            {1, toBits}},
            .types = {{3, offerFloat}}};
}

} // namespace jitquake::generator
