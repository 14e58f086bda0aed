// Arrays (jagged, covariant and of two dimensions), spans and strings.
#include "generator/families/sequences.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// How deep its values nest, which bounds how many there are to make and digest.
int nesting(const ProgramBuilder& program, const ValueType& type) {
    int deepest =
        type.indexing == Indexing::None ? 0 : 1 + nesting(program, program.palette[type.element]);
    for (const FieldRefId field : type.fields) {
        deepest = std::max(deepest, nesting(program, program.palette[program.typeOf(field)]));
    }
    return deepest;
}

TypeId drawElement(ProgramBuilder& program) {
    if (program.choices.oneIn(3)) {
        return program.choices.among(allNumbers()).type;
    }
    return program.palette
        .draw(
            [&](const ValueType& each) { return each.isStorable() && nesting(program, each) < 2; })
        ->id;
}

void offerArray(ProgramBuilder& program) {
    program.palette.offer(defineArray(program, drawElement(program)));
}

void offerJagged(ProgramBuilder& program) {
    const TypeId row = defineArray(program, program.choices.among(allNumbers()).type);
    program.palette.offer(row);
    program.palette.offer(defineArray(program, row));
}

void offerSpan(ProgramBuilder& program) {
    // A span of references would refuse a covariant array.
    const TypeId element = program.palette
                               .draw([](const ValueType& each) {
                                   return each.isStorable() && each.sort != Sort::Reference;
                               })
                               ->id;
    program.palette.offer(defineSpan(program, element));
}

void offerGrid(ProgramBuilder& program) {
    program.palette.offer(defineGrid(program, drawElement(program)));
}

void offerString(ProgramBuilder& program) { program.palette.offer(defineString(program)); }

std::optional<Place> elementOfVariable(MethodBuilder& method, const PlaceWish& wish) {
    const auto sequence = chooseSequence(method, wish);
    if (!sequence) {
        return std::nullopt;
    }
    return elementAt(method, *sequence, [&] { pushIndex(method, sequence); });
}

/// Of an array that is itself an element, a field or a result.
std::optional<Place> elementOfExpression(MethodBuilder& method, const PlaceWish& wish) {
    Palette& palette = method.program.palette;
    const ValueType* array = palette.draw([&](const ValueType& each) {
        return (each.indexing == Indexing::Array || each.indexing == Indexing::Grid) &&
               wish.accepts(palette[each.element]);
    });
    if (array == nullptr) {
        return std::nullopt;
    }
    const auto holder =
        method.choices.oneIn(2)
            ? method.drawPlace({[&](const ValueType& each) { return each.id == array->id; }, true})
            : std::nullopt;
    holder ? method.emit(holder->load) : method.expression(array->id);
    if (array->indexing == Indexing::Grid) {
        method.leaf(int32Type);
        if (!method.dares()) {
            method.constant(int32Type, 3);
            method.emit(Op::And);
        }
    }
    pushIndex(method, std::nullopt);
    return elementPlace(method, array->id);
}

bool length(MethodBuilder& method, TypeId type) {
    const auto sequence = chooseSequence(method, {anything, true});
    if (sequence) {
        pushLength(method, *sequence);
        method.convert(int32Type, type);
    }
    return sequence.has_value();
}

bool gridBound(MethodBuilder& method, TypeId type) {
    const ValueType* grid = method.program.palette.draw(
        [](const ValueType& each) { return each.indexing == Indexing::Grid; });
    if (grid == nullptr) {
        return false;
    }
    method.leaf(grid->id);
    method.constant(int32Type, method.choices.between(0, method.dares() ? 2 : 1));
    method.callLibrary(method.program.libraryClass("System.Array"),
                       method.choices.among({"GetLength", "GetLowerBound", "GetUpperBound"}),
                       withThis(int32Type, {int32Type}));
    method.convert(int32Type, type);
    return true;
}

bool newArray(MethodBuilder& method, TypeId type) {
    const ValueType& described = method.program.palette[type];
    if (described.indexing != Indexing::Array) {
        return false;
    }
    method.meter.addCall({lengthBound, 0});
    if (method.choices.oneIn(2)) {
        method.expression(int32Type);
        method.constant(int32Type, lengthBound - 1);
        method.emit(method.dares() ? Op::Rem : Op::And);
        method.emit(Op::Newarr, described.element);
        return true;
    }
    described.fresh(method);
    for (int index = method.choices.between(0, 2); index >= 0; --index) {
        method.emit(Op::Dup);
        method.constant(int32Type, index);
        const Place element = elementPlace(method, type);
        method.expression(described.element);
        method.emit(element.store);
    }
    return true;
}

bool slice(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    TypePool& types = program.module.types;
    if (method.choices.oneIn(3)) {
        method.expression(types.vectorOf(program.palette[type].element));
        spanOfArray(method, type);
        return true;
    }
    method.address(method.variable(type));
    Signature signature = withThis(types.named(*types[type].classId(), {types.classVariable(0)}));
    for (int left = method.choices.between(1, 2); left > 0; --left) {
        method.dares() ? method.leaf(int32Type)
                       : method.constant(int32Type, left == 1 && !signature.parameters.empty()
                                                        ? 8
                                                        : method.choices.between(0, 1));
        signature.parameters.push_back(int32Type);
    }
    method.callLibrary(type, "Slice", signature);
    return true;
}

/// The JIT unrolls these when it knows the length.
bool wholeSpan(MethodBuilder& method) {
    TypePool& types = method.program.module.types;
    const ValueType* span = method.program.palette.draw(Sort::Span);
    if (span == nullptr) {
        return false;
    }
    method.expression(span->id);
    method.address(method.spill(span->id));
    const TypeId own = types.classVariable(0);
    switch (method.choices.below(3)) {
    case 0:
        method.callLibrary(span->id, "Clear", withThis(voidType));
        break;
    case 1:
        method.expression(span->element);
        method.callLibrary(span->id, "Fill", withThis(voidType, {own}));
        break;
    default:
        method.expression(span->id);
        method.callLibrary(span->id, "TryCopyTo",
                           withThis(boolType, {types.named(*types[span->id].classId(), {own})}));
        method.consume(int32Type);
    }
    return true;
}

/// Against a literal, the JIT compares in line.
bool stringComparison(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    if (!program.palette.knows(stringType)) {
        return false;
    }
    const TypeId owner = program.libraryClass("System.String");
    method.expression(stringType);
    program.palette[stringType].fresh(method);
    if (method.choices.oneIn(3)) {
        method.callLibrary(owner, "op_Equality",
                           {.result = boolType, .parameters = {stringType, stringType}});
    } else {
        constexpr int ordinal = 4;
        constexpr int ordinalIgnoringCase = 5;
        method.constant(int32Type, method.choices.among({ordinal, ordinalIgnoringCase}));
        const TypeId comparison = program.libraryStruct("System.StringComparison");
        method.callLibrary(owner, method.choices.among({"Equals", "StartsWith", "EndsWith"}),
                           withThis(boolType, {stringType, comparison}));
    }
    method.convert(int32Type, type);
    return true;
}

/// Reads through the address of an element, which `readonly.` gives even of a covariant array.
bool readOnlyElement(MethodBuilder& method, TypeId type) {
    const ValueType* array = method.program.palette.draw([&](const ValueType& each) {
        return each.indexing == Indexing::Array && each.element == type;
    });
    if (array == nullptr) {
        return false;
    }
    method.leaf(array->id);
    pushIndex(method, std::nullopt);
    method.emit(Op::Readonly);
    method.emit(Op::Ldelema, type);
    method.emit(method.placeAt(type).load);
    return true;
}

/// Stores to neighbours, which the JIT merges, and whose checks it may combine.
bool neighbours(MethodBuilder& method) {
    const auto sequence = chooseSequence(method, {anything});
    if (!sequence) {
        return false;
    }
    const auto base =
        method.choices.oneIn(3) ? std::optional(method.variable(int32Type)) : std::nullopt;
    const int step = method.choices.among({1, 1, -1});
    const bool isConstant = method.choices.oneIn(2);
    for (int left = method.choices.between(2, 4),
             index = step > 0 ? method.choices.between(0, 4) : 7;
         left > 0; --left, index += step) {
        const Place place = elementAt(method, *sequence, [&] {
            method.constant(int32Type, index);
            if (base) {
                method.load(*base);
                method.emit(Op::Add);
            }
        });
        isConstant ? method.fresh(place.type) : method.leaf(place.type);
        method.emit(place.store);
    }
    return true;
}

} // namespace

Family arraysFamily() {
    return {.name = "arrays",
            .statements = {{3, neighbours}, {2, wholeSpan}},
            .expressions = {{5, length},
                            {1, gridBound},
                            {10, newArray, sortsOf(Sort::Reference)},
                            {10, slice, sortsOf(Sort::Span)},
                            {3, stringComparison},
                            {1, readOnlyElement, storableSorts}},
            .places = {{16, elementOfVariable}, {8, elementOfExpression}},
            .types = {{8, offerArray},
                      {2, offerJagged},
                      {3, offerSpan},
                      {1, offerGrid},
                      {2, offerString}},
            .isStaple = true};
}

} // namespace jitquake::generator
