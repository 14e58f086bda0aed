#include "generator/mutate/importer.h"

namespace jitquake::generator {
namespace {

using namespace il;

template <class Id, class Item, class Matches>
Id findOrAdd(Pool<Id, Item>& pool, Item wanted, Matches matches) {
    std::size_t index = 0;
    while (index < pool.size() && !matches(pool[static_cast<Id>(index)], wanted)) {
        ++index;
    }
    return index < pool.size() ? static_cast<Id>(index) : pool.add(std::move(wanted));
}

std::optional<FieldId> checksumOf(const Module& module) {
    if (module.entryPoint) {
        for (const FieldId id : module.classes[*module.methods[*module.entryPoint].owner].fields) {
            if (module.fields[id].name == "Checksum" && module.fields[id].type == int64Type) {
                return id;
            }
        }
    }
    return std::nullopt;
}

} // namespace

ScopeId Importer::import(ScopeId scope) {
    return findOrAdd(
        host_.scopes, donor_.scopes[scope], [](const Scope& each, const Scope& wanted) {
            return each.identity.name == wanted.identity.name && each.isModule == wanted.isModule;
        });
}

TypeId Importer::import(TypeId type) {
    if (const auto known = types_.find(type); known != types_.end()) {
        return known->second;
    }
    Type copy = donor_.types[type];
    if (const auto id = copy.classId()) {
        copy.index = indexOf(import(*id));
    }
    copy.parts = import(std::move(copy.parts));
    return types_[type] = host_.types.intern(std::move(copy));
}

ClassId Importer::import(ClassId id) {
    if (const auto known = classes_.find(id); known != classes_.end() || id == globalClass) {
        return id == globalClass ? id : known->second;
    }
    const Class& original = donor_.classes[id];
    Class copy{.nameSpace = original.nameSpace,
               .name = original.name,
               .category = original.category,
               .scope = import(original.scope),
               .enclosing = import(original.enclosing),
               .flags = original.flags,
               .layout = original.layout};
    if (!original.scope) {
        copy.name = tag_ + copy.name;
        incompleteClasses_.push_back(id);
        return classes_[id] = host_.define(std::move(copy));
    }
    const ClassId found =
        findOrAdd(host_.classes, copy, [](const Class& each, const Class& wanted) {
            return each.scope && each.name == wanted.name && each.nameSpace == wanted.nameSpace &&
                   each.enclosing == wanted.enclosing;
        });
    if (host_.classes[found].category == Category::Unknown) {
        host_.classes[found].category = original.category;
    }
    return classes_[id] = found;
}

void Importer::completeClass(ClassId id) {
    const Class& original = donor_.classes[id];
    const std::vector<FieldId> fields = import(original.fields);
    std::vector<MethodId> methods;
    for (const MethodId method : original.methods) {
        const std::uint16_t flags = donor_.methods[method].flags;
        if ((flags & method_flag::isStatic) == 0 ||
            (flags & (method_flag::isVirtual | method_flag::specialName)) != 0) {
            methods.push_back(import(method));
        }
    }
    const auto base = import(original.base);
    auto interfaces = import(original.interfaces);
    auto parameters = import(original.genericParameters);
    auto overrides = import(original.overrides);
    auto attributes = import(original.attributes);

    Class& copy = host_.classes[classes_[id]];
    copy.fields = fields; // Their order is the layout.
    copy.base = base;
    copy.interfaces = std::move(interfaces);
    copy.genericParameters = std::move(parameters);
    copy.overrides = std::move(overrides);
    copy.attributes = std::move(attributes);
}

MethodId Importer::import(MethodId id) {
    if (const auto known = methods_.find(id); known != methods_.end()) {
        return known->second;
    }
    const Method& original = donor_.methods[id];
    Method copy{.owner = import(original.owner),
                .name = (original.owner == globalClass ? tag_ : "") + original.name,
                .signature = import(original.signature),
                .flags = original.flags,
                .implFlags = original.implFlags,
                .import = original.import,
                .isReference = original.isReference};
    if (copy.import) {
        copy.import->library = import(copy.import->library);
    }
    if (original.isReference) {
        return methods_[id] =
                   findOrAdd(host_.methods, copy, [](const auto& each, const auto& wanted) {
                       return each.isReference && each.owner == wanted.owner &&
                              each.name == wanted.name && each.signature == wanted.signature;
                   });
    }
    incompleteMethods_.push_back(id);
    const ClassId owner = *copy.owner;
    return methods_[id] = host_.define(owner, std::move(copy));
}

FieldId Importer::import(FieldId id) {
    if (const auto known = fields_.find(id); known != fields_.end()) {
        return known->second;
    }
    Field copy = donor_.fields[id];
    copy.owner = import(copy.owner);
    copy.type = import(copy.type);
    copy.attributes = import(std::move(copy.attributes));
    if (copy.isReference) {
        return fields_[id] =
                   findOrAdd(host_.fields, copy, [](const auto& each, const auto& wanted) {
                       return each.isReference && each.owner == wanted.owner &&
                              each.name == wanted.name;
                   });
    }
    const ClassId owner = copy.owner;
    return fields_[id] = host_.define(owner, std::move(copy));
}

MethodRefId Importer::import(MethodRefId id) {
    const MethodRef& original = donor_.methodRefs[id];
    return host_.methodRefs.intern({import(original.method), import(original.owner),
                                    import(original.typeArguments),
                                    import(original.variableArguments)});
}

FieldRefId Importer::import(FieldRefId id) {
    const FieldRef& original = donor_.fieldRefs[id];
    if (const auto shared = checksumOf(host_); shared && original.field == checksumOf(donor_)) {
        return host_.fieldRefs.intern({*shared, host_.types.named(host_.fields[*shared].owner)});
    }
    return host_.fieldRefs.intern({import(original.field), import(original.owner)});
}

Instruction Importer::import(Instruction instruction) {
    const OperandKind kind = info(instruction.op).operand;
    const auto names = [&](OperandKind plain, TokenKind token) {
        return kind == plain || (kind == OperandKind::Token && instruction.token == token);
    };
    if (names(OperandKind::Method, TokenKind::Method)) {
        instruction.operand = indexOf(import(instruction.as<MethodRefId>()));
    } else if (names(OperandKind::Field, TokenKind::Field)) {
        instruction.operand = indexOf(import(instruction.as<FieldRefId>()));
    } else if (names(OperandKind::Type, TokenKind::Type) || kind == OperandKind::Signature) {
        instruction.operand = indexOf(import(instruction.as<TypeId>()));
    } else if (kind == OperandKind::String) {
        instruction.operand =
            indexOf(host_.strings.intern(donor_.strings[instruction.as<StringId>()]));
    }
    return instruction;
}

Body Importer::import(Body body) {
    body.code = import(std::move(body.code));
    body.locals = import(std::move(body.locals));
    for (ExceptionRegion& region : body.regions) {
        region.caught = region.kind == HandlerKind::Catch ? import(region.caught) : TypeId{};
    }
    return body;
}

Signature Importer::import(Signature signature) {
    signature.result = import(signature.result);
    signature.parameters = import(std::move(signature.parameters));
    return signature;
}

CustomAttribute Importer::import(CustomAttribute attribute) {
    attribute.constructor = import(attribute.constructor);
    return attribute;
}

AttributedType Importer::import(const AttributedType& type) { return {import(type.type)}; }

GenericParameter Importer::import(const GenericParameter& parameter) {
    return {parameter.name, parameter.flags, import(parameter.constraints)};
}

Override Importer::import(Override override) {
    return {import(override.declaration), import(override.implementation)};
}

void Importer::finish() {
    while (!incompleteClasses_.empty() || !incompleteMethods_.empty()) {
        for (const ClassId id : std::exchange(incompleteClasses_, {})) {
            completeClass(id);
        }
        for (const MethodId id : std::exchange(incompleteMethods_, {})) {
            const Method& original = donor_.methods[id];
            auto parameters = import(original.genericParameters);
            auto attributes = import(original.attributes);
            auto body = import(original.body);
            Method& copy = host_.methods[methods_[id]];
            copy.genericParameters = std::move(parameters);
            copy.attributes = std::move(attributes);
            copy.body = std::move(body);
        }
    }
}

} // namespace jitquake::generator
