#include "generator/program_builder.h"

#include "generator/edit/framework.h"

#include <fmt/format.h>

#include <limits>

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

ProgramBuilder::ProgramBuilder(std::uint64_t seed, std::span<const Family* const> families,
                               const Intrinsics* available)
    : choices(seed), policy(Policy::draw(choices, families)), intrinsics(available),
      module(emptyProgram()), palette(choices), mainClass(module.definitions.back()),
      instructionsLeft(policy.instructions) {
    zero = defineStatic(mainClass, int32Type);
    module.fields[module.fieldRefs[zero].field].name = "Zero";
    checksum = defineStatic(mainClass, int64Type);
    module.fields[module.fieldRefs[checksum].field].name = "Checksum";

    palette.offer(int32Type);
    palette.offer(integerType());
    for (const TypeShape& shape : policy.types) {
        shape.define(*this);
    }
    instructionsLeft = policy.instructions;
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

TypeId ProgramBuilder::storableType() {
    return choices.oneIn(4) ? integerType() : palette.draw(&ValueType::isStorable)->id;
}

TypeId ProgramBuilder::variableType() {
    return choices.oneIn(3) ? integerType() : choices.among(palette.offered())->id;
}

TypeId ProgramBuilder::addressType(TypeId target) {
    return palette.define(
        {.id = module.types.byRef(target), .sort = Sort::Address, .element = target});
}

std::int64_t ProgramBuilder::limit(TypeId type) {
    const auto most = static_cast<std::int64_t>((std::uint64_t{1} << (bitsOf(type) - 1)) - 1);
    return choices.among<std::int64_t>({most, -most - 1, -1});
}

std::int64_t ProgramBuilder::integer(TypeId type) {
    const auto near = [&](std::uint64_t center, int reach) {
        return center + static_cast<std::uint64_t>(choices.between(-reach, reach));
    };
    std::uint64_t value = near(3, 4);
    switch (choices.below(16)) {
    case 0:
        value = choices.bits();
        break;
    case 1: {
        const std::uint64_t power = std::uint64_t{1} << choices.between(0, bitsOf(type) - 1);
        value = near(choices.oneIn(4) ? -power : power, 1);
        break;
    }
    case 2:
        value = near(64, 192);
        break;
    case 3:
        value = near(0, 1);
        break;
    case 4:
    case 5:
    case 6:
    case 7: {
        const auto landmark = static_cast<std::uint64_t>(choices.among(policy.landmarks));
        value = near(landmark, choices.oneIn(4) ? 6 : 1);
        break;
    }
    case 8: {
        const auto edge = static_cast<std::uint64_t>(limit(type));
        value = near(edge, choices.oneIn(3) ? 8 : 0);
        break;
    }
    default:
        break;
    }
    return numberOf(onStack(type))->truncate(static_cast<std::int64_t>(value));
}

double ProgramBuilder::real() {
    using Double = std::numeric_limits<double>;
    using Single = std::numeric_limits<float>;
    if (choices.oneIn(5)) {
        return choices.among({0.0, -0.0, -0.0, Double::quiet_NaN(), Double::infinity(),
                              -Double::infinity(), Double::max(), Double::denorm_min(),
                              double{Single::max()}, double{Single::denorm_min()}});
    }
    const auto whole = static_cast<double>(integer(integerType()));
    return whole / choices.among({1, 1, 1, -1, 2, 2, 4, 3, 10});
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

ClassId ProgramBuilder::defineInterface() {
    const ClassId id = defineClass("I");
    module.classes[id].flags |= class_flag::isInterface | class_flag::isAbstract;
    module.classes[id].base.reset();
    return id;
}

FieldId ProgramBuilder::defineField(ClassId owner, TypeId type) {
    return module.define(owner,
                         Field{.name = fmt::format("f{}", module.classes[owner].fields.size()),
                               .type = type,
                               .flags = field_flag::isPublic});
}

FieldRefId ProgramBuilder::defineStatic(ClassId owner, TypeId type) {
    const FieldId field = defineField(owner, type);
    module.fields[field].flags |= field_flag::isStatic;
    return reference(field);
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

MethodId ProgramBuilder::declareConstructor(ClassId owner, std::vector<TypeId> parameters,
                                            std::uint16_t implFlags) {
    const MethodId id = defineMethod(owner, withThis(voidType, std::move(parameters)), implFlags);
    module.methods[id].name = ".ctor";
    module.methods[id].flags |= method_flag::specialName | method_flag::runtimeSpecialName;
    return id;
}

MethodId ProgramBuilder::defineDefaultConstructor(ClassId owner) {
    const MethodId id = declareConstructor(owner, {}, 0);
    const MethodRefId base =
        libraryMethod(*module.classes[owner].base, ".ctor", withThis(voidType));
    module.methods[id].body = {
        .code = {Instruction(Op::Ldarg, 0), Instruction(Op::Call, base), Instruction(Op::Ret)}};
    return id;
}

MethodRefId ProgramBuilder::reference(MethodId method) {
    return module.methodRefs.intern(
        {.method = method, .owner = module.types.named(*module.methods[method].owner)});
}

FieldRefId ProgramBuilder::reference(FieldId field) {
    return module.fieldRefs.intern({field, module.types.named(module.fields[field].owner)});
}

Signature ProgramBuilder::signatureOf(MethodRefId method) const {
    return module.methods[module.methodRefs[method].method].signature;
}

TypeId ProgramBuilder::typeOf(FieldRefId field) const {
    return module.fields[module.fieldRefs[field].field].type;
}

TypeId ProgramBuilder::libraryClass(std::string_view fullName, std::string_view assembly) {
    return module.types.named(frameworkClass(module, fullName, Category::Reference, assembly));
}

TypeId ProgramBuilder::libraryStruct(std::string_view fullName, std::vector<TypeId> arguments) {
    return module.types.named(frameworkClass(module, fullName, Category::Value),
                              std::move(arguments));
}

MethodRefId ProgramBuilder::libraryMethod(TypeId owner, std::string_view name,
                                          const Signature& signature,
                                          std::vector<TypeId> typeArguments) {
    const MethodRefId plain = frameworkMethod(module, owner, name, signature);
    return typeArguments.empty() ? plain
                                 : module.methodRefs.intern({module.methodRefs[plain].method, owner,
                                                             std::move(typeArguments)});
}

} // namespace jitquake::generator
