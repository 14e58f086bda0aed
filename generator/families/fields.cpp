#include "generator/families/fields.h"

namespace jitquake::generator {

using namespace il;

void fillFields(MethodBuilder& method, std::span<const FieldRefId> fields, Variable seed,
                const MethodBuilder::Code& pushOwner) {
    for (const FieldRefId field : fields) {
        const TypeId type = method.program.typeOf(field);
        pushOwner();
        method.load(seed);
        if (isNumber(type)) {
            method.constant(int32Type, method.choices.oneIn(2) ? method.choices.between(-8, 8)
                                                               : method.program.integer(int32Type));
            method.emit(Op::Add);
        }
        method.make(type);
        method.emit(Op::Stfld, field);
    }
}

void digestFields(MethodBuilder& method, std::span<const FieldRefId> fields,
                  const MethodBuilder::Code& pushOwner) {
    for (const FieldRefId field : fields) {
        method.constant(int64Type, 31);
        method.emit(Op::Mul);
        pushOwner();
        method.emit(Op::Ldfld, field);
        method.digest(method.program.typeOf(field));
        method.emit(Op::Add);
    }
}

std::optional<Place> fieldPlace(MethodBuilder& method, const PlaceWish& wish) {
    ProgramBuilder& program = method.program;
    const auto isWanted = [&](FieldRefId field) {
        return wish.accepts(program.palette[program.typeOf(field)]);
    };
    const ValueType* owner = program.palette.draw(
        [&](const ValueType& each) { return std::ranges::any_of(each.fields, isWanted); });
    if (owner == nullptr) {
        return std::nullopt;
    }
    // A field can be read from a struct's value as well as through its address.
    if (owner->sort == Sort::Reference || (wish.isReadOnly && method.choices.oneIn(3))) {
        method.expression(owner->id);
    } else {
        method.addressOf(owner->id);
    }
    return method.placeOf(*method.choices.amongThose(owner->fields, isWanted));
}

} // namespace jitquake::generator
