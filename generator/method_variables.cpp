// The builder's variables: how they get their first values, and how values come to matter.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// A hash tells neither one NaN from another nor 0 from -0. That of the reciprocal does the latter.
void digestFloat(MethodBuilder& method) {
    const TypeId owner = method.program.libraryStruct("System.Double");
    const Variable value{true, 0, float64Type};
    const auto hash = [&] {
        method.address(value);
        method.callLibrary(owner, "GetHashCode", withThis(int32Type));
        method.emit(Op::ConvI8);
    };
    hash();
    method.constant(int64Type, 1LL << 32);
    method.emit(Op::Mul);
    method.constant(float64Type, 1);
    method.load(value);
    method.emit(Op::Div);
    method.store(value);
    hash();
    method.emit(Op::Add);
}

struct FloatDigest {
    ValueType::Code call = plainHelper(float64Type, int64Type, digestFloat);
};

} // namespace

Variable MethodBuilder::variable(TypeId type) {
    // Few variables make for dense dependences, which is what optimizations feed on.
    const auto count = static_cast<int>(std::ranges::count(variables_, type, &Variable::type));
    if (!choices.oneIn(1 + (isNumber(type) ? 4 : 12) * count * count)) {
        return *choices.amongThose(variables_,
                                   [&](const Variable& each) { return each.type == type; });
    }
    const Variable local = newLocal(type);
    const Sort sort = program.palette[type].sort;
    const bool isZeroUseful = sort != Sort::Reference && program.palette[type].isStorable();
    if (!body.zeroLocals || !isZeroUseful || choices.oneIn(2)) {
        // Making this value may take another variable, whose own first value must come before.
        std::vector<Instruction> code = std::exchange(body.code, {});
        const std::uint64_t runs = std::exchange(meter.runs, 1);
        fresh(type);
        store(local);
        meter.runs = runs;
        prologue_.append_range(body.code);
        body.code = std::move(code);
    }
    return variables_.emplace_back(local);
}

std::optional<Variable> MethodBuilder::readable(const TypeFilter& accepts) {
    const auto passes = [&](const Variable& each) { return accepts(program.palette[each.type]); };
    const Variable* found = choices.amongThose(constants_, passes);
    if (found == nullptr || choices.oneIn(4)) {
        const Variable* other = choices.amongThose(variables_, passes);
        found = other == nullptr ? found : other;
    }
    return found == nullptr ? std::nullopt : std::optional(*found);
}

const Loop* MethodBuilder::countingLoop() {
    const Loop* found = nullptr;
    for (const Loop& loop : loops_) {
        if (loop.counter && (found == nullptr || !choices.oneIn(3))) {
            found = &loop;
        }
    }
    return found;
}

void MethodBuilder::fresh(TypeId type) {
    const ValueType& described = program.palette[type];
    if (isFloat(type)) {
        realConstant(type, program.real());
    } else if (isInteger(type)) {
        const std::int64_t value = program.integer(type);
        constant(type, program.policy.narrowsImplicitly ? value : numberOf(type)->truncate(value));
    } else if (described.sort == Sort::Address) {
        address(variable(described.element));
    } else if (described.fresh && choices.oneIn(2)) {
        mayDefineMethods() && choices.oneIn(4) ? freshFromInlinee(described)
                                               : described.fresh(*this);
    } else {
        constant(int32Type, choices.between(8, 12));
        make(type);
    }
}

// What the JIT learns of a value only by inlining, it uses in other places than the importer.
void MethodBuilder::freshFromInlinee(const ValueType& type) {
    callWithPushedArguments(defineCallee({.result = type.id}, impl_flag::aggressiveInlining,
                                         [&](MethodBuilder& factory) {
                                             type.fresh(factory);
                                             factory.emit(Op::Ret);
                                         }));
}

void MethodBuilder::make(TypeId type) {
    if (isNumber(type)) {
        convert(int32Type, type);
    } else {
        program.palette[type].make(*this);
    }
}

void MethodBuilder::digest(TypeId type) {
    const ValueType& described = program.palette[type];
    if (isFloat(type)) {
        convert(type, float64Type);
        program.state<FloatDigest>().call(*this);
    } else if (isInteger(type)) {
        convert(type, int64Type);
    } else if (described.sort == Sort::Address) {
        emit(placeAt(described.element).load);
        digest(described.element);
    } else {
        described.digest(*this);
    }
}

void MethodBuilder::consume(TypeId type) {
    if (choices.oneIn(8)) {
        addToChecksum(type);
        return;
    }
    const Variable target = variable(type);
    if (isNumber(type) && !choices.oneIn(3)) {
        load(target);
        emit(choices.among({Op::Add, Op::Sub, isFloat(type) ? Op::Add : Op::Xor}));
    }
    store(target);
}

void MethodBuilder::addToChecksum(TypeId type) {
    digest(type);
    emit(Op::Ldsfld, program.checksum);
    constant(int64Type, 31);
    emit(Op::Mul);
    emit(Op::Add);
    emit(Op::Stsfld, program.checksum);
}

void MethodBuilder::print(TypeId type) {
    callLibrary(program.libraryClass("System.Console", "System.Console"), "WriteLine",
                {.parameters = {type}});
}

void MethodBuilder::printClass() {
    callLibrary(program.libraryClass("System.Object"), "GetType",
                withThis(program.libraryClass("System.Type")));
    print(objectType);
}

void MethodBuilder::pushResult(TypeId result) {
    // A root shows all its numbers. Showing an object would make it escape, and keep it alive.
    const auto isShown = [&](const Variable& each) {
        return callDepth_ == 0 ? isNumber(each.type) || choices.oneIn(2)
                               : choices.oneIn(isNumber(each.type) ? 3 : 8);
    };
    if (result != voidType) {
        expression(result);
    }
    for (const Variable& each : std::vector(variables_)) {
        if (!isShown(each)) {
            continue;
        }
        if (isInteger(result)) {
            load(each);
            if (!isInteger(each.type)) {
                digest(each.type);
            }
            convert(isInteger(each.type) ? each.type : int64Type, onStack(result));
            emit(choices.among({Op::Add, Op::Add, Op::Xor}));
        } else if (callDepth_ == 0 || result == voidType) {
            load(each);
            addToChecksum(each.type);
        }
    }
}

void MethodBuilder::returnValue() {
    const TypeId result = program.module.methods[id].signature.result;
    pushResult(result);
    if (regions_.empty()) {
        emit(Op::Ret);
        return;
    }
    const Label outside = newLabel();
    epilogue_.emplace_back(Op::Label, outside);
    if (result != voidType) {
        epilogue_.push_back(placeOf(spill(result)).load);
    }
    epilogue_.emplace_back(Op::Ret);
    emit(Op::Leave, outside);
}

} // namespace jitquake::generator
