// Calls through delegates and function pointers.
#include "generator/families/callees.h"
#include "generator/families/class_types.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// The targets of a delegate that is passed around call nothing, so this bounds them.
constexpr Cost targetCost{40, 512};

/// `Func` or `Action` for a signature.
TypeId delegateType(ProgramBuilder& program, const Signature& signature) {
    std::vector<TypeId> arguments = signature.parameters;
    if (signature.result != voidType) {
        arguments.push_back(signature.result);
    }
    std::string name = signature.result == voidType ? "System.Action" : "System.Func";
    if (!arguments.empty()) {
        name += "`" + std::to_string(arguments.size());
    }
    const ClassId id = *program.module.types[program.libraryClass(name)].classId();
    return program.module.types.named(id, std::move(arguments));
}

/// With the target and the function on the stack.
void construct(MethodBuilder& method, TypeId delegate) {
    method.emit(Op::Newobj,
                method.program.libraryMethod(delegate, ".ctor",
                                             withThis(voidType, {objectType, nativeIntType})));
}

void bindStatic(MethodBuilder& method, TypeId delegate, MethodRefId target) {
    method.emit(Op::Ldnull);
    method.emit(Op::Ldftn, target);
    construct(method, delegate);
}

void invoke(MethodBuilder& method, TypeId delegate, const Signature& signature) {
    TypePool& types = method.program.module.types;
    Signature generic = withThis(voidType);
    for (std::uint32_t index = 0; index < signature.parameters.size(); ++index) {
        generic.parameters.push_back(types.classVariable(index));
    }
    if (signature.result != voidType) {
        generic.result = types.classVariable(static_cast<std::uint32_t>(generic.parameters.size()));
    }
    method.callLibrary(delegate, "Invoke", generic);
}

Signature unarySignature() { return {.result = int32Type, .parameters = {int32Type}}; }

/// A lambda as compilers make it: an instance method of a class that holds what it captured.
struct Closure {
    MethodRefId constructor{};
    FieldRefId captured{};
    MethodRefId body{};
};

Closure defineClosure(ProgramBuilder& program) {
    const ClassId owner = program.defineClass("D");
    const FieldRefId captured = program.reference(program.defineField(owner, int32Type));
    MethodBuilder body(program, program.defineMethod(owner, withThis(int32Type, {int32Type}), 0),
                       targetCost);
    program.module.methods[body.id].flags |= method_flag::isVirtual | method_flag::newSlot;
    body.emit(Op::Ldarg, 0);
    body.emit(Op::Ldfld, captured);
    body.emit(Op::Ldarg, 1);
    body.emit(program.choices.among({Op::Add, Op::Sub, Op::Mul, Op::Xor}));
    if (program.choices.oneIn(2)) {
        body.emit(Op::Dup);
        body.addToChecksum(int32Type);
    }
    body.emit(Op::Ret);
    body.finish();
    return {program.reference(program.defineDefaultConstructor(owner)), captured,
            program.reference(body.id)};
}

void bindClosure(MethodBuilder& method, TypeId delegate, const Closure& closure,
                 const MethodBuilder::Code& pushCaptured) {
    method.emit(Op::Newobj, closure.constructor);
    method.emit(Op::Dup);
    pushCaptured();
    method.emit(Op::Stfld, closure.captured);
    const bool isVirtual = method.choices.oneIn(3);
    if (isVirtual) {
        method.emit(Op::Dup);
    }
    method.emit(isVirtual ? Op::Ldvirtftn : Op::Ldftn, closure.body);
    construct(method, delegate);
}

void offerFunction(ProgramBuilder& program) {
    const TypeId id = delegateType(program, unarySignature());
    if (program.palette.knows(id)) {
        return;
    }
    const std::array closures{defineClosure(program), defineClosure(program)};
    ValueType type{.id = id, .sort = Sort::Reference};
    type.make = plainHelper(int32Type, id, [=](MethodBuilder& maker) {
        const auto pushSeed = [&] { maker.emit(Op::Ldarg, 0); };
        makeUnlessNegative(maker, [&] {
            pushSeed();
            maker.constant(int32Type, 3);
            maker.emit(Op::And);
            maker.either(
                Op::Brtrue, [&] { bindClosure(maker, id, closures[0], pushSeed); },
                [&] { bindClosure(maker, id, closures[1], pushSeed); });
        });
    });
    type.digest = [](MethodBuilder& method) {
        method.emit(Op::Ldnull);
        method.emit(Op::Ceq);
        method.emit(Op::ConvI8);
    };
    type.fresh = [=](MethodBuilder& method) {
        bindClosure(method, id, method.choices.among(closures), [&] { method.fresh(int32Type); });
    };
    program.palette.add(std::move(type));
}

bool invokeFunction(MethodBuilder& method, TypeId type) {
    const TypeId delegate = delegateType(method.program, unarySignature());
    if (!method.program.palette.knows(delegate)) {
        return false;
    }
    method.meter.addCall(targetCost);
    method.expression(delegate);
    method.expression(int32Type);
    invoke(method, delegate, unarySignature());
    method.convert(int32Type, type);
    return true;
}

/// Any method, through a delegate or a pointer that is made on the spot.
bool indirectCall(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    const auto callee = chooseCallee(method, type);
    if (!callee) {
        return false;
    }
    const Signature signature = program.signatureOf(callee->method);
    const bool fitsDelegate = signature.parameters.size() <= 8 &&
                              std::ranges::all_of(signature.parameters, [&](TypeId each) {
                                  return program.palette[each].isStorable();
                              });
    const auto delegate = fitsDelegate && method.choices.oneIn(3)
                              ? std::optional(delegateType(program, signature))
                              : std::nullopt;
    method.meter.addCall(callee->cost);
    if (delegate) {
        bindStatic(method, *delegate, callee->method);
    }
    for (const TypeId parameter : signature.parameters) {
        method.expression(parameter);
    }
    delegate ? invoke(method, *delegate, signature) : callThroughPointer(method, callee->method);
    method.convert(signature.result, type);
    return true;
}

} // namespace

Family delegatesFamily() {
    return {.name = "delegates",
            .expressions = {{8, invokeFunction}, {5, indirectCall, storableSorts}},
            .types = {{1, offerFunction}}};
}

} // namespace jitquake::generator
