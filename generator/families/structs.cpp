// Structs from a few bytes to megabytes, as locals, arguments, results and temporaries.
#include "generator/families/struct_types.h"
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// A struct of which the method's frame has room for `count`.
std::optional<StructType> reserveStructs(MethodBuilder& method, std::uint64_t count) {
    std::uint64_t bytes = 4 << 20;
    while (bytes >= 64 && !method.meter.hasRoomFor(bytes * count)) {
        bytes /= 2;
    }
    if (bytes < 64) {
        return std::nullopt;
    }
    StructType chosen = chooseStruct(method.program, bytes);
    method.meter.addRoom(chosen.bytes * count);
    return chosen;
}

/// With the struct's address on the stack: leaves the address of the struct that holds the field.
FieldRefId descend(MethodBuilder& method, const StructType& type) {
    const std::vector<FieldRefId> path = method.choices.among(type.integerPaths);
    for (const FieldRefId field : std::span(path).first(path.size() - 1)) {
        method.emit(Op::Ldflda, field);
    }
    return path.back();
}

void writeField(MethodBuilder& method, const StructType& type) {
    const FieldRefId field = descend(method, type);
    method.leaf(int32Type);
    method.emit(Op::Stfld, field);
}

void readField(MethodBuilder& method, const StructType& type) {
    method.emit(Op::Ldfld, descend(method, type));
}

Variable newStructLocal(MethodBuilder& method, const StructType& type) {
    const Variable local = method.newLocal(type.type);
    if (!type.plainFields.empty() && method.choices.oneIn(2)) {
        for (const FieldRefId field : type.plainFields) {
            method.address(local);
            method.leaf(int32Type);
            method.emit(Op::Stfld, field);
        }
        return local;
    }
    if (!method.zeroesLocals() || method.choices.oneIn(2)) {
        method.address(local);
        method.emit(Op::Initobj, type.type);
    }
    if (type.referenceField && method.choices.oneIn(2)) {
        method.address(local);
        method.emit(Op::Ldstr, method.program.module.strings.intern(u"held"));
        method.emit(Op::Stfld, *type.referenceField);
    }
    if (!method.choices.oneIn(3)) {
        method.address(local);
        writeField(method, type);
    }
    return local;
}

/// Defines a method with `signature`, whose code `write` gives, and calls it.
void callNewMethod(MethodBuilder& caller, const Signature& signature,
                   const std::function<void(MethodBuilder&)>& write) {
    ProgramBuilder& program = caller.program;
    const std::uint16_t hint =
        program.choices.oneIn(2) ? impl_flag::noInlining : program.inliningHint();
    caller.callWithPushedArguments(caller.defineCallee(signature, hint, [&](MethodBuilder& callee) {
        write(callee);
        callee.emit(Op::Ret);
    }));
}

/// The local's address escapes, unless the callee is inlined.
void lendAddress(MethodBuilder& method, Variable local, const StructType& type) {
    method.address(local);
    const TypeId pointer = method.program.module.types.byRef(type.type);
    callNewMethod(method, {.parameters = {pointer}}, [&](MethodBuilder& callee) {
        callee.emit(Op::Ldarg, 0);
        writeField(callee, type);
    });
}

/// Pushes an `int32` that has been through a struct local.
void throughLocal(MethodBuilder& method, const StructType& type, bool isCopied) {
    Variable local = newStructLocal(method, type);
    if (method.choices.oneIn(2)) {
        lendAddress(method, local, type);
    }
    if (isCopied) {
        method.load(local);
        local = method.newLocal(type.type);
        method.store(local);
    }
    method.address(local);
    readField(method, type);
}

bool structLocal(MethodBuilder& method) {
    const bool isCopied = method.choices.oneIn(3);
    const auto type = reserveStructs(method, isCopied ? 2 : 1);
    if (type) {
        throughLocal(method, *type, isCopied);
        method.consume(int32Type);
    }
    return type.has_value();
}

/// A struct that stays alive across other code.
bool longLivedLocal(MethodBuilder& method) {
    const auto type = reserveStructs(method, 1);
    if (!type) {
        return false;
    }
    const Variable local = newStructLocal(method, *type);
    for (int left = method.choices.between(1, 3); left > 0; --left) {
        method.statement();
        method.address(local);
        if (left > 1 && method.choices.oneIn(2)) {
            writeField(method, *type);
        } else {
            readField(method, *type);
            method.consume(int32Type);
        }
    }
    return true;
}

/// A struct that is made, passed on and read by value, through temporaries.
bool byValue(MethodBuilder& method, TypeId result) {
    const int relays = method.choices.between(0, 2);
    // Each call takes a temporary and room for its argument, and the callee takes as much again.
    const auto type =
        method.mayDefineMethods() ? reserveStructs(method, 5U + 2U * relays) : std::nullopt;
    if (!type) {
        return false;
    }
    const Variable argument{true, 0, type->type};
    method.leaf(int32Type);
    callNewMethod(method, {.result = type->type, .parameters = {int32Type}},
                  [&](MethodBuilder& maker) { maker.load(newStructLocal(maker, *type)); });
    for (int left = relays; left > 0; --left) {
        callNewMethod(method, {.result = type->type, .parameters = {type->type}},
                      [&](MethodBuilder& relay) {
                          relay.address(argument);
                          writeField(relay, *type);
                          relay.load(argument);
                      });
    }
    if (method.choices.oneIn(2)) {
        for (const FieldRefId field : method.choices.among(type->integerPaths)) {
            method.emit(Op::Ldfld, field);
        }
    } else {
        callNewMethod(method, {.result = int32Type, .parameters = {type->type}},
                      [&](MethodBuilder& reader) {
                          reader.address(argument);
                          readField(reader, *type);
                      });
    }
    method.convert(int32Type, result);
    return true;
}

/// A small method with a large frame, which is cheap to inline by its IL size.
std::optional<Callee> defineHolder(MethodBuilder& caller) {
    ProgramBuilder& program = caller.program;
    if (!caller.mayDefineMethods()) {
        return std::nullopt;
    }
    const MethodId id =
        program.defineMethod(program.mainClass, {.result = int32Type}, program.inliningHint());
    MethodBuilder holder(caller, id);
    if (const auto type = reserveStructs(holder, 1)) {
        throughLocal(holder, *type, false);
    } else {
        holder.leaf(int32Type);
    }
    holder.emit(Op::Ret);
    return program.callees.emplace_back(Callee{program.reference(id), holder.finish()});
}

bool callHolder(MethodBuilder& method) {
    const auto holder = defineHolder(method);
    if (!holder || !method.meter.canCall(holder->cost)) {
        return false;
    }
    method.call(*holder);
    method.consume(int32Type);
    return true;
}

bool coldHolder(MethodBuilder& method) {
    method.never([&] { callHolder(method); });
    return true;
}

/// A method whose frame may be far too large to run on.
bool compiledOnly(MethodBuilder& method) {
    ProgramBuilder& program = method.program;
    if (!method.mayDefineMethods()) {
        return false;
    }
    const MethodId id = program.defineMethod(program.mainClass,
                                             {.result = int32Type, .parameters = {int32Type}}, 0);
    MethodBuilder huge(program, id, CostMeter::unlimited, 2);
    longLivedLocal(huge);
    huge.returnValue();
    huge.finish();
    program.compiledOnly.push_back(program.reference(id));
    return structLocal(method);
}

} // namespace

Family structsFamily() {
    return {"structs",
            {{8, structLocal},
             {5, longLivedLocal},
             {4, callHolder},
             {2, coldHolder},
             {1, compiledOnly}},
            {{2, byValue}}};
}

} // namespace jitquake::generator
