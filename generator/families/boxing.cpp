// Boxes, nullables, and generic code whose tests of its type argument the JIT can fold.
#include "generator/families/class_types.h"

namespace jitquake::generator {
namespace {

using namespace il;

bool isBoxable(const ValueType& type) { return type.isStorable() && type.sort != Sort::Reference; }
bool isNullable(const ValueType& type) {
    return type.sort == Sort::Struct && isNumber(type.element);
}

void offerObject(ProgramBuilder& program) { program.palette.offer(defineObjectType(program)); }

void wrap(MethodBuilder& method, TypeId nullable) {
    const TypeId held = method.program.module.types.classVariable(0);
    method.emit(Op::Newobj,
                method.program.libraryMethod(nullable, ".ctor", withThis(voidType, {held})));
}

void offerNullable(ProgramBuilder& program) {
    const TypeId held =
        program.palette.draw([](const ValueType& each) { return isNumber(each.id); })->id;
    const TypeId id = program.libraryStruct("System.Nullable`1", {held});
    ValueType type{.id = id, .sort = Sort::Struct, .bytes = 16, .element = held};
    type.make = plainHelper(int32Type, id, [=](MethodBuilder& maker) {
        maker.emit(Op::Ldarg, 0);
        maker.constant(int32Type, 0);
        maker.either(
            Op::Blt, [&] { maker.emit(Op::Ldnull); },
            [&] {
                maker.emit(Op::Ldarg, 0);
                maker.make(held);
                maker.emit(Op::Box, held);
            });
        maker.emit(Op::UnboxAny, id);
    });
    type.digest = [id](MethodBuilder& method) {
        method.emit(Op::Box, id);
        method.digest(defineObjectType(method.program));
    };
    type.fresh = [=](MethodBuilder& method) {
        method.fresh(held);
        wrap(method, id);
    };
    program.palette.add(std::move(type));
}

bool box(MethodBuilder& method, TypeId type) {
    if (type != objectType) {
        return false;
    }
    const TypeId boxed = method.program.palette.draw(isBoxable)->id;
    method.expression(boxed);
    method.emit(Op::Box, boxed);
    return true;
}

void unbox(MethodBuilder& method, TypeId type) {
    if (method.choices.oneIn(3) && !isNullable(method.program.palette[type])) {
        method.emit(Op::Unbox, type);
        method.emit(method.placeAt(type).load);
    } else {
        method.emit(Op::UnboxAny, type);
    }
}

/// A box that is opened at once, as generic code does.
bool throughBox(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    const ValueType* other = program.palette.draw(
        [&](const ValueType& each) { return isNullable(each) && each.element == type; });
    const TypeId boxed =
        method.dares() ? (other != nullptr ? other->id : program.storableType()) : type;
    method.expression(boxed);
    method.emit(Op::Box, boxed);
    if (method.choices.oneIn(3)) {
        method.emit(method.choices.among({Op::Isinst, Op::Castclass}), type);
    }
    if (method.choices.oneIn(3)) {
        method.load(method.spill(objectType));
    }
    program.palette[type].sort == Sort::Reference ? method.emit(Op::UnboxAny, type)
                                                  : unbox(method, type);
    return true;
}

bool fromObject(MethodBuilder& method, TypeId type) {
    if (!method.program.palette.knows(objectType) || !isBoxable(method.program.palette[type])) {
        return false;
    }
    if (method.dares()) {
        method.expression(objectType);
        unbox(method, type);
        return true;
    }
    const Variable source = method.variable(objectType);
    method.load(source);
    method.emit(Op::Isinst, type);
    method.either(
        Op::Brtrue,
        [&] {
            method.load(source);
            unbox(method, type);
        },
        [&] { method.leaf(type); });
    return true;
}

bool newNullable(MethodBuilder& method, TypeId type) {
    const ValueType& described = method.program.palette[type];
    if (isNullable(described)) {
        method.expression(described.element);
        wrap(method, type);
    }
    return isNullable(described);
}

bool fromNullable(MethodBuilder& method, TypeId type) {
    const ValueType* nullable = method.program.palette.draw([&](const ValueType& each) {
        return isNullable(each) && isFloat(each.element) == isFloat(type);
    });
    if (nullable == nullptr) {
        return false;
    }
    method.addressOf(nullable->id);
    if (isInteger(type) && method.choices.oneIn(3)) {
        method.callLibrary(nullable->id, "get_HasValue", withThis(boolType));
        method.convert(int32Type, type);
        return true;
    }
    method.callLibrary(nullable->id, method.dares() ? "get_Value" : "GetValueOrDefault",
                       withThis(method.program.module.types.classVariable(0)));
    method.convert(nullable->element, type);
    return true;
}

/// Pushes a test of `T`, or of the value of it in argument 0, against `guess`.
void testTypeArgument(MethodBuilder& body, TypeId parameter, TypeId guess) {
    const int kind = body.choices.between(0, 3);
    if (kind >= 2) {
        body.emit(Op::Ldarg, 0);
        body.emit(Op::Box, parameter);
        if (kind == 3) {
            body.emit(Op::Isinst, guess);
        }
        return;
    }
    pushType(body, parameter);
    if (kind == 0) {
        pushType(body, guess);
        compareTypes(body);
    } else {
        body.callLibrary(body.program.libraryClass("System.Type"), "get_IsValueType",
                         withThis(boolType));
    }
}

/// `M<T>(T value, int number)`, which takes `value` for a `type` if a test of it passes.
bool genericCall(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    if (!method.mayDefineMethods()) {
        return false;
    }
    const TypeId parameter = program.module.types.methodVariable(0);
    const Callee callee = method.defineCallee(
        {.genericArity = 1, .result = type, .parameters = {parameter, int32Type}},
        program.inliningHint(), [&](MethodBuilder& body) {
            const Label otherwise = body.newLabel();
            testTypeArgument(body, parameter, type);
            body.emit(Op::Brfalse, otherwise);
            body.emit(Op::Ldarg, 0);
            body.emit(Op::Box, parameter);
            body.emit(Op::UnboxAny, type);
            body.emit(Op::Ret);
            body.place(otherwise);
            body.returnValue();
        });
    const TypeId argument = method.dares() ? program.storableType() : type;
    method.expression(argument);
    method.leaf(int32Type);
    MethodRef instance = program.module.methodRefs[callee.method];
    instance.typeArguments = {argument};
    method.callWithPushedArguments({program.module.methodRefs.intern(instance), callee.cost});
    return true;
}

/// Equality and order through interfaces, which the JIT can call directly on an unboxed value.
bool comparedGenerically(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    TypePool& types = program.module.types;
    const TypeId compared =
        program.palette.draw([](const ValueType& each) { return isNumber(each.id); })->id;
    const TypeId own = types.classVariable(0);
    const auto instanceOf = [&](std::string_view name, std::string_view assembly, TypeId argument) {
        return types.named(*types[program.libraryClass(name, assembly)].classId(), {argument});
    };
    if (method.choices.oneIn(2)) {
        constexpr std::string_view name = "System.Collections.Generic.EqualityComparer`1";
        const TypeId comparer = instanceOf(name, "System.Collections", compared);
        method.callLibrary(comparer, "get_Default",
                           {.result = instanceOf(name, "System.Collections", own)});
        method.expression(compared);
        method.expression(compared);
        method.callLibrary(comparer, "Equals", withThis(boolType, {own, own}));
    } else {
        const bool isBoxed = method.choices.oneIn(2);
        isBoxed ? method.expression(compared) : method.addressOf(compared);
        if (isBoxed) {
            method.emit(Op::Box, compared);
        }
        method.expression(compared);
        if (!isBoxed) {
            method.emit(Op::Constrained, compared);
        }
        method.callLibrary(instanceOf("System.IEquatable`1", "System.Runtime", compared), "Equals",
                           withThis(boolType, {own}));
    }
    method.convert(int32Type, type);
    return true;
}

} // namespace

Family boxingFamily() {
    constexpr Sorts numbers = sortsOf(Sort::Integer, Sort::Float);
    return {.name = "boxing",
            .expressions = {{20, box, sortsOf(Sort::Reference)},
                            {6, throughBox, storableSorts},
                            {6, fromObject, storableSorts},
                            {10, newNullable, sortsOf(Sort::Struct)},
                            {5, fromNullable, numbers},
                            {3, genericCall, storableSorts},
                            {2, comparedGenerically}},
            .types = {{2, offerObject}, {1, offerNullable}}};
}

} // namespace jitquake::generator
