#include "generator/il/module.h"

#include <algorithm>

namespace jitquake::il {
namespace {

int resultCount(const TypePool& types, TypeId result) {
    return unmodified(types, result) == voidType ? 0 : 1;
}

int implicitThisCount(std::uint32_t callingConvention) {
    const std::uint32_t bits = convention::hasThis | convention::explicitThis;
    return (callingConvention & bits) == convention::hasThis ? 1 : 0;
}

StackEffect indirectCallEffect(const TypePool& types, const Type& pointer) {
    const auto arguments =
        std::count_if(pointer.parts.begin() + 1, pointer.parts.end(),
                      [&](TypeId part) { return types[part].kind != TypeKind::Sentinel; });
    return {static_cast<int>(arguments) + implicitThisCount(pointer.index) + 1,
            resultCount(types, pointer.parts.front())};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
std::size_t hash_value(const MethodRef& reference) {
    std::size_t hash = boost::hash_value(reference.typeArguments);
    boost::hash_combine(hash, reference.method);
    boost::hash_combine(hash, reference.owner);
    boost::hash_combine(hash, reference.variableArguments);
    return hash;
}

std::size_t hash_value(const FieldRef& reference) {
    return boost::hash_value(std::pair(reference.field, reference.owner));
}
// NOLINTEND(readability-identifier-naming)

Module::Module() { define({.name = "<Module>"}); }

ClassId Module::define(Class definition) {
    return definitions.emplace_back(classes.add(std::move(definition)));
}

MethodId Module::define(ClassId owner, Method definition) {
    definition.owner = owner;
    return classes[owner].methods.emplace_back(methods.add(std::move(definition)));
}

FieldId Module::define(ClassId owner, Field definition) {
    definition.owner = owner;
    return classes[owner].fields.emplace_back(fields.add(std::move(definition)));
}

std::vector<MethodId> Module::definedMethods() const {
    std::vector<MethodId> all;
    for (const ClassId id : definitions) {
        all.insert(all.end(), classes[id].methods.begin(), classes[id].methods.end());
    }
    return all;
}

std::size_t Module::instructionCount() const {
    std::size_t count = 0;
    for (const MethodId id : definedMethods()) {
        if (const auto& body = methods[id].body) {
            count += static_cast<std::size_t>(std::ranges::count_if(
                body->code, [](const Instruction& each) { return each.op != Op::Label; }));
        }
    }
    return count;
}

StackEffect stackEffect(const Module& module, const Method& method,
                        const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Ret:
        return {resultCount(module.types, method.signature.result), 0};
    case Op::Calli:
        return indirectCallEffect(module.types, module.types[instruction.as<TypeId>()]);
    case Op::Call:
    case Op::Callvirt:
    case Op::Newobj: {
        const MethodRef& target = module.methodRefs[instruction.as<MethodRefId>()];
        const Signature& signature = module.methods[target.method].signature;
        const auto arguments =
            static_cast<int>(signature.parameters.size() + target.variableArguments.size());
        if (instruction.op == Op::Newobj) {
            return {arguments, 1};
        }
        return {arguments + implicitThisCount(signature.convention),
                resultCount(module.types, signature.result)};
    }
    default:
        return {info(instruction.op).pops, info(instruction.op).pushes};
    }
}

TypeId unmodified(const TypePool& types, TypeId type) {
    while (types[type].kind == TypeKind::RequiredModifier ||
           types[type].kind == TypeKind::OptionalModifier || types[type].kind == TypeKind::Pinned) {
        type = types[type].parts.front();
    }
    return type;
}

} // namespace jitquake::il
