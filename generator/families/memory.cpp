// Memory seen as bytes: pointers, `Unsafe`, block operations, `localloc` and pinning. Each access
// lies within a value that is all integers, and is written so that the verifier can tell.
#include "generator/families/sequences.h"

namespace jitquake::generator {
namespace {

using namespace il;

const ValueType& anyDense(ProgramBuilder& program) {
    return program.choices.oneIn(3)
               ? program
                     .palette[program.choices.among({int16Type, uint16Type, int32Type, int64Type})]
               : *program.palette.draw(&ValueType::isDense);
}

const ValueType* denseWithin(MethodBuilder& method, std::uint64_t bytes, const PlaceWish& wish) {
    const auto fits = [&](const ValueType& each) {
        return each.isDense && each.bytes <= bytes && wish.accepts(each);
    };
    const ValueType& number = method.program.palette[method.choices.among(allNumbers()).type];
    return fits(number) && !method.choices.oneIn(4) ? &number : method.program.palette.draw(fits);
}

void callUnsafe(MethodBuilder& method, std::string_view name, const Signature& signature,
                std::vector<TypeId> typeArguments) {
    method.callLibrary(method.program.libraryClass("System.Runtime.CompilerServices.Unsafe",
                                                   "System.Runtime.CompilerServices.Unsafe"),
                       name, signature, std::move(typeArguments));
}

/// Moves the address on the stack forward by at most `slack` bytes.
void offsetWithin(MethodBuilder& method, std::uint64_t slack) {
    if (slack == 0 || method.choices.oneIn(4)) {
        return;
    }
    if (method.choices.oneIn(4)) {
        method.leaf(int32Type);
        method.constant(int32Type, static_cast<std::int64_t>(slack));
        method.emit(Op::And);
    } else {
        method.constant(int32Type, static_cast<std::int64_t>(method.choices.below(slack + 1)));
    }
    method.emit(Op::ConvI);
    method.emit(Op::Add);
}

/// Some of the bytes of a value, as another type.
std::optional<Place> reinterpreted(MethodBuilder& method, const PlaceWish& wish) {
    TypePool& types = method.program.module.types;
    const ValueType& whole = anyDense(method.program);
    const ValueType* part = denseWithin(method, whole.bytes, wish);
    if (part == nullptr) {
        return std::nullopt;
    }
    const int way = method.choices.between(0, 3);
    way == 0 ? method.addressOf(whole.id) : method.address(method.variable(whole.id));
    if (way == 1) {
        method.emit(Op::ConvU);
    }
    if (way != 2) {
        offsetWithin(method, whole.bytes - part->bytes);
        return method.placeAt(part->id);
    }
    const TypeId first = types.byRef(types.methodVariable(0));
    callUnsafe(
        method, "As",
        {.genericArity = 2, .result = types.byRef(types.methodVariable(1)), .parameters = {first}},
        {whole.id, part->id});
    method.constant(int32Type,
                    static_cast<std::int64_t>(method.choices.below(whole.bytes / part->bytes)));
    callUnsafe(method, "Add",
               {.genericArity = 1, .result = first, .parameters = {first, int32Type}}, {part->id});
    return method.placeAt(part->id);
}

/// Fills one variable from another in pieces, as a swap of bytes does.
bool piecewiseCopy(MethodBuilder& method) {
    const ValueType& whole = anyDense(method.program);
    const auto [to, from] = std::array{method.variable(whole.id), method.variable(whole.id)};
    const ValueType* piece =
        denseWithin(method, std::max<std::uint64_t>(whole.bytes / 2, 1),
                    {[](const ValueType& each) { return isInteger(each.id); }});
    if (piece == nullptr) {
        return false;
    }
    const std::uint64_t count = whole.bytes / piece->bytes;
    const auto at = [&](Variable variable, std::uint64_t index) {
        method.address(variable);
        method.constant(nativeIntType, static_cast<std::int64_t>(index * piece->bytes));
        method.emit(Op::Add);
        return method.placeAt(piece->id);
    };
    for (std::uint64_t index = 0; index < std::min<std::uint64_t>(count, 4); ++index) {
        const Place target = at(to, index);
        method.choices.oneIn(4) ? method.fresh(piece->id)
                                : method.emit(at(from, method.choices.below(count)).load);
        method.emit(target.store);
    }
    return true;
}

void pushByteCount(MethodBuilder& method, std::uint64_t most) {
    const bool isVariable = method.choices.oneIn(4);
    if (isVariable) {
        method.leaf(int32Type);
    }
    method.constant(int32Type, static_cast<std::int64_t>(most));
    if (isVariable) {
        method.emit(Op::And);
    }
}

bool blockOperation(MethodBuilder& method) {
    const ValueType& targetType = anyDense(method.program);
    const ValueType& sourceType = anyDense(method.program);
    const auto [target, source] =
        std::array{method.variable(targetType.id), method.variable(sourceType.id)};
    const bool copies = target != source && method.choices.oneIn(2);
    const std::uint64_t most =
        copies ? std::min(targetType.bytes, sourceType.bytes) : targetType.bytes;
    const std::uint64_t bytes = method.choices.oneIn(2) ? most : 1 + method.choices.below(most);
    method.address(target);
    offsetWithin(method, targetType.bytes - bytes);
    if (copies) {
        method.address(source);
        offsetWithin(method, sourceType.bytes - bytes);
    } else {
        method.choices.oneIn(2) ? method.constant(int32Type, 0) : method.leaf(int32Type);
    }
    pushByteCount(method, bytes);
    method.emit(Op::Unaligned, 1);
    method.emit(copies ? Op::Cpblk : Op::Initblk);
    return true;
}

/// Zeroed memory on the stack, which lives on in a span or is used at once.
bool stackAllocation(MethodBuilder& method) {
    ProgramBuilder& program = method.program;
    const ValueType& element = anyDense(program);
    const auto count = static_cast<std::uint64_t>(method.choices.between(1, 16));
    const std::uint64_t bytes = count * element.bytes;
    // It is not given back before the method returns.
    const std::uint64_t total = (bytes + 64) * std::max<std::uint64_t>(method.meter.runs, 1);
    if (!method.zeroesLocals() || method.isInside(Region::Catch) ||
        method.isInside(Region::Finally) || !method.meter.hasRoomFor(total)) {
        return false;
    }
    method.meter.addRoom(total);
    method.constant(int32Type, static_cast<std::int64_t>(bytes));
    if (method.choices.oneIn(3)) {
        method.leaf(int32Type);
        method.constant(int32Type, 31);
        method.emit(Op::And);
        method.emit(Op::Add);
    }
    method.emit(Op::ConvU);
    method.emit(Op::Localloc);
    const TypeId span = defineSpan(program, element.id);
    if (method.choices.oneIn(2)) {
        const TypeId pointer =
            program.module.types.intern({.kind = TypeKind::Pointer, .parts = {voidType}});
        method.constant(int32Type, static_cast<std::int64_t>(count));
        method.emit(Op::Newobj,
                    program.libraryMethod(span, ".ctor", withThis(voidType, {pointer, int32Type})));
        method.store(method.variable(span));
        return true;
    }
    for (int left = method.choices.between(0, 3); left > 0; --left) {
        method.emit(Op::Dup);
        offsetWithin(method, bytes - element.bytes);
        method.assign(method.placeAt(element.id));
    }
    offsetWithin(method, bytes - element.bytes);
    method.emit(method.placeAt(element.id).load);
    method.consume(element.id);
    return true;
}

/// A pointer to what may be on the heap, and is held still meanwhile.
bool pinnedAccess(MethodBuilder& method) {
    TypePool& types = method.program.module.types;
    const ValueType& target = anyDense(method.program);
    const Variable pin = method.newLocal(
        types.intern({.kind = TypeKind::Pinned, .parts = {types.byRef(target.id)}}));
    method.addressOf(target.id);
    method.store(pin);
    for (int left = method.choices.between(1, 2); left > 0; --left) {
        method.load(pin);
        method.emit(Op::ConvU);
        method.assign(method.placeAt(target.id));
    }
    method.nullAddress();
    method.store(pin);
    return true;
}

} // namespace

Family memoryFamily() {
    return {.name = "memory",
            .statements = {{4, piecewiseCopy},
                           {4, blockOperation},
                           {4, stackAllocation},
                           {2, pinnedAccess}},
            .places = {{10, reinterpreted}}};
}

} // namespace jitquake::generator
