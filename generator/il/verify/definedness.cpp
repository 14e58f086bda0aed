#include "generator/il/verify/definedness.h"

#include <algorithm>
#include <cmath>

namespace jitquake::il::verification {
namespace {

constexpr double largestInt32 = 0x7FFF'FFFF;
/// A pointer that moves in a loop loses room each time round, until the stack is settled.
constexpr std::uint32_t mostRoom = 1024;

/// The argument that `fromTop` others lie on.
const Value& argument(const Machine& machine, int fromTop) {
    Stack stack = machine.stack;
    for (; fromTop > 0; --fromTop) {
        stack = machine.stacks.below(stack);
    }
    return machine.stacks.top(stack);
}

bool showsNan(std::string_view owner, std::string_view name) {
    return (owner == "BitConverter" &&
            (name.starts_with("DoubleTo") || name.starts_with("SingleTo"))) ||
           name == "CopySign" || name == "IsNegative";
}

/// The signature of `Func` or `Action` on these type arguments.
Callee invokedBy(std::string_view delegate, const std::vector<TypeId>& arguments) {
    Callee invoked{.parameters = {arguments.begin(), arguments.end()}};
    if (delegate.starts_with("Func`") && !arguments.empty()) {
        invoked.result = arguments.back();
        invoked.parameters.pop_back();
    }
    return invoked;
}

void checkConstruction(Machine& machine, std::string_view owner, const Callee& callee) {
    const Type type = machine.types[callee.owner];
    if (type.kind == TypeKind::Array) {
        for (int index = 0; index < std::ssize(callee.parameters); ++index) {
            requireModestSize(machine, argument(machine, index));
        }
    } else if (owner.ends_with("Span`1") && callee.parameters.size() == 2 && !type.parts.empty() &&
               machine.types.kindOf(callee.parameters[0]) == Kind::NativeInt) {
        const Extent element = machine.context.extents.of(type.parts.front());
        requireRoom(machine, element.isDense ? argument(machine, 1) : Value{}, argument(machine, 0),
                    element.size);
    } else if (owner.starts_with("Func`") || owner == "Action" || owner.starts_with("Action`")) {
        requireFunction(machine, argument(machine, 0), invokedBy(owner, type.parts),
                        &argument(machine, 1));
    }
}

std::optional<Value> followUnsafe(Machine& machine, std::string_view name, const Callee& callee) {
    if (!callee.result || machine.types.kindOf(*callee.result) != Kind::ByRef ||
        (name != "As" && name != "Add")) {
        return std::nullopt;
    }
    Value result = argument(machine, name == "As" ? 0 : 1);
    const Extent target = machine.context.extents.of(machine.types[*callee.result].parts.front());
    result.room = name == "As" ? roomAt(machine, result)
                               : roomAfter(machine, result, argument(machine, 0), target.size);
    result.kind = Kind::ByRef;
    result.type = unknownType;
    result.local = Value::noLocal;
    return result;
}

} // namespace

Range rangeAfter(Op op, const Value& left, const Value& right) {
    const Range& one = left.range;
    const Range& other = right.range;
    if (op == Op::And && (one.low >= 0 || other.low >= 0)) {
        return {0, std::min(one.low >= 0 ? one.high : other.high,
                            other.low >= 0 ? other.high : one.high)};
    }
    if (op == Op::Add && isInteger(left.kind) && one.low >= 0 && other.low >= 0 &&
        one.high + other.high <= largestInt32) {
        return {one.low + other.low, one.high + other.high};
    }
    if (op == Op::Rem && other.low > 0 && other.isBounded() &&
        (isInteger(left.kind) || one.isBounded())) {
        const double below = std::nextafter(other.high, 0.0);
        return {-below, below};
    }
    return {};
}

std::uint32_t roomAt(Machine& machine, const Value& address) {
    if (address.kind != Kind::ByRef || address.type == unknownType) {
        return std::min(address.room, mostRoom);
    }
    const Extent target = machine.context.extents.of(address.type);
    return target.isDense
               ? static_cast<std::uint32_t>(std::min<std::uint64_t>(target.size, mostRoom))
               : 0;
}

std::uint32_t roomAfter(Machine& machine, const Value& address, const Value& count,
                        std::uint64_t stride) {
    const double left = roomAt(machine, address) - count.range.high * static_cast<double>(stride);
    return count.range.low >= 0 && left > 0 ? static_cast<std::uint32_t>(left) : 0;
}

void requireRoom(Machine& machine, const Value& address, const Value& count, std::uint64_t stride) {
    if (count.range.low < 0 ||
        count.range.high * static_cast<double>(stride) > roomAt(machine, address)) {
        machine.fail(Rule::RawMemory, "the bytes are not known to lie within written integers");
    }
}

void requireConvertible(Machine& machine, Op op, const Value& real) {
    const bool isSigned = op == Op::ConvI1 || op == Op::ConvI2 || op == Op::ConvI4 ||
                          op == Op::ConvI8 || op == Op::ConvI;
    const int bits = op == Op::ConvI1 || op == Op::ConvU1   ? 8
                     : op == Op::ConvI2 || op == Op::ConvU2 ? 16
                     : op == Op::ConvI4 || op == Op::ConvU4 ? 32
                                                            : 64;
    const double past = std::ldexp(1.0, isSigned ? bits - 1 : bits);
    if (real.range.high >= past || real.range.low < (isSigned ? -past : 0)) {
        machine.fail(Rule::FloatRange, "the float is not known to fit the integer");
    }
}

void requireModestSize(Machine& machine, const Value& size) {
    if (size.range.high > Range::modest) {
        machine.fail(Rule::AllocationSize, "the size is not known to be small");
    }
}

void requireFunction(Machine& machine, const Value& pointer, const Callee& wanted,
                     const Value* receiver) {
    if (!pointer.function) {
        machine.fail(Rule::FunctionPointer, "it is not known which method the pointer is of");
        return;
    }
    const Module& module = machine.context.module;
    const Callee& actual = machine.context.calleeOf(*pointer.function);
    const bool hasThis =
        module.methods[module.methodRefs[*pointer.function].method].signature.hasThis();
    const bool hasReceiver = receiver != nullptr && receiver->type != unknownType;
    if (actual.parameters != wanted.parameters || actual.result != wanted.result ||
        hasThis != hasReceiver ||
        (hasThis && !machine.context.hierarchy.isAssignable(receiver->type, actual.owner))) {
        machine.fail(Rule::FunctionPointer, "the method is called with another signature");
    }
}

std::optional<Value> checkLibraryCall(Machine& machine, MethodRefId target) {
    const Module& module = machine.context.module;
    const Method& method = module.methods[module.methodRefs[target].method];
    const std::string_view owner =
        method.owner ? std::string_view(module.classes[*method.owner].name) : "";
    const Callee& callee = machine.context.calleeOf(target);
    const Value& last = argument(machine, 0);
    if (method.name == ".ctor") {
        checkConstruction(machine, owner, callee);
    } else if (owner == "Unsafe") {
        return followUnsafe(machine, method.name, callee);
    } else if (last.kind == Kind::Float && showsNan(owner, method.name) &&
               !last.range.isBounded()) {
        machine.fail(Rule::NanBits, "the float is not known to be a number");
    } else if (owner == "Math" && method.name == "Abs" && last.kind == Kind::Float &&
               last.range.isBounded()) {
        return Value{.kind = Kind::Float,
                     .precision = callee.result == primitive(TypeKind::Float32) ? Precision::Single
                                                                                : Precision::Double,
                     .range = {0, std::max(-last.range.low, last.range.high)}};
    }
    return std::nullopt;
}

} // namespace jitquake::il::verification
