#include "generator/families/type_wrappers.h"

#include "generator/edit/framework.h"

#include <fmt/format.h>

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;
using Arguments = std::vector<std::optional<TypeId>>;

ClassId tuple(ProgramBuilder& program, Category category, std::size_t arity) {
    return frameworkClass(
        program.module,
        fmt::format("System.{}Tuple`{}", category == Category::Value ? "Value" : "", arity),
        category);
}

ClassId structWithFields(ProgramBuilder& program, std::uint32_t arity, std::uint32_t fields) {
    const ClassId id = program.defineStruct("W", arity);
    for (std::uint32_t index = 0; index < fields; ++index) {
        program.defineField(id, program.module.types.classVariable(index));
    }
    return id;
}

} // namespace

TypeId TypeWrapper::wrap(TypePool& types, TypeId inner) const {
    if (!generic) {
        return types.vectorOf(inner);
    }
    std::vector<TypeId> filled;
    filled.reserve(arguments.size());
    for (const auto& argument : arguments) {
        filled.push_back(argument.value_or(inner));
    }
    return types.named(*generic, std::move(filled));
}

int TypeWrapper::places() const {
    return generic ? static_cast<int>(std::ranges::count(arguments, std::optional<TypeId>())) : 1;
}

TypeWrapper drawWrapper(ProgramBuilder& program, bool multipliesSize) {
    Choices& choices = program.choices;
    if (multipliesSize) {
        return {choices.oneIn(2) ? tuple(program, Category::Value, 2)
                                 : structWithFields(program, 2, 2),
                Arguments(2)};
    }
    const auto arity = static_cast<std::uint32_t>(choices.between(1, 5));
    Arguments arguments(arity);
    if (arity > 1 && choices.oneIn(4)) {
        arguments[1 + choices.below(arity - 1)] = choices.among({int32Type, stringType});
    }
    switch (choices.below(8)) {
    case 0:
        return {};
    case 1:
        return {tuple(program, Category::Reference, arity), arguments};
    case 2:
        return {program.defineClass("W", arity), arguments};
    case 3:
        return {tuple(program, Category::Value, 2), {std::nullopt, int32Type}};
    default:
        return {structWithFields(program, arity, choices.oneIn(3) ? 1 : 0), arguments};
    }
}

TypeId drawSeedType(ProgramBuilder& program) {
    if (program.choices.oneIn(6)) {
        return program.module.types.named(program.defineStruct("E"));
    }
    return program.choices.among(
        {int32Type, int32Type, int64Type, primitive(TypeKind::UInt8), stringType, objectType});
}

} // namespace jitquake::generator
