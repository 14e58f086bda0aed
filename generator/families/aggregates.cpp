// Small structs of any fields: what the JIT promotes, copies in blocks and passes in registers.
#include "generator/families/callees.h"
#include "generator/families/fields.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::uint64_t largestField = 64;
constexpr Sorts structs = sortsOf(Sort::Struct);

void offerStruct(ProgramBuilder& program, ValueType type) {
    const TypeId id = type.id;
    type.sort = Sort::Struct;
    type.make = plainHelper(int32Type, id, [id](MethodBuilder& maker) {
        const Variable made = maker.newLocal(id);
        maker.address(made);
        maker.emit(Op::Initobj, id);
        fillFields(maker, maker.program.palette[id].fields, {true, 0, int32Type},
                   [&] { maker.address(made); });
        maker.load(made);
    });
    type.digest = plainHelper(id, int64Type, [id](MethodBuilder& reader) {
        reader.constant(int64Type, 0);
        digestFields(reader, reader.program.palette[id].fields,
                     [&] { reader.emit(Op::Ldarga, 0); });
    });
    type.fresh = [id](MethodBuilder& method) {
        const Variable zeroed = method.newLocal(id);
        method.address(zeroed);
        method.emit(Op::Initobj, id);
        method.load(zeroed);
    };
    program.palette.add(std::move(type));
}

/// Any fields, in order. Many have but one type, as pairs and colours do.
void defineRecord(ProgramBuilder& program) {
    Choices& choices = program.choices;
    const ClassId id = program.defineStruct("R");
    ValueType record{.id = program.module.types.named(id), .bytes = 0};
    const bool isUniform = choices.oneIn(3);
    TypeId type = int32Type;
    for (int left = choices.scaled(1, 7); left > 0; --left) {
        if (!isUniform || record.fields.empty()) {
            type = choices.oneIn(2) ? choices.among(allNumbers()).type : program.storableType();
            type = program.palette[type].bytes > largestField ? int32Type : type;
        }
        record.fields.push_back(program.reference(program.defineField(id, type)));
        const std::uint64_t bytes = program.palette[type].bytes;
        record.bytes += isUniform ? bytes : 2 * std::max<std::uint64_t>(bytes, 8);
    }
    record.isDense = isUniform && program.palette[type].isDense;
    // The runtime would ignore it with a reference, or misalign one in a nested struct.
    if (choices.oneIn(6) && std::ranges::all_of(record.fields, [&](FieldRefId field) {
            return isNumber(program.typeOf(field));
        })) {
        program.module.classes[id].layout = {.packing = choices.among<std::uint16_t>({1, 2})};
    }
    offerStruct(program, std::move(record));
}

/// Integers that cover every byte, and others across them.
void defineUnion(ProgramBuilder& program) {
    Choices& choices = program.choices;
    const ClassId id = program.defineStruct("U");
    std::uint32_t& flags = program.module.classes[id].flags;
    flags = (flags & ~class_flag::sequentialLayout) | class_flag::explicitLayout;
    ValueType overlay{.id = program.module.types.named(id), .bytes = 0, .isDense = true};
    const auto addField = [&](TypeId type, std::uint64_t offset) {
        const FieldId field = program.defineField(id, type);
        program.module.fields[field].offset = offset;
        overlay.fields.push_back(program.reference(field));
        return offset + program.palette[type].bytes;
    };
    const auto drawInteger = [&](std::uint64_t mostBytes) {
        return anyInteger(choices, static_cast<int>(std::min<std::uint64_t>(mostBytes, 8))).type;
    };
    const auto size = choices.among<std::uint64_t>({2, 4, 8, 8, 12, 16, 16, 24, 32});
    // No field is aligned more strictly than the size, or the runtime would pad the end.
    const std::uint64_t widest = std::min<std::uint64_t>(size & -size, 8);
    while (overlay.bytes < size) {
        overlay.bytes =
            addField(drawInteger(std::min(widest, size - overlay.bytes)), overlay.bytes);
    }
    for (int left = choices.between(1, 3); left > 0; --left) {
        const ValueType* inner = program.palette.draw([&](const ValueType& each) {
            return each.isDense && each.sort == Sort::Struct && each.bytes <= size && widest == 8;
        });
        const TypeId type = inner != nullptr && choices.oneIn(2) ? inner->id : drawInteger(widest);
        const std::uint64_t bytes = program.palette[type].bytes;
        const std::uint64_t step = choices.oneIn(4) ? 1 : bytes;
        addField(type, choices.below((size - bytes) / step + 1) * step);
    }
    offerStruct(program, std::move(overlay));
}

/// A struct that is put together field by field, over zeroes or over another's copy.
bool assembled(MethodBuilder& method, TypeId type) {
    const ValueType& described = method.program.palette[type];
    if (described.fields.empty()) {
        return false;
    }
    const Variable made = method.newLocal(type);
    const int start = method.choices.between(0, 2);
    if (start == 0) {
        method.address(made);
        method.emit(Op::Initobj, type);
    } else if (start == 1) {
        method.leaf(type);
        method.store(made);
    }
    for (const FieldRefId field : described.fields) {
        if (start == 2 || method.choices.oneIn(2)) {
            method.address(made);
            const TypeId held = method.program.typeOf(field);
            method.choices.oneIn(2) ? method.leaf(held) : method.expression(held);
            method.emit(Op::Stfld, field);
        }
    }
    method.load(made);
    return true;
}

bool constructed(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    const ValueType& described = program.palette[type];
    if (described.fields.empty() || described.fields.size() > 4 || !method.mayDefineMethods()) {
        return false;
    }
    // Constructors differ by signature alone, so a struct gets one.
    const ClassId owner = *program.module.types[type].classId();
    for (const MethodId each : program.module.classes[owner].methods) {
        if (program.module.methods[each].name == ".ctor") {
            method.call({program.reference(each), {100, 512}}, Op::Newobj);
            return true;
        }
    }
    std::vector<TypeId> parameters;
    parameters.reserve(described.fields.size());
    for (const FieldRefId field : described.fields) {
        parameters.push_back(program.typeOf(field));
    }
    MethodBuilder body(method,
                       program.declareConstructor(owner, parameters, program.inliningHint()));
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        body.emit(Op::Ldarg, 0);
        body.emit(Op::Ldarg, static_cast<std::int64_t>(index + 1));
        body.emit(Op::Stfld, described.fields[index]);
    }
    body.emit(Op::Ret);
    method.call({program.reference(body.id), body.finish()}, Op::Newobj);
    return true;
}

bool copyOrClear(MethodBuilder& method) {
    const ValueType* type = method.program.palette.draw(&ValueType::isRecord);
    if (type == nullptr) {
        return false;
    }
    method.addressOf(type->id);
    switch (method.choices.below(4)) {
    case 0:
        method.emit(Op::Initobj, type->id);
        break;
    case 1:
        method.addressOf(type->id);
        method.emit(Op::Cpobj, type->id);
        break;
    default:
        method.expression(type->id);
        method.emit(Op::Stobj, type->id);
    }
    return true;
}

/// A method that works on the struct where it lies.
bool instanceCall(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    const ValueType* owner = program.palette.draw(&ValueType::isRecord);
    if (owner == nullptr || !method.mayDefineMethods()) {
        return false;
    }
    const Signature signature =
        withThis(type, {program.choices.oneIn(2) ? owner->id : program.variableType()});
    MethodBuilder body(method, program.defineMethod(*program.module.types[owner->id].classId(),
                                                    signature, program.inliningHint()));
    body.shareConstant({true, 0, program.addressType(owner->id)});
    writeCalleeBody(body);
    method.addressOf(owner->id);
    method.call({program.reference(body.id), body.finish()});
    return true;
}

bool size(MethodBuilder& method, TypeId type) {
    method.emit(Op::Sizeof, method.choices.among(allNumbers()).type);
    method.convert(int32Type, type);
    return true;
}

} // namespace

Family aggregatesFamily() {
    return {.name = "aggregates",
            .statements = {{10, copyOrClear}},
            .expressions = {{12, assembled, structs},
                            {5, constructed, structs},
                            {3, instanceCall, storableSorts},
                            {1, size}},
            .places = {{12, fieldPlace}},
            .types = {{4, defineRecord}, {2, defineUnion}}};
}

} // namespace jitquake::generator
