// Static fields: shared ones, and those of classes with initializers.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

struct Initialized {
    std::vector<FieldRefId> fields;
};

std::optional<Place> global(MethodBuilder& method, const PlaceWish& wish) {
    ProgramBuilder& program = method.program;
    const FieldRefId* old = method.choices.amongThose(program.globals, [&](FieldRefId each) {
        return wish.accepts(program.palette[program.typeOf(each)]);
    });
    if (old != nullptr && (program.globals.size() >= 6 || !method.choices.oneIn(8))) {
        return method.placeOf(*old);
    }
    const ValueType* type = program.palette.draw(
        [&](const ValueType& each) { return each.isStorable() && wish.accepts(each); });
    if (type == nullptr) {
        return std::nullopt;
    }
    return method.placeOf(
        program.globals.emplace_back(program.defineStatic(program.mainClass, type->id)));
}

/// A class whose initializer sets one field. Unless it may run at any time before the first use,
/// it shows in the checksum just when it ran.
FieldRefId defineInitialized(MethodBuilder& user, TypeId type) {
    ProgramBuilder& program = user.program;
    Module& module = program.module;
    const ClassId owner = program.defineClass("K");
    const FieldRefId field = program.defineStatic(owner, type);
    const bool isRelaxed = isNumber(type) && user.choices.oneIn(2);
    if (isRelaxed) {
        module.classes[owner].flags |= class_flag::beforeFieldInit;
    }
    if (!user.choices.oneIn(3)) {
        module.fields[module.fieldRefs[field].field].flags |= field_flag::initOnly;
    }
    MethodBuilder body(user, program.defineMethod(owner, {}, 0));
    module.methods[body.id].name = ".cctor";
    module.methods[body.id].flags |= method_flag::specialName | method_flag::runtimeSpecialName;
    body.fresh(type);
    body.emit(Op::Stsfld, field);
    if (!isRelaxed) {
        body.constant(int32Type, 1);
        body.addToChecksum(int32Type);
    }
    body.emit(Op::Ret);
    body.finish();
    return field;
}

bool initializedField(MethodBuilder& method, TypeId type) {
    std::vector<FieldRefId>& fields = method.program.state<Initialized>().fields;
    const FieldRefId* old = method.choices.amongThose(
        fields, [&](FieldRefId each) { return method.program.typeOf(each) == type; });
    // Running an initializer takes the JIT and the class loader, and their stack.
    constexpr Cost firstUse{0, 96 << 10};
    if (!method.meter.canCall(firstUse)) {
        return false;
    }
    method.meter.addCall(firstUse);
    const FieldRefId field = old != nullptr && !method.choices.oneIn(8)
                                 ? *old
                                 : fields.emplace_back(defineInitialized(method, type));
    method.emit(Op::Ldsfld, field);
    return true;
}

} // namespace

Family staticsFamily() {
    return {.name = "statics",
            .expressions = {{5, initializedField, storableSorts}},
            .places = {{8, global}}};
}

} // namespace jitquake::generator
