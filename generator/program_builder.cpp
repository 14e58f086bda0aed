#include "generator/program_builder.h"

#include "generator/edit/framework.h"

#include <fmt/format.h>

namespace jitquake::generator {
namespace {

using namespace il;

std::vector<GenericParameter> genericParameters(char letter, std::uint32_t count) {
    std::vector<GenericParameter> parameters;
    parameters.reserve(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        parameters.push_back({.name = fmt::format("{}{}", letter, index)});
    }
    return parameters;
}

} // namespace

ProgramBuilder::ProgramBuilder(std::uint64_t seed, std::span<const Family* const> families)
    : choices(seed), policy(Policy::draw(choices, families)),
      instructionsLeft(policy.instructions) {
    module.name = "program.dll";
    module.assembly = Assembly{.identity = {.name = "program"}};
    mainClass = defineClass("Program");
    module.classes[mainClass].name = "Program";

    const auto defineStatic = [&](const char* name, TypeId type) {
        const FieldId field =
            module.define(mainClass, Field{.name = name,
                                           .type = type,
                                           .flags = field_flag::isPublic | field_flag::isStatic});
        return module.fieldRefs.intern({field, module.types.named(mainClass)});
    };
    zero = defineStatic("Zero", int32Type);
    checksum = defineStatic("Checksum", int64Type);
}

int ProgramBuilder::extent(int least, int usual, int extreme) {
    if (!policy.isExtreme) {
        return choices.scaled(least, usual);
    }
    return choices.scaled(choices.oneIn(4) ? std::max(least, extreme / 4) : least, extreme);
}

TypeId ProgramBuilder::integerType() {
    return choices.oneIn(policy.oneInt64In) ? int64Type : int32Type;
}

std::uint16_t ProgramBuilder::inliningHint() {
    return choices.among<std::uint16_t>({0, 0, impl_flag::aggressiveInlining,
                                         impl_flag::aggressiveInlining, impl_flag::noInlining});
}

ClassId ProgramBuilder::defineType(std::string_view prefix, std::uint32_t genericArity,
                                   Class definition, std::string_view base) {
    definition.name = fmt::format("{}{}", prefix, module.definitions.size());
    if (genericArity > 0) {
        definition.name += fmt::format("`{}", genericArity);
    }
    definition.genericParameters = genericParameters('T', genericArity);
    definition.base = module.types.named(frameworkClass(module, base, Category::Reference));
    return module.define(std::move(definition));
}

ClassId ProgramBuilder::defineClass(std::string_view prefix, std::uint32_t genericArity) {
    return defineType(prefix, genericArity, {.flags = class_flag::isPublic}, "System.Object");
}

ClassId ProgramBuilder::defineStruct(std::string_view prefix, std::uint32_t genericArity) {
    return defineType(
        prefix, genericArity,
        {.category = Category::Value,
         .flags = class_flag::isPublic | class_flag::isSealed | class_flag::sequentialLayout},
        "System.ValueType");
}

FieldId ProgramBuilder::defineField(ClassId owner, TypeId type) {
    return module.define(owner,
                         Field{.name = fmt::format("f{}", module.classes[owner].fields.size()),
                               .type = type,
                               .flags = field_flag::isPublic});
}

MethodId ProgramBuilder::defineMethod(ClassId owner, const Signature& signature,
                                      std::uint16_t implFlags) {
    const std::uint16_t flags =
        method_flag::isPublic | (signature.hasThis() ? 0 : method_flag::isStatic);
    return module.define(
        owner, Method{.name = fmt::format("M{}", module.methods.size()),
                      .signature = signature,
                      .flags = flags,
                      .implFlags = implFlags,
                      .genericParameters = genericParameters('U', signature.genericArity)});
}

MethodRefId ProgramBuilder::reference(MethodId method) {
    return module.methodRefs.intern(
        {.method = method, .owner = module.types.named(*module.methods[method].owner)});
}

} // namespace jitquake::generator
