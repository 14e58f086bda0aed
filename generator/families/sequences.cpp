#include "generator/families/sequences.h"

#include "generator/families/class_types.h"

namespace jitquake::generator {
namespace {

using namespace il;

const Variable seed{true, 0, int32Type};
/// What a helper's loop is charged for. Most arrays are shorter.
constexpr std::uint64_t usualLength = 12;

void pushLengthFromSeed(MethodBuilder& maker) {
    maker.load(seed);
    maker.constant(int32Type, 15);
    maker.emit(Op::And);
}

/// Writes `body` for each index below what `pushCount` gives.
void forEachIndex(MethodBuilder& method, const MethodBuilder::Code& pushCount,
                  const std::function<void(Variable)>& body) {
    method.constant(int32Type, 0);
    const Variable index = method.spill(int32Type);
    const auto [top, end] = std::array{method.newLabel(), method.newLabel()};
    method.place(top);
    method.looping(usualLength, {}, [&] {
        method.load(index);
        pushCount();
        method.emit(Op::Bge, end);
        body(index);
        method.increase(index, 1);
        method.emit(Op::Br, top);
    });
    method.place(end);
}

/// Pushes a value for an element. Neighbours differ, and few are null or empty.
void makeElement(MethodBuilder& maker, TypeId element, Variable index) {
    maker.load(index);
    maker.constant(int32Type, maker.choices.among({3, 5, -1, 1}));
    maker.emit(Op::Mul);
    maker.load(seed);
    maker.emit(Op::Add);
    if (!isNumber(element)) {
        maker.constant(int32Type, maker.choices.among({4, 8}));
        maker.emit(Op::Or);
    }
    maker.make(element);
}

/// Pushes the digest of `count` elements, each of which `pushElement` gives.
void digestElements(MethodBuilder& reader, TypeId element, const MethodBuilder::Code& pushCount,
                    const std::function<void(Variable)>& pushElement) {
    digestUnlessNull(reader, [&] {
        reader.constant(int64Type, 1);
        const Variable sum = reader.spill(int64Type);
        forEachIndex(reader, pushCount, [&](Variable index) {
            pushElement(index);
            reader.digest(element);
            reader.load(sum);
            reader.constant(int64Type, 31);
            reader.emit(Op::Mul);
            reader.emit(Op::Add);
            reader.store(sum);
        });
        reader.load(sum);
    });
}

ValueType::Code digestOfSequence(TypeId id, TypeId element) {
    return plainHelper(id, int64Type, [=](MethodBuilder& reader) {
        const Variable sequence{true, 0, id};
        digestElements(
            reader, element, [&] { pushLength(reader, sequence); },
            [&](Variable index) {
                reader.emit(elementAt(reader, sequence, [&] { reader.load(index); }).load);
            });
    });
}

Place gridPlace(MethodBuilder& method, TypeId grid, TypeId element) {
    const auto access = [&](const char* name, TypeId result, std::vector<TypeId> parameters) {
        return Instruction(Op::Call, method.program.libraryMethod(
                                         grid, name, withThis(result, std::move(parameters))));
    };
    return {element, access("Get", element, {int32Type, int32Type}),
            access("Set", voidType, {int32Type, int32Type, element}),
            access("Address", method.program.module.types.byRef(element), {int32Type, int32Type})};
}

} // namespace

TypeId defineArray(ProgramBuilder& program, TypeId element) {
    const TypeId id = program.module.types.vectorOf(element);
    ValueType type{
        .id = id, .sort = Sort::Reference, .indexing = Indexing::Array, .element = element};
    type.make = plainHelper(int32Type, id, [=](MethodBuilder& maker) {
        makeUnlessNegative(maker, [&] {
            pushLengthFromSeed(maker);
            maker.emit(Op::Newarr, element);
            const Variable array = maker.spill(id);
            forEachIndex(
                maker, [&] { pushLength(maker, array); },
                [&](Variable index) {
                    const Place place = elementAt(maker, array, [&] { maker.load(index); });
                    makeElement(maker, element, index);
                    maker.emit(place.store);
                });
            maker.load(array);
        });
    });
    type.digest = digestOfSequence(id, element);
    type.fresh = [=](MethodBuilder& method) {
        method.constant(int32Type, method.choices.oneIn(3) ? method.choices.between(1, 7)
                                                           : method.choices.between(8, 16));
        method.emit(Op::Newarr, element);
    };
    for (const TypeId subtype : program.palette[element].subtypes) {
        type.subtypes.push_back(defineArray(program, subtype));
    }
    return program.palette.define(std::move(type));
}

void spanOfArray(MethodBuilder& method, TypeId span) {
    TypePool& types = method.program.module.types;
    const TypeId own = types.classVariable(0);
    const TypeId result = types.named(*types[span].classId(), {own});
    method.callLibrary(span, "op_Implicit",
                       {.result = result, .parameters = {types.vectorOf(own)}});
}

TypeId defineSpan(ProgramBuilder& program, TypeId element) {
    const TypeId array = defineArray(program, element);
    const TypeId id = program.libraryStruct("System.Span`1", {element});
    ValueType type{
        .id = id, .sort = Sort::Span, .bytes = 16, .indexing = Indexing::Span, .element = element};
    type.make = [=](MethodBuilder& method) {
        method.make(array);
        spanOfArray(method, id);
    };
    type.digest = plainHelper(id, int64Type, [=](MethodBuilder& reader) {
        TypePool& types = reader.program.module.types;
        reader.emit(Op::Ldarga, 0);
        reader.callLibrary(id, "ToArray", withThis(types.vectorOf(types.classVariable(0))));
        reader.digest(array);
    });
    return program.palette.define(std::move(type));
}

TypeId defineGrid(ProgramBuilder& program, TypeId element) {
    const TypeId id = program.module.types.intern({.kind = TypeKind::Array,
                                                   .index = 2,
                                                   .parts = {element},
                                                   .shape = {.lowerBounds = {0, 0}}});
    const MethodRefId constructor =
        program.libraryMethod(id, ".ctor", withThis(voidType, {int32Type, int32Type}));
    constexpr int rows = 4;
    ValueType type{
        .id = id, .sort = Sort::Reference, .indexing = Indexing::Grid, .element = element};
    type.make = plainHelper(int32Type, id, [=](MethodBuilder& maker) {
        makeUnlessNegative(maker, [&] {
            maker.constant(int32Type, rows);
            pushLengthFromSeed(maker);
            maker.emit(Op::Newobj, constructor);
        });
    });
    type.digest = plainHelper(id, int64Type, [=](MethodBuilder& reader) {
        digestElements(
            reader, element,
            [&] {
                reader.emit(Op::Ldarg, 0);
                reader.callLibrary(reader.program.libraryClass("System.Array"), "get_Length",
                                   withThis(int32Type));
            },
            [&](Variable index) {
                reader.emit(Op::Ldarg, 0);
                for (const Op op : {Op::Rem, Op::Div}) {
                    reader.load(index);
                    reader.constant(int32Type, rows);
                    reader.emit(op);
                }
                reader.emit(gridPlace(reader, id, element).load);
            });
    });
    type.fresh = [=](MethodBuilder& method) {
        method.constant(int32Type, rows);
        method.constant(int32Type, method.choices.between(4, 9));
        method.emit(Op::Newobj, constructor);
    };
    return program.palette.define(std::move(type));
}

TypeId defineString(ProgramBuilder& program) {
    static constexpr std::u16string_view letters = u"abcABC012 \u00e9xyz[`";
    ValueType type{.id = stringType,
                   .sort = Sort::Reference,
                   .indexing = Indexing::String,
                   .element = charType};
    type.make = plainHelper(int32Type, stringType, [](MethodBuilder& maker) {
        makeUnlessNegative(maker, [&] {
            maker.emit(Op::Ldstr, maker.program.module.strings.intern(std::u16string(letters)));
            maker.constant(int32Type, 0);
            pushLengthFromSeed(maker);
            maker.callLibrary(maker.program.libraryClass("System.String"), "Substring",
                              withThis(stringType, {int32Type, int32Type}));
        });
    });
    type.digest = digestOfSequence(stringType, charType);
    type.fresh = [](MethodBuilder& method) {
        std::u16string text(letters.substr(0, method.choices.below(letters.size() + 1)));
        if (!text.empty() && method.choices.oneIn(3)) {
            text[method.choices.below(text.size())] ^= 0x20;
        }
        method.emit(Op::Ldstr, method.program.module.strings.intern(std::move(text)));
    };
    return program.palette.define(std::move(type));
}

std::optional<Variable> chooseSequence(MethodBuilder& method, const PlaceWish& wish) {
    Palette& palette = method.program.palette;
    const auto suits = [&](const ValueType& each) {
        const bool isIndexed = each.indexing == Indexing::Array ||
                               each.indexing == Indexing::Span ||
                               (each.indexing == Indexing::String && wish.isReadOnly);
        return isIndexed && wish.accepts(palette[each.element]);
    };
    if (const auto existing = method.readable(suits); existing && !method.choices.oneIn(8)) {
        return existing;
    }
    const ValueType* type = palette.draw(suits);
    return type == nullptr ? std::nullopt : std::optional(method.variable(type->id));
}

void pushLength(MethodBuilder& method, Variable sequence) {
    switch (method.program.palette[sequence.type].indexing) {
    case Indexing::Span:
        method.address(sequence);
        method.callLibrary(sequence.type, "get_Length", withThis(int32Type));
        break;
    case Indexing::String:
        method.load(sequence);
        method.callLibrary(method.program.libraryClass("System.String"), "get_Length",
                           withThis(int32Type));
        break;
    default:
        method.load(sequence);
        method.emit(Op::Ldlen);
        method.emit(Op::ConvI4);
    }
}

void pushIndex(MethodBuilder& method, std::optional<Variable> sequence) {
    Choices& choices = method.choices;
    const Loop* loop = method.countingLoop();
    const bool dares = method.dares();
    if (loop != nullptr && (loop->isCounterAnIndex || dares) && !choices.oneIn(4)) {
        method.load(*loop->counter);
        method.convert(loop->counter->type, int32Type);
        if (dares && choices.oneIn(2)) {
            choices.oneIn(3) ? method.leaf(int32Type)
                             : method.constant(int32Type, choices.between(-2, 2));
            method.emit(choices.among({Op::Add, Op::Add, Op::Sub, Op::Mul}));
        }
    } else if (dares) {
        choices.oneIn(2) ? method.load(method.variable(int32Type)) : method.expression(int32Type);
    } else if (choices.oneIn(3)) {
        method.constant(int32Type, choices.between(0, choices.oneIn(2) ? 2 : 7));
    } else if (sequence && choices.oneIn(6)) {
        pushLength(method, *sequence);
        method.constant(int32Type, choices.between(1, 3));
        method.emit(choices.among({Op::Sub, Op::Sub, Op::Shr}));
    } else if (sequence && choices.oneIn(3)) {
        method.leaf(int32Type);
        pushLength(method, *sequence);
        method.emit(Op::RemUn);
    } else {
        method.expression(int32Type);
        const auto [op, operand] = choices.among<std::pair<Op, int>>({{Op::And, 7},
                                                                      {Op::And, 3},
                                                                      {Op::And, 5},
                                                                      {Op::RemUn, 5},
                                                                      {Op::RemUn, 8},
                                                                      {Op::ShrUn, 29}});
        method.constant(int32Type, operand);
        method.emit(op);
    }
}

Place elementPlace(MethodBuilder& method, TypeId sequence) {
    ProgramBuilder& program = method.program;
    const TypeId element = program.palette[sequence].element;
    switch (program.palette[sequence].indexing) {
    case Indexing::Span:
        method.callLibrary(
            sequence, "get_Item",
            withThis(program.module.types.byRef(program.module.types.classVariable(0)),
                     {int32Type}));
        return method.placeAt(element);
    case Indexing::String:
        return {element,
                Instruction(Op::Callvirt,
                            program.libraryMethod(program.libraryClass("System.String"),
                                                  "get_Chars", withThis(charType, {int32Type})))};
    case Indexing::Grid:
        return gridPlace(method, sequence, element);
    default:
        break;
    }
    if (method.choices.oneIn(12)) {
        method.emit(method.choices.among({Op::ConvI, Op::ConvU}));
    }
    Place place{element, Instruction(Op::Ldelem, element), Instruction(Op::Stelem, element),
                Instruction(Op::Ldelema, element)};
    if (const Number* number = numberOf(element); number != nullptr && !method.choices.oneIn(8)) {
        place.load = Instruction(number->loadElement);
        place.store = Instruction(number->storeElement);
    } else if (program.palette[element].sort == Sort::Reference && !method.choices.oneIn(8)) {
        place.load = Instruction(Op::LdelemRef);
        place.store = Instruction(Op::StelemRef);
    }
    return place;
}

Place elementAt(MethodBuilder& method, Variable sequence, const MethodBuilder::Code& index) {
    method.program.palette[sequence.type].sort == Sort::Span ? method.address(sequence)
                                                             : method.load(sequence);
    index();
    return elementPlace(method, sequence.type);
}

void touchElement(MethodBuilder& method, Variable sequence, const MethodBuilder::Code& index) {
    const Place place = elementAt(method, sequence, index);
    if (sequence.type != stringType && method.choices.oneIn(3)) {
        method.assign(place);
    } else {
        method.emit(place.load);
        method.consume(isNumber(place.type) ? onStack(place.type) : place.type);
    }
}

} // namespace jitquake::generator
