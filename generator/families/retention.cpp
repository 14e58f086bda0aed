// Inlinees that leave the last reference to an object in a local or an argument. Nothing that the
// program prints depends on how long the object lives: only the `retention` oracle sees that.
#include "generator/method_builder.h"

#include <map>

namespace jitquake::generator {
namespace {

using namespace il;

/// These types are the family's own, so no other code keeps their objects alive.
struct Parts {
    TypeId payload{};
    TypeId holder{};
    FieldRefId held{};
    MethodRefId constructor{};
};

const Parts& partsOf(ProgramBuilder& program) {
    std::optional<Parts>& parts = program.state<std::optional<Parts>>();
    if (!parts) {
        const ClassId payload = program.defineClass("Payload");
        const ClassId holder = program.defineStruct("Holder");
        const TypeId payloadType = program.module.types.named(payload);
        const FieldId held = program.defineField(holder, payloadType);
        const int others = program.choices.between(0, 5);
        for (int left = others; left > 0; --left) {
            program.defineField(holder, int64Type);
            program.defineField(payload, int64Type);
        }
        parts = {program.palette.define({.id = payloadType, .sort = Sort::Reference}),
                 program.palette.define({.id = program.module.types.named(holder),
                                         .sort = Sort::Struct,
                                         .bytes = 8 * static_cast<std::uint64_t>(others + 1)}),
                 program.reference(held),
                 program.reference(program.defineDefaultConstructor(payload))};
    }
    return *parts;
}

/// A method that does nothing, which the JIT cannot see.
Callee defineOpaque(MethodBuilder& method, std::vector<TypeId> parameters) {
    const auto count = static_cast<std::uint32_t>(parameters.size());
    return method.defineCallee(
        {.parameters = std::move(parameters)}, impl_flag::noInlining | impl_flag::noOptimization,
        [](MethodBuilder& callee) { callee.emit(Op::Ret); }, count);
}

struct Sinks {
    std::map<TypeId, Callee> byParameter;
};

/// Lets the variable's address escape, or only its value.
void use(MethodBuilder& method, Variable variable) {
    const bool isByValue = method.choices.oneIn(4);
    isByValue ? method.load(variable) : method.address(variable);
    const TypeId type =
        isByValue ? variable.type : method.program.module.types.byRef(variable.type);
    std::map<TypeId, Callee>& sinks = method.program.state<Sinks>().byParameter;
    if (!sinks.contains(type)) {
        sinks.emplace(type, defineOpaque(method, {type}));
    }
    method.callWithPushedArguments(sinks.at(type));
}

/// Moves the object on the stack into a new local, which may be a struct.
Variable hold(MethodBuilder& method, const Parts& parts) {
    const Variable object = method.spill(parts.payload);
    if (method.choices.oneIn(3)) {
        return object;
    }
    const Variable holder = method.newLocal(parts.holder);
    method.address(holder);
    method.emit(Op::Initobj, parts.holder);
    method.address(holder);
    method.load(object);
    method.emit(Op::Stfld, parts.held);
    return holder;
}

bool leaveObjectBehind(MethodBuilder& method) {
    constexpr Cost cost{400, 2 << 10};
    if (!method.mayDefineMethods() || !method.meter.canCall(cost)) {
        return false;
    }
    const Parts parts = partsOf(method.program);
    const bool takesObject = method.choices.oneIn(3);
    const Variable argument{true, 0, parts.payload};
    const Callee inlinee = method.defineCallee(
        {.parameters = std::vector<TypeId>(takesObject ? 1 : 0, parts.payload)},
        impl_flag::aggressiveInlining,
        [&](MethodBuilder& callee) {
            if (takesObject && callee.choices.oneIn(2)) {
                use(callee, argument);
            } else {
                takesObject ? callee.load(argument) : callee.emit(Op::Newobj, parts.constructor);
                use(callee, hold(callee, parts));
            }
            callee.emit(Op::Ret);
        },
        takesObject ? 1 : 0);
    if (takesObject) {
        method.emit(Op::Newobj, parts.constructor);
    }
    method.callWithPushedArguments(inlinee);
    // The oracle looks at the heap when a method is first called. The store rules out a tail call.
    method.callWithPushedArguments(defineOpaque(method, {}));
    method.leaf(int32Type);
    method.addToChecksum(int32Type);
    return true;
}

} // namespace

Family retentionFamily() { return {.name = "retention", .statements = {{2, leaveObjectBehind}}}; }

} // namespace jitquake::generator
