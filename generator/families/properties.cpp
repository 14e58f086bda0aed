#include "generator/families/properties.h"

namespace jitquake::generator {
namespace {

using namespace il;

struct Property {
    FieldRefId field{};
    std::vector<TypeId> indexes; ///< What the accessors take besides the value.
    Place place;
    Cost cost;
};

struct Properties {
    std::vector<Property> all;
};

/// Does `access` to the field, perhaps after something else.
Instruction defineAccessor(MethodBuilder& caller, Property& property, Op access) {
    ProgramBuilder& program = caller.program;
    const TypeId owner = program.module.fieldRefs[property.field].owner;
    const TypeId type = program.typeOf(property.field);
    Signature signature = withThis(access == Op::Ldfld    ? type
                                   : access == Op::Ldflda ? program.addressType(type)
                                                          : voidType,
                                   property.indexes);
    if (access == Op::Stfld) {
        signature.parameters.push_back(type);
    }
    MethodBuilder body(caller, program.defineMethod(*program.module.types[owner].classId(),
                                                    signature, program.inliningHint()));
    const Variable self{true, 0, owner};
    if (caller.choices.oneIn(4)) {
        body.effect();
    } else if (caller.choices.oneIn(4)) {
        body.leaf(owner);
        body.store(self);
    }
    body.load(self);
    if (access == Op::Stfld) {
        body.emit(Op::Ldarg, std::ssize(signature.parameters));
    }
    body.emit(access, property.field);
    body.emit(Op::Ret);
    const Cost cost = body.finish();
    property.cost = {std::max(property.cost.steps, cost.steps),
                     std::max(property.cost.stackBytes, cost.stackBytes)};
    return {Op::Callvirt, program.reference(body.id)};
}

Property defineProperty(MethodBuilder& caller, FieldRefId field) {
    ProgramBuilder& program = caller.program;
    Property property{.field = field, .place = {.type = program.typeOf(field)}};
    if (caller.choices.oneIn(2)) {
        property.indexes.push_back(caller.choices.oneIn(2) ? program.module.fieldRefs[field].owner
                                                           : program.storableType());
    }
    property.place.load = defineAccessor(caller, property, Op::Ldfld);
    property.place.store = defineAccessor(caller, property, Op::Stfld);
    property.place.address = defineAccessor(caller, property, Op::Ldflda);
    return program.state<Properties>().all.emplace_back(std::move(property));
}

} // namespace

std::optional<Place> propertyPlace(MethodBuilder& method, const PlaceWish& wish) {
    ProgramBuilder& program = method.program;
    const auto isWanted = [&](FieldRefId field) {
        return wish.accepts(program.palette[program.typeOf(field)]);
    };
    const ValueType* owner = program.palette.draw([&](const ValueType& each) {
        return each.sort == Sort::Reference && std::ranges::any_of(each.fields, isWanted);
    });
    if (owner == nullptr || !method.mayDefineMethods()) {
        return std::nullopt;
    }
    const FieldRefId field = *method.choices.amongThose(owner->fields, isWanted);
    const Property* old = method.choices.amongThose(
        program.state<Properties>().all, [&](const Property& each) { return each.field == field; });
    const Property property =
        old != nullptr && !method.choices.oneIn(4) ? *old : defineProperty(method, field);
    if (!method.meter.canCall(property.cost)) {
        return std::nullopt;
    }
    method.meter.addCall(property.cost);
    method.expression(owner->id);
    for (const TypeId type : property.indexes) {
        method.leaf(type);
    }
    return property.place;
}

} // namespace jitquake::generator
