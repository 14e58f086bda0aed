// The rows that refer to scopes, types and members, and the signatures in them.
#include "generator/il/image/token_writer.h"

#include "generator/il/image/nesting.h"
#include "generator/il/image/primitives.h"
#include "generator/il/image/records.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::image {
namespace {

[[noreturn]] void refuseUnlisted(std::string_view what, std::string_view name) {
    throw FormatError(fmt::format("{} '{}' is used, but the module does not list it", what, name));
}

template <class Id, class Item>
void number(std::vector<Token>& tokens, const Pool<Id, Item>& pool, Id id, Token token) {
    if (std::exchange(tokens[indexOf(id)], token) != nullToken) {
        throw FormatError(fmt::format("'{}' is listed twice", pool[id].name));
    }
}

template <class Id, class Make> Token tokenFor(std::vector<Token>& tokens, Id id, Make make) {
    if (indexOf(id) >= tokens.size()) {
        throw FormatError("an operand is not a handle of this module");
    }
    Token& token = tokens[indexOf(id)];
    if (token == nullToken) {
        token = make();
    }
    return token;
}

} // namespace

TokenWriter::TokenWriter(const Module& module, std::span<const ClassId> classes,
                         MetadataWriter& metadata)
    : module_(module), metadata_(metadata), classes_(module.classes.size()),
      methods_(module.methods.size()), fields_(module.fields.size()), types_(module.types.size()),
      methodRefs_(module.methodRefs.size()), fieldRefs_(module.fieldRefs.size()),
      strings_(module.strings.size()) {
    Token lastClass = makeToken(Table::TypeDef, 0);
    Token lastMethod = makeToken(Table::MethodDef, 0);
    Token lastField = makeToken(Table::Field, 0);
    for (const ClassId id : classes) {
        number(classes_, module.classes, id, ++lastClass);
        for (const MethodId method : module.classes[id].methods) {
            number(methods_, module.methods, method, ++lastMethod);
        }
        for (const FieldId field : module.classes[id].fields) {
            number(fields_, module.fields, field, ++lastField);
        }
    }
}

Token TokenWriter::definition(MethodId id) const {
    if (methods_[indexOf(id)] == nullToken) {
        refuseUnlisted("method", module_.methods[id].name);
    }
    return methods_[indexOf(id)];
}

Token TokenWriter::definition(FieldId id) const {
    if (fields_[indexOf(id)] == nullToken) {
        refuseUnlisted("field", module_.fields[id].name);
    }
    return fields_[indexOf(id)];
}

Token TokenWriter::token(ClassId id) {
    return tokenFor(classes_, id, [&] {
        const NestingLevel level(classNesting_);
        const Class& target = module_.classes[id];
        if (!target.scope) {
            refuseUnlisted("class", target.name);
        }
        return metadata_.intern<Table::TypeRef>(
            {target.enclosing ? token(*target.enclosing) : token(*target.scope),
             metadata_.text(target.name), metadata_.text(target.nameSpace)});
    });
}

Token TokenWriter::token(TypeId id) {
    return tokenFor(types_, id, [&] {
        if (const Type& type = module_.types[id]; type.kind == TypeKind::Named) {
            return token(*type.classId());
        }
        return metadata_.intern<Table::TypeSpec>({signatureBlob([&] { putType(id); })});
    });
}

Token TokenWriter::token(MethodRefId id) {
    return tokenFor(methodRefs_, id, [&] {
        const MethodRef& reference = module_.methodRefs[id];
        const Token method = uninstantiatedToken(reference);
        if (reference.typeArguments.empty()) {
            return method;
        }
        return metadata_.intern<Table::MethodSpec>(
            {method, listBlob(signature_byte::instantiation, reference.typeArguments)});
    });
}

Token TokenWriter::uninstantiatedToken(const MethodRef& reference) {
    const Method& method = module_.methods[reference.method];
    Token parent = nullToken;
    if (!method.isReference) {
        const Token defined = definition(reference.method);
        if (method.owner && isPlain(reference.owner, *method.owner)) {
            if (reference.variableArguments.empty()) {
                return defined;
            }
            parent = defined;
        }
    }
    return metadata_.intern<Table::MemberRef>(
        {parent != nullToken ? parent : memberParent(reference.owner), metadata_.text(method.name),
         methodBlob(method.signature, reference.variableArguments)});
}

Token TokenWriter::token(FieldRefId id) {
    return tokenFor(fieldRefs_, id, [&] {
        const FieldRef& reference = module_.fieldRefs[id];
        const Field& field = module_.fields[reference.field];
        if (!field.isReference) {
            const Token defined = definition(reference.field);
            if (isPlain(reference.owner, field.owner)) {
                return defined;
            }
        }
        return metadata_.intern<Table::MemberRef>(
            {memberParent(reference.owner), metadata_.text(field.name), fieldBlob(field.type)});
    });
}

Token TokenWriter::token(StringId id) {
    return tokenFor(strings_, id, [&] { return metadata_.userString(module_.strings[id]); });
}

// The runtime takes a primitive's TypeSpec as an operand, but not as a base class.
Token TokenWriter::baseToken(TypeId id) {
    if (id != objectType) {
        return token(id);
    }
    for (const ClassId defined : module_.definitions) {
        const Class& candidate = module_.classes[defined];
        if (candidate.name == "Object" && candidate.nameSpace == "System" && !candidate.base) {
            return token(defined);
        }
    }
    return metadata_.intern<Table::TypeRef>(
        {scopeToken(coreLibrary(module_)), metadata_.text("Object"), metadata_.text("System")});
}

Token TokenWriter::libraryToken(std::string_view name) {
    return metadata_.intern<Table::ModuleRef>({metadata_.text(name)});
}

Token TokenWriter::scopeToken(const Scope& scope) {
    const AssemblyName& identity = scope.identity;
    if (scope.isModule) {
        return libraryToken(identity.name);
    }
    const auto [major, minor, build, revision] = identity.version;
    return metadata_.intern<Table::AssemblyRef>(
        {major, minor, build, revision, identity.flags, metadata_.blob(identity.publicKey),
         metadata_.text(identity.name), metadata_.text(identity.culture), 0});
}

Token TokenWriter::memberParent(TypeId owner) {
    if (const Type& type = module_.types[owner]; type.kind == TypeKind::Named) {
        const Class& target = module_.classes[*type.classId()];
        if (target.scope && module_.scopes[*target.scope].isModule && target.name == "<Module>") {
            return token(*target.scope);
        }
    }
    return token(owner);
}

bool TokenWriter::isPlain(TypeId type, ClassId id) const {
    return module_.types[type].kind == TypeKind::Named && module_.types[type].classId() == id;
}

Token TokenWriter::callSiteToken(TypeId functionPointer) {
    const Type& pointer = module_.types[functionPointer];
    if (pointer.kind != TypeKind::FunctionPointer) {
        throw FormatError("the operand of a calli is not a function pointer type");
    }
    return metadata_.intern<Table::StandAloneSig>(
        {signatureBlob([&] { putFunctionPointer(pointer); })});
}

Token TokenWriter::localsToken(std::span<const TypeId> locals) {
    if (locals.empty()) {
        return nullToken;
    }
    return metadata_.intern<Table::StandAloneSig>({listBlob(signature_byte::locals, locals)});
}

void TokenWriter::addAttributes(Token owner, const Attributes& attributes) {
    for (const CustomAttribute& attribute : attributes) {
        metadata_.add<Table::CustomAttribute>(
            {owner, token(attribute.constructor), metadata_.blob(attribute.value)});
    }
}

std::uint32_t TokenWriter::methodBlob(const Signature& signature, std::span<const TypeId> extras) {
    return signatureBlob([&] {
        if (signature.genericArity == 0) {
            spelling_.push_back(signature.convention);
        } else {
            spelling_.push_back(signature.convention | signature_byte::genericFlag);
            putCompressed(spelling_, signature.genericArity);
        }
        putCompressed(spelling_, signature.parameters.size() + extras.size());
        putType(signature.result);
        putTypes(signature.parameters);
        if (!extras.empty()) {
            put(spelling_, TypeKind::Sentinel);
            putTypes(extras);
        }
    });
}

std::uint32_t TokenWriter::propertyBlob(const Signature& signature) {
    Signature marked = signature;
    marked.convention = (signature.convention & ~convention::kindMask) | signature_byte::property;
    return methodBlob(marked);
}

std::uint32_t TokenWriter::fieldBlob(TypeId type) {
    return signatureBlob([&] {
        spelling_.push_back(signature_byte::field);
        putType(type);
    });
}

std::uint32_t TokenWriter::listBlob(std::uint8_t kind, std::span<const TypeId> types) {
    return signatureBlob([&] {
        spelling_.push_back(kind);
        putCompressed(spelling_, types.size());
        putTypes(types);
    });
}

template <class Put> std::uint32_t TokenWriter::signatureBlob(Put putContents) {
    const std::size_t start = spelling_.size();
    putContents();
    totalSpelled_ += spelling_.size() - start;
    if (totalSpelled_ > maxTotalSignatureBytes) {
        throw FormatError(fmt::format("the signatures together pass the limit of {} MiB",
                                      maxTotalSignatureBytes >> 20));
    }
    const std::uint32_t offset = metadata_.blob(ByteSpan(spelling_).subspan(start));
    spelling_.resize(start);
    return offset;
}

void TokenWriter::putType(TypeId id) {
    const NestingLevel level(typeNesting_);
    if (spelling_.size() >= maxSignatureBytes) {
        throw FormatError(fmt::format("a signature passes the limit of {} MiB when written out",
                                      maxSignatureBytes >> 20));
    }
    const Type& type = module_.types[id];
    if (type.kind == TypeKind::Named) {
        putClass(*type.classId());
        return;
    }
    if (type.kind == TypeKind::Void && id != voidType) {
        throw FormatError("a type is used that was never set");
    }
    spelling_.push_back(static_cast<std::uint8_t>(type.kind));
    switch (type.kind) {
    case TypeKind::ClassVariable:
    case TypeKind::MethodVariable:
        putCompressed(spelling_, type.index);
        break;
    case TypeKind::Instance:
        putClass(*type.classId());
        putCompressed(spelling_, type.parts.size());
        putTypes(type.parts);
        break;
    case TypeKind::Array:
        putArray(type);
        break;
    case TypeKind::FunctionPointer:
        putFunctionPointer(type);
        break;
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier:
        putCompressed(spelling_, encodeIndex(Coded::TypeDefOrRef, token(type.parts[1])));
        putType(type.parts[0]);
        break;
    default:
        putTypes(type.parts);
    }
}

void TokenWriter::putTypes(std::span<const TypeId> types) {
    for (const TypeId type : types) {
        putType(type);
    }
}

void TokenWriter::putClass(ClassId id) {
    const bool isValue = module_.classes[id].category == Category::Value;
    spelling_.push_back(isValue ? signature_byte::valueType : signature_byte::referenceType);
    putCompressed(spelling_, encodeIndex(Coded::TypeDefOrRef, token(id)));
}

void TokenWriter::putArray(const Type& array) {
    putType(array.parts.front());
    putCompressed(spelling_, array.index);
    putCompressed(spelling_, array.shape.sizes.size());
    for (const std::uint32_t size : array.shape.sizes) {
        putCompressed(spelling_, size);
    }
    putCompressed(spelling_, array.shape.lowerBounds.size());
    for (const std::int32_t bound : array.shape.lowerBounds) {
        putCompressedSigned(spelling_, bound);
    }
}

void TokenWriter::putFunctionPointer(const Type& pointer) {
    spelling_.push_back(static_cast<std::uint8_t>(pointer.index));
    putCompressed(spelling_,
                  std::count_if(pointer.parts.begin() + 1, pointer.parts.end(), [&](TypeId part) {
                      return module_.types[part].kind != TypeKind::Sentinel;
                  }));
    putTypes(pointer.parts);
}

} // namespace jitquake::il::image
