// Byrefs as variables, arguments and results, which make aliases; and atomic and volatile access.
#include "generator/families/callees.h"
#include "generator/families/induction.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr Sorts addresses = sortsOf(Sort::Address);

void offerAddress(ProgramBuilder& program) {
    program.palette.offer(program.addressType(program.storableType()));
}

bool addressOfPlace(MethodBuilder& method, TypeId type) {
    method.addressOf(method.program.palette[type].element);
    return true;
}

std::optional<Place> throughAddress(MethodBuilder& method, const PlaceWish& wish) {
    Palette& palette = method.program.palette;
    const auto suits = [&](const ValueType& each) {
        return each.sort == Sort::Address && wish.accepts(palette[each.element]);
    };
    if (const auto held = method.readable(suits); held && !method.choices.oneIn(4)) {
        method.load(*held);
        return method.placeAt(palette[held->type].element);
    }
    const ValueType* type = palette.draw(suits);
    if (type == nullptr) {
        return std::nullopt;
    }
    method.expression(type->id);
    return method.placeAt(type->element);
}

/// A variable by way of its address, which the JIT must see through.
std::optional<Place> throughOwnAddress(MethodBuilder& method, const PlaceWish& wish) {
    const ValueType* type = method.program.palette.draw(
        [&](const ValueType& each) { return each.isStorable() && wish.accepts(each); });
    if (type == nullptr) {
        return std::nullopt;
    }
    method.address(method.variable(type->id));
    return method.placeAt(type->id);
}

/// A method that returns one of the two addresses that it is given.
bool selectedAddress(MethodBuilder& method, TypeId type) {
    if (!method.mayDefineMethods()) {
        return false;
    }
    const Callee callee = method.defineCallee(
        {.result = type, .parameters = {type, type, int32Type}}, method.program.inliningHint(),
        [&](MethodBuilder& body) {
            // Were they variables, they might come to point into the callee's own frame.
            body.shareConstant({true, 0, type});
            body.shareConstant({true, 1, type});
            const Label second = body.newLabel();
            if (body.choices.oneIn(2)) {
                body.effect();
            }
            body.jumpIf(second);
            body.emit(Op::Ldarg, 0);
            body.emit(Op::Ret);
            body.place(second);
            body.emit(Op::Ldarg, 1);
            body.emit(Op::Ret);
        },
        2);
    method.call(callee);
    return true;
}

bool atomic(MethodBuilder& method, TypeId type) {
    if (type == nativeIntType) {
        return false;
    }
    // A field of a packed struct or a union could straddle two cache lines, which is very slow.
    method.address(method.variable(type));
    const char* name = method.choices.among({"Add", "Exchange", "CompareExchange", "And", "Or"});
    Signature signature{.result = type,
                        .parameters = {method.program.module.types.byRef(type), type}};
    method.expression(type);
    if (name == std::string_view("CompareExchange")) {
        method.leaf(type);
        signature.parameters.push_back(type);
    }
    method.callLibrary(
        method.program.libraryClass("System.Threading.Interlocked", "System.Threading"), name,
        signature);
    return true;
}

void accessPrefix(MethodBuilder& method) {
    method.choices.oneIn(2) ? method.emit(Op::Volatile)
                            : method.emit(Op::Unaligned, method.choices.among({1, 2, 4}));
}

bool prefixedLoad(MethodBuilder& method, TypeId type) {
    method.addressOf(type);
    accessPrefix(method);
    method.emit(method.placeAt(type).load);
    return true;
}

bool prefixedStore(MethodBuilder& method) {
    const TypeId type = method.program.storableType();
    method.addressOf(type);
    method.expression(type);
    accessPrefix(method);
    method.emit(method.placeAt(type).store);
    return true;
}

bool throughTypedReference(MethodBuilder& method, TypeId type) {
    const TypeId held = method.dares() ? method.program.storableType() : type;
    method.addressOf(held);
    method.emit(Op::Mkrefany, held);
    if (method.choices.oneIn(3)) {
        method.emit(Op::Dup);
        method.emit(Op::Refanytype);
        method.emit(Op::Pop);
    }
    method.emit(Op::Refanyval, type);
    method.emit(method.placeAt(type).load);
    return true;
}

/// Computes with a variable or a field of it, changes that through an alias, and computes again.
bool aliasedUpdate(MethodBuilder& method) {
    ProgramBuilder& program = method.program;
    const ValueType* record = program.palette.draw(&ValueType::isRecord);
    const bool isField = record != nullptr && !method.choices.oneIn(3);
    const Variable holder = method.variable(isField ? record->id : program.storableType());
    const Place target =
        isField ? method.placeOf(method.choices.among(record->fields)) : method.placeOf(holder);
    const auto access = [&](const Instruction& instruction) {
        if (isField) {
            method.address(holder);
        }
        method.emit(instruction);
    };
    const std::int64_t factor = isInteger(target.type) ? method.choices.among({1, 7, 1001}) : 1;
    const auto compute = [&] {
        access(target.load);
        if (factor != 1) {
            method.constant(onStack(target.type), factor);
            method.emit(Op::Mul);
        }
    };
    const Variable alias = method.variable(program.addressType(target.type));
    access(target.address);
    method.store(alias);
    // OSR code starts in a loop, and never sees what came before it.
    if (method.choices.oneIn(2)) {
        writeShortLoop(method, [&] { method.constant(int32Type, 3); }, [&] { method.effect(); });
    } else {
        method.block(2);
    }
    compute();
    method.load(alias);
    method.assign(method.placeAt(target.type));
    method.consume(onStack(target.type));
    compute();
    method.consume(onStack(target.type));
    return true;
}

} // namespace

Family addressesFamily() {
    return {.name = "addresses",
            .statements = {{4, aliasedUpdate}, {1, prefixedStore}},
            .expressions = {{30, addressOfPlace, addresses},
                            {4, selectedAddress, addresses},
                            {2, atomic},
                            {2, prefixedLoad, storableSorts},
                            {1, throughTypedReference, storableSorts}},
            .places = {{14, throughAddress}, {3, throughOwnAddress}},
            .types = {{3, offerAddress}}};
}

} // namespace jitquake::generator
