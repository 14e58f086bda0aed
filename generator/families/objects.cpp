// Classes and interfaces: virtual calls of every kind, casts, and objects that may not escape.
#include "generator/families/callees.h"
#include "generator/families/class_types.h"
#include "generator/families/fields.h"
#include "generator/families/properties.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr Sorts references = sortsOf(Sort::Reference);

struct Slot {
    const Hierarchy* hierarchy = nullptr;
    TypeId receiver{};
    Callee callee;
    Op op = Op::Callvirt;
};

struct Slots {
    std::vector<Slot> all;
};

const Hierarchy* anyHierarchy(ProgramBuilder& program) {
    const auto& all = program.state<Hierarchies>().all;
    return all.empty() ? nullptr : &all[program.choices.below(all.size())];
}

/// `self` is the type as which the body sees `this`.
Cost implement(MethodBuilder& caller, MethodId method, TypeId self) {
    const Module& module = caller.program.module;
    MethodBuilder body(caller, method);
    const bool isOwnType = module.types[self].classId() == module.methods[method].owner;
    // No compiler writes to `this`, but IL may.
    if (isOwnType && caller.choices.oneIn(4)) {
        body.shareVariable({true, 0, self});
    } else {
        body.shareConstant({true, 0, self});
    }
    writeCalleeBody(body);
    return body.finish();
}

/// A method of the base or of the interface, which some classes override.
Slot defineSlot(MethodBuilder& caller, const Hierarchy& hierarchy, TypeId result) {
    ProgramBuilder& program = caller.program;
    Module& module = program.module;
    Choices& choices = caller.choices;
    const Hierarchy::Member& base = hierarchy.members.front();
    Signature signature = withThis(result);
    for (int left = choices.between(0, 2); left > 0; --left) {
        signature.parameters.push_back(choices.oneIn(4) ? base.type : program.variableType());
    }
    if (choices.oneIn(4)) {
        const MethodId id = program.defineMethod(base.id, signature, program.inliningHint());
        return {&hierarchy,
                base.type,
                {program.reference(id), implement(caller, id, base.type)},
                choices.oneIn(4) ? Op::Call : Op::Callvirt};
    }
    signature.genericArity = choices.oneIn(6) ? 1 : 0;
    const bool isOfInterface = choices.oneIn(2);
    const bool hasDefault = isOfInterface && choices.oneIn(3);
    const TypeId receiver = isOfInterface ? hierarchy.interfaceType : base.type;
    const MethodId slot =
        program.defineMethod(isOfInterface ? hierarchy.interface : base.id, signature, 0);
    module.methods[slot].flags |= method_flag::isVirtual | method_flag::newSlot;
    Cost dearest;
    if (!isOfInterface || hasDefault) {
        dearest = implement(caller, slot, receiver);
    } else {
        module.methods[slot].flags |= method_flag::isAbstract;
    }
    for (const Hierarchy::Member& member : hierarchy.members) {
        const bool isBase = &member == &base;
        if (isBase ? !isOfInterface || hasDefault : choices.oneIn(3)) {
            continue;
        }
        const MethodId id = program.defineMethod(member.id, signature, program.inliningHint());
        module.methods[id].name = module.methods[slot].name;
        module.methods[id].flags |= method_flag::isVirtual;
        if (hasDefault && module.classes[member.id].interfaces.empty()) {
            module.classes[member.id].interfaces.push_back({hierarchy.interfaceType});
        }
        const Cost cost = implement(caller, id, base.type);
        dearest = {std::max(dearest.steps, cost.steps),
                   std::max(dearest.stackBytes, cost.stackBytes)};
    }
    std::vector<TypeId> typeArguments;
    if (signature.genericArity != 0) {
        typeArguments.push_back(program.storableType());
    }
    return {
        &hierarchy, receiver, {module.methodRefs.intern({slot, receiver, typeArguments}), dearest}};
}

bool virtualCall(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    std::vector<Slot>& slots = program.state<Slots>().all;
    const Slot* old = method.choices.amongThose(slots, [&](const Slot& each) {
        return program.signatureOf(each.callee.method).result == type;
    });
    const Hierarchy* hierarchy = anyHierarchy(program);
    Slot slot;
    if (old != nullptr && !method.choices.oneIn(4)) {
        slot = *old;
    } else if (hierarchy != nullptr && method.mayDefineMethods()) {
        slot = defineSlot(method, *hierarchy, type);
        slots.push_back(slot);
    } else {
        return false;
    }
    if (!method.meter.canCall(slot.callee.cost)) {
        return false;
    }
    method.expression(method.choices.oneIn(2) ? slot.receiver
                                              : slot.hierarchy->members.front().type);
    method.call(slot.callee, slot.op);
    return true;
}

bool virtualStatement(MethodBuilder& method) { return virtualCall(method, voidType); }

bool newObject(MethodBuilder& method, TypeId type) {
    for (const Hierarchy& hierarchy : method.program.state<Hierarchies>().all) {
        for (const Hierarchy::Member& member : hierarchy.members) {
            if (member.type == type && method.meter.canCall(member.constructor.cost)) {
                method.expression(int32Type);
                method.constant(int32Type, 8);
                method.emit(Op::Or);
                method.callWithPushedArguments(member.constructor, Op::Newobj);
                return true;
            }
        }
    }
    return false;
}

bool upcast(MethodBuilder& method, TypeId type) {
    const std::vector<TypeId>& subtypes = method.program.palette[type].subtypes;
    if (!subtypes.empty()) {
        method.expression(method.choices.among(subtypes));
    }
    return !subtypes.empty();
}

bool downcast(MethodBuilder& method, TypeId type) {
    const ValueType* wider = method.program.palette.draw(
        [&](const ValueType& each) { return std::ranges::contains(each.subtypes, type); });
    if (wider == nullptr) {
        return false;
    }
    method.expression(wider->id);
    if (method.dares()) {
        method.emit(method.choices.among({Op::Castclass, Op::Isinst}), type);
        return true;
    }
    const Label end = method.newLabel();
    method.emit(Op::Isinst, type);
    method.emit(Op::Dup);
    method.emit(Op::Brtrue, end);
    method.emit(Op::Pop);
    method.leaf(type);
    method.place(end);
    return true;
}

bool null(MethodBuilder& method, TypeId /*type*/) {
    const bool dares = method.dares();
    if (dares) {
        method.emit(Op::Ldnull);
    }
    return dares;
}

bool typeTest(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    const ValueType* tested =
        program.palette.draw([](const ValueType& each) { return !each.subtypes.empty(); });
    if (tested == nullptr) {
        return false;
    }
    const TypeId guess = method.choices.among(tested->subtypes);
    method.expression(tested->id);
    if (method.choices.oneIn(3)) {
        method.callLibrary(program.libraryClass("System.Object"), "GetType",
                           withThis(program.libraryClass("System.Type")));
        pushType(method, guess);
        compareTypes(method);
    } else {
        method.emit(Op::Isinst, guess);
        method.emit(Op::Ldnull);
        method.emit(method.choices.among({Op::Ceq, Op::CgtUn}));
    }
    method.convert(int32Type, type);
    return true;
}

/// Moves young objects, so that a reference which the JIT failed to report is left dangling.
bool collection(MethodBuilder& method) {
    constexpr Cost cost{20'000, 32 << 10};
    if (!method.meter.canCall(cost)) {
        return false;
    }
    ProgramBuilder& program = method.program;
    method.meter.addCall(cost);
    method.constant(int32Type, 0);
    method.callLibrary(program.libraryClass("System.GC"), "Collect", {.parameters = {int32Type}});
    return true;
}

} // namespace

Family objectsFamily() {
    return {.name = "objects",
            .statements = {{5, virtualStatement}, {1, collection}},
            .expressions = {{14, virtualCall, storableSorts},
                            {12, newObject, references},
                            {8, upcast, references},
                            {8, downcast, references},
                            {2, null, references},
                            {4, typeTest}},
            .places = {{10, fieldPlace}, {3, propertyPlace}},
            .types = {{2, defineHierarchy}}};
}

} // namespace jitquake::generator
