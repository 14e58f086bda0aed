// Decodes signatures into interned types.
#include "generator/il/image/signature_reader.h"

#include "generator/il/image/nesting.h"
#include "generator/il/image/records.h"
#include "generator/il/image/remembered.h"

#include <fmt/core.h>

namespace jitquake::il::image {
namespace {

constexpr std::uint8_t unmanagedConvention = 0x09;

[[noreturn]] void refuse(std::string_view cause) {
    throw FormatError(fmt::format("a signature {}", cause));
}

void expect(Cursor& in, std::uint8_t kind) {
    if (in.read<std::uint8_t>() != kind) {
        refuse("is of the wrong kind for its place");
    }
}

void checkMethodConvention(const Signature& signature) {
    const int kind = signature.convention & convention::kindMask;
    if (kind > convention::varArg && kind != unmanagedConvention) {
        refuse("has an unknown calling convention");
    }
}

bool isSystemClass(const Class& candidate, std::string_view name) {
    return candidate.nameSpace == "System" && candidate.name == name;
}

} // namespace

SignatureReader::SignatureReader(MetadataReader& metadata, ClassReader& classes, Module& module)
    : metadata_(metadata), classes_(classes), module_(module) {
    for (const ClassId id : module.definitions) {
        module.classes[id].category = Category::Unknown;
    }
}

void SignatureReader::categorizeByBase() {
    for (const ClassId id : module_.definitions) {
        Class& defined = module_.classes[id];
        if (defined.category != Category::Unknown) {
            continue;
        }
        const auto base = module_.types[defined.base.value_or(objectType)].classId();
        const bool isValue = base && !isSystemClass(defined, "Enum") &&
                             (isSystemClass(module_.classes[*base], "ValueType") ||
                              isSystemClass(module_.classes[*base], "Enum"));
        defined.category = isValue ? Category::Value : Category::Reference;
    }
}

Cursor SignatureReader::open(std::uint32_t blob) {
    const ByteSpan bytes = metadata_.blob(blob);
    if (bytes.size() > maxSignatureBytes) {
        throw LimitError(
            fmt::format("a signature passes the limit of {} MiB", maxSignatureBytes >> 20));
    }
    return {bytes, "a signature"};
}

template <class Value, class Read>
Value SignatureReader::cached(Cache<Value>& cache, std::uint32_t blob, Read read) {
    return remembered(cache, blob, [&] {
        Cursor in = open(blob);
        return read(in);
    });
}

TypeId SignatureReader::type(Token token) {
    if (tableOf(token) == Table::TypeSpec) {
        return cached(specifications_, metadata_.row<Table::TypeSpec>(token)[0],
                      [&](Cursor& in) { return readType(in); });
    }
    if (tableOf(token) != Table::TypeDef && tableOf(token) != Table::TypeRef) {
        throw FormatError(fmt::format("token {:#010x} is not a type", token));
    }
    return module_.types.named(classes_.classOf(token));
}

TypeId SignatureReader::objectClass() {
    return module_.types.named(classes_.classOf(*findPrimitive(TypeKind::Object)));
}

TypeId SignatureReader::callSite(Token token) {
    return cached(callSites_, metadata_.row<Table::StandAloneSig>(token)[0],
                  [&](Cursor& in) { return readFunctionPointer(in); });
}

std::vector<TypeId> SignatureReader::locals(Token token) {
    return list(locals_, metadata_.row<Table::StandAloneSig>(token)[0], signature_byte::locals);
}

std::vector<TypeId> SignatureReader::instantiation(std::uint32_t blob) {
    return list(instantiations_, blob, signature_byte::instantiation);
}

std::vector<TypeId> SignatureReader::list(Cache<std::vector<TypeId>>& cache, std::uint32_t blob,
                                          std::uint8_t kind) {
    std::vector<TypeId> types = cached(cache, blob, [&](Cursor& in) {
        expect(in, kind);
        return readTypes(in);
    });
    metadata_.spend(types.size());
    return types;
}

bool SignatureReader::isField(std::uint32_t blob) {
    return !calls_.contains(blob) &&
           (fields_.contains(blob) || open(blob).peek<std::uint8_t>() == signature_byte::field);
}

TypeId SignatureReader::field(std::uint32_t blob) {
    return cached(fields_, blob, [&](Cursor& in) {
        expect(in, signature_byte::field);
        return readType(in);
    });
}

CallSignature SignatureReader::method(std::uint32_t blob) {
    CallSignature call = cached(calls_, blob, [&](Cursor& in) { return readCall(in); });
    checkMethodConvention(call.declared);
    metadata_.spend(call.declared.parameters.size() + call.variableArguments.size());
    return call;
}

Signature SignatureReader::property(std::uint32_t blob) {
    Cursor in = open(blob);
    Signature signature = readCall(in).declared;
    signature.convention &= ~convention::kindMask;
    return signature;
}

TypeId SignatureReader::readType(Cursor& in) {
    const NestingLevel level(nesting_);
    const auto code = in.peek<std::uint8_t>();
    if (code == signature_byte::valueType || code == signature_byte::referenceType) {
        return module_.types.named(readClass(in));
    }
    Type result{.kind = in.read<TypeKind>()};
    switch (result.kind) {
    case TypeKind::Pointer:
    case TypeKind::ByRef:
    case TypeKind::Vector:
    case TypeKind::Pinned:
        result.parts = {readType(in)};
        break;
    case TypeKind::ClassVariable:
    case TypeKind::MethodVariable:
        result.index = in.compressed();
        break;
    case TypeKind::Instance:
        result.index = indexOf(readClass(in));
        result.parts = readTypes(in);
        if (result.parts.empty()) {
            refuse("instantiates a class without arguments");
        }
        break;
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier: {
        const TypeId modifier = readModifier(in);
        result.parts = {readType(in), modifier};
        break;
    }
    case TypeKind::Array:
        return readArray(in);
    case TypeKind::FunctionPointer:
        return readFunctionPointer(in);
    default:
        if (findPrimitive(result.kind) == nullptr) {
            refuse(fmt::format("has {:#04x} where a type should be", code));
        }
        return primitive(result.kind);
    }
    return module_.types.intern(std::move(result));
}

std::vector<TypeId> SignatureReader::readTypes(Cursor& in) {
    std::vector<TypeId> types;
    for (std::uint32_t count = in.count(); count > 0; --count) {
        types.push_back(readType(in));
    }
    return types;
}

ClassId SignatureReader::readClass(Cursor& in) {
    const auto code = in.read<std::uint8_t>();
    if (code != signature_byte::valueType && code != signature_byte::referenceType) {
        refuse("instantiates something that is not a class");
    }
    const ClassId id = classes_.classOf(decodeIndex(Coded::TypeDefOrRef, in.compressed()));
    if (Category& category = module_.classes[id].category; category == Category::Unknown) {
        category = code == signature_byte::valueType ? Category::Value : Category::Reference;
    }
    return id;
}

TypeId SignatureReader::readModifier(Cursor& in) {
    const Token token = decodeIndex(Coded::TypeDefOrRef, in.compressed());
    if (tableOf(token) != Table::TypeSpec) {
        return type(token);
    }
    // Not from the cache, so that the modifier's own depth counts.
    Cursor modifier = open(metadata_.row<Table::TypeSpec>(token)[0]);
    return readType(modifier);
}

TypeId SignatureReader::readArray(Cursor& in) {
    Type array{.kind = TypeKind::Array, .parts = {readType(in)}};
    array.index = in.compressed();
    for (std::uint32_t count = in.count(); count > 0; --count) {
        array.shape.sizes.push_back(in.compressed());
    }
    for (std::uint32_t count = in.count(); count > 0; --count) {
        array.shape.lowerBounds.push_back(in.compressedSigned());
    }
    if (array.index == 0 || array.index > maxArrayRank) {
        refuse(fmt::format("has an array whose rank is not from 1 to {}", maxArrayRank));
    }
    if (std::max(array.shape.sizes.size(), array.shape.lowerBounds.size()) > array.index) {
        refuse("has an array with more bounds than dimensions");
    }
    return module_.types.intern(std::move(array));
}

CallSignature SignatureReader::readCall(Cursor& in) {
    CallSignature call;
    Signature& declared = call.declared;
    declared.convention = in.read<std::uint8_t>();
    if ((declared.convention & signature_byte::genericFlag) != 0) {
        declared.convention &= ~signature_byte::genericFlag;
        declared.genericArity = in.compressed();
        if (!std::in_range<std::uint16_t>(declared.genericArity)) {
            refuse("has more than 65535 generic parameters");
        }
    }
    std::uint32_t count = in.count();
    declared.result = readType(in);
    for (std::vector<TypeId>* types = &declared.parameters; count > 0; --count) {
        if (types == &declared.parameters && in.peek<TypeKind>() == TypeKind::Sentinel) {
            in.skip(1);
            types = &call.variableArguments;
        }
        types->push_back(readType(in));
    }
    return call;
}

TypeId SignatureReader::readFunctionPointer(Cursor& in) {
    const auto [declared, extras] = readCall(in);
    checkMethodConvention(declared);
    if (declared.genericArity != 0) {
        refuse("has a generic function pointer");
    }
    std::vector<TypeId> parts{declared.result};
    parts.append_range(declared.parameters);
    if (!extras.empty()) {
        parts.push_back(module_.types.intern({.kind = TypeKind::Sentinel}));
        parts.append_range(extras);
    }
    return module_.types.intern({TypeKind::FunctionPointer, declared.convention, std::move(parts)});
}

} // namespace jitquake::il::image
