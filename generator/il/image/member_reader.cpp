// The rows that name methods and fields.
#include "generator/il/image/member_reader.h"

#include "generator/il/image/junk.h"
#include "generator/il/image/remembered.h"

#include <fmt/core.h>

namespace jitquake::il::image {
namespace {

template <class Id> void claim(std::optional<Id>& slot, Id id) {
    if (std::exchange(slot, id)) {
        throw FormatError("a member is listed by two classes");
    }
}

template <class Id> Id claimed(const std::optional<Id>& slot) {
    if (!slot) {
        throw FormatError("a member is used that belongs to no class");
    }
    return *slot;
}

} // namespace

MemberReader::MemberReader(MetadataReader& metadata, ClassReader& classes,
                           SignatureReader& signatures, Module& module)
    : metadata_(metadata), classes_(classes), signatures_(signatures), module_(module),
      methodsByRow_(metadata.rowCount(Table::MethodDef)),
      fieldsByRow_(metadata.rowCount(Table::Field)), enteredClasses_(module.definitions.size()) {
    for (const Token owner : metadata.tokens(Table::TypeDef)) {
        for (const Token token : metadata.listedBy(owner, Table::Field)) {
            defineField(classes.definition(owner), token);
        }
        for (const Token token : metadata.listedBy(owner, Table::MethodDef)) {
            defineMethod(classes.definition(owner), token);
        }
    }
}

void MemberReader::defineField(ClassId owner, Token token) {
    const auto [flags, name, signature] = metadata_.row<Table::Field>(token);
    claim(fieldsByRow_[rowOf(token) - 1],
          module_.define(owner, Field{.name = metadata_.text(name),
                                      .type = signatures_.field(signature),
                                      .flags = static_cast<std::uint16_t>(flags)}));
}

void MemberReader::defineMethod(ClassId owner, Token token) {
    const auto [address, implFlags, flags, name, signature, parameters] =
        metadata_.row<Table::MethodDef>(token);
    claim(methodsByRow_[rowOf(token) - 1],
          module_.define(owner, Method{.name = metadata_.text(name),
                                       .signature = signatures_.method(signature).declared,
                                       .flags = static_cast<std::uint16_t>(flags),
                                       .implFlags = static_cast<std::uint16_t>(implFlags)}));
}

MethodId MemberReader::methodDefinition(Token token) const {
    return claimed(methodsByRow_[metadata_.indexIn(Table::MethodDef, token)]);
}

FieldId MemberReader::fieldDefinition(Token token) const {
    return claimed(fieldsByRow_[metadata_.indexIn(Table::Field, token)]);
}

MethodRefId MemberReader::method(Token token) {
    return remembered(methodRefs_, token,
                      [&] { return module_.methodRefs.intern(readMethod(token)); });
}

FieldRefId MemberReader::field(Token token) {
    return remembered(fieldRefs_, token,
                      [&] { return module_.fieldRefs.intern(readField(token)); });
}

StringId MemberReader::string(Token token) {
    return remembered(strings_, token, [&] {
        return module_.strings.intern(
            unlessJunk([&] { return metadata_.userString(token); }).value_or(u""));
    });
}

TokenKind MemberReader::kindOf(Token token) {
    switch (tableOf(token)) {
    case Table::MethodDef:
    case Table::MethodSpec:
        return TokenKind::Method;
    case Table::Field:
        return TokenKind::Field;
    case Table::MemberRef:
        return signatures_.isField(metadata_.row<Table::MemberRef>(token).back())
                   ? TokenKind::Field
                   : TokenKind::Method;
    default:
        return TokenKind::Type;
    }
}

MemberReader::MethodKey MemberReader::keyOf(const Method& method) {
    const Signature& signature = method.signature;
    return {method.owner,           method.name,      signature.convention,
            signature.genericArity, signature.result, signature.parameters};
}

MethodRef MemberReader::definedMethod(Token token) {
    const MethodId id = methodDefinition(token);
    return {.method = id, .owner = module_.types.named(*module_.methods[id].owner)};
}

MethodRef MemberReader::readMethod(Token token) {
    if (tableOf(token) == Table::MethodSpec) {
        const auto [generic, arguments] = metadata_.row<Table::MethodSpec>(token);
        const MethodRefId id = method(generic);
        MethodRef reference = module_.methodRefs[id];
        metadata_.spend(reference.variableArguments.size());
        reference.typeArguments = signatures_.instantiation(arguments);
        return reference;
    }
    if (tableOf(token) != Table::MemberRef) {
        return definedMethod(token);
    }
    const auto [parent, name, signature] = metadata_.row<Table::MemberRef>(token);
    CallSignature call = signatures_.method(signature);
    MethodRef reference;
    if (tableOf(parent) == Table::MethodDef) {
        reference = definedMethod(parent);
    } else {
        reference.owner = ownerType(parent);
        Method wanted{.owner = enterClassOf(reference.owner),
                      .name = metadata_.text(name),
                      .signature = std::move(call.declared),
                      .isReference = true};
        reference.method = remembered(methodsByName_, keyOf(wanted),
                                      [&] { return module_.methods.add(std::move(wanted)); });
    }
    reference.variableArguments = std::move(call.variableArguments);
    return reference;
}

FieldRef MemberReader::readField(Token token) {
    if (tableOf(token) != Table::MemberRef) {
        const FieldId id = fieldDefinition(token);
        return {id, module_.types.named(module_.fields[id].owner)};
    }
    const auto [parent, name, signature] = metadata_.row<Table::MemberRef>(token);
    const TypeId owner = ownerType(parent);
    const std::optional<ClassId> ownerClass = enterClassOf(owner);
    Field wanted{.owner = ownerClass.value_or(globalClass),
                 .name = metadata_.text(name),
                 .type = signatures_.field(signature),
                 .isReference = true};
    return {remembered(fieldsByName_, {ownerClass, wanted.name, wanted.type},
                       [&] { return module_.fields.add(std::move(wanted)); }),
            owner};
}

TypeId MemberReader::ownerType(Token parent) {
    return tableOf(parent) == Table::ModuleRef ? module_.types.named(classes_.globalClassOf(parent))
                                               : signatures_.type(parent);
}

std::optional<ClassId> MemberReader::enterClassOf(TypeId owner) {
    std::optional<ClassId> id = module_.types[owner].classId();
    if (const Primitive* found = findPrimitive(module_.types[owner].kind)) {
        id = classes_.classOf(*found);
    }
    if (id && indexOf(*id) < enteredClasses_.size() && !enteredClasses_[indexOf(*id)]) {
        enteredClasses_[indexOf(*id)] = true;
        for (const MethodId each : module_.classes[*id].methods) {
            methodsByName_.try_emplace(keyOf(module_.methods[each]), each);
        }
        for (const FieldId each : module_.classes[*id].fields) {
            const Field& defined = module_.fields[each];
            fieldsByName_.try_emplace({id, defined.name, defined.type}, each);
        }
    }
    return id;
}

} // namespace jitquake::il::image
