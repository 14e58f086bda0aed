// Virtual calls whose receiver's exact class shows only once something else has been inlined.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// A new virtual method of a base or an interface, and a class that overrides it.
struct Override {
    TypeId receiver{};
    MethodRefId constructor{};
    Callee slot;
};

Cost implement(MethodBuilder& caller, MethodId id, TypeId result) {
    MethodBuilder method(caller, id);
    method.choices.oneIn(2) ? method.leaf(result) : method.expression(result);
    method.emit(Op::Ret);
    return method.finish();
}

Override defineOverride(MethodBuilder& caller, TypeId result) {
    ProgramBuilder& program = caller.program;
    Module& module = program.module;
    const bool isOfInterface = caller.choices.oneIn(3);
    const ClassId base = isOfInterface ? program.defineInterface() : program.defineClass("Base");
    const ClassId derived = program.defineClass("Derived");
    const TypeId receiver = module.types.named(base);
    if (caller.choices.oneIn(2)) {
        module.classes[derived].flags |= class_flag::isSealed;
    }
    const MethodId constructor = program.defineDefaultConstructor(derived);
    if (isOfInterface) {
        module.classes[derived].interfaces.push_back({receiver});
    } else {
        module.classes[base].flags |= class_flag::isAbstract;
        module.classes[derived].base = receiver;
        const MethodRefId inherited = program.reference(program.defineDefaultConstructor(base));
        module.methods[constructor].body->code[1] = {Op::Call, inherited};
    }

    const Signature signature = withThis(result, {result});
    const MethodId slot = program.defineMethod(base, signature, 0);
    module.methods[slot].flags |=
        method_flag::isVirtual | method_flag::newSlot | method_flag::isAbstract;
    const MethodId overriding = program.defineMethod(derived, signature, program.inliningHint());
    module.methods[overriding].name = module.methods[slot].name;
    module.methods[overriding].flags |= method_flag::isVirtual;
    program.palette.define({.id = receiver, .sort = Sort::Reference});
    const Cost cost = implement(caller, overriding, result);
    return {receiver, program.reference(constructor), {program.reference(slot), cost}};
}

/// Pushes a new object as its base, from `depth` methods down.
void pushReceiver(MethodBuilder& method, const Override& target, int depth) {
    if (depth == 0) {
        method.emit(Op::Newobj, target.constructor);
        return;
    }
    const bool isPassedThrough = method.choices.oneIn(4);
    if (isPassedThrough) {
        pushReceiver(method, target, depth - 1);
    }
    const auto write = [&](MethodBuilder& factory) {
        isPassedThrough ? factory.emit(Op::Ldarg, 0) : pushReceiver(factory, target, depth - 1);
        if (factory.choices.oneIn(3)) {
            factory.load(factory.spill(target.receiver));
        }
        factory.emit(Op::Ret);
    };
    const std::uint32_t count = isPassedThrough ? 1 : 0;
    method.callWithPushedArguments(method.defineCallee(
        {.result = target.receiver, .parameters = std::vector<TypeId>(count, target.receiver)},
        impl_flag::aggressiveInlining, write, count));
}

bool callOnFactory(MethodBuilder& method, TypeId type) {
    constexpr Cost factories{200, 2 << 10};
    if (!method.mayDefineMethods() || !method.meter.canCall(factories)) {
        return false;
    }
    const Override target = defineOverride(method, type);
    if (!method.meter.canCall(target.slot.cost)) {
        return false;
    }
    pushReceiver(method, target, method.choices.between(1, 3));
    if (method.choices.oneIn(3)) {
        method.load(method.spill(target.receiver));
    }
    method.call(target.slot, Op::Callvirt);
    return true;
}

} // namespace

Family devirtualizationFamily() {
    return {.name = "devirtualization", .expressions = {{3, callOnFactory}}};
}

} // namespace jitquake::generator
