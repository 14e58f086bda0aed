// Fills in the classes, members and manifest of a module from the rows that they own.
#include "generator/il/image/reader.h"

#include "generator/il/image/body_reader.h"
#include "generator/il/image/field_data_reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::image {
namespace {

constexpr std::uint16_t codeTypeMask = 0x3;
constexpr std::uint16_t nativeCode = 0x1;

std::uint16_t half(std::uint32_t cell) { return static_cast<std::uint16_t>(cell); }

/// Reading a token may grow the module's pools, so a definition is looked up anew for each
/// assignment, after its right side has been evaluated.
class ImageReader {
  public:
    ImageReader(ByteSpan file, Module& module) : module_(module), image_(file, module) {}

    void run() {
        readManifest();
        for (const Token token : metadata_.tokens(Table::TypeDef)) {
            readClass(token);
        }
        readFieldData(image_, module_);
        image_.signatures.categorizeByBase();
        if (const Token entryPoint = image_.file.cli().entryPoint; rowOf(entryPoint) != 0) {
            module_.entryPoint = image_.members.methodDefinition(entryPoint);
        }
    }

  private:
    std::string text(std::uint32_t offset) { return metadata_.text(offset); }
    Bytes blob(std::uint32_t offset) { return metadata_.copyOfBlob(offset); }

    std::optional<TypeId> optionalType(Token token) {
        return token == nullToken ? std::nullopt : std::optional(image_.signatures.type(token));
    }

    /// Calls `read` with each token and its row.
    template <Table Of, class Tokens, class Read> auto readRows(const Tokens& tokens, Read read) {
        std::vector<std::invoke_result_t<Read, Token, Row<Of>>> items;
        items.reserve(tokens.size());
        for (const Token token : tokens) {
            // Only a malformed file reaches a row more than once, but it could do so very often.
            metadata_.spend(sizeof(Row<Of>));
            items.push_back(read(token, metadata_.row<Of>(token)));
        }
        return items;
    }

    template <Table Of, class Read> auto readOwned(Token owner, Read read) {
        return readRows<Of>(metadata_.ownedBy(owner, Of), read);
    }

    /// For the properties and events of a class, which a row of `Map` lists.
    template <Table Of, Table Map, class Read> auto readMapped(Token owner, Read read) {
        const auto maps = metadata_.ownedBy(owner, Map);
        return readRows<Of>(
            maps.empty() ? std::vector<Token>() : metadata_.listedBy(maps.front(), Of), read);
    }

    Attributes attributesOf(Token owner) {
        return readOwned<Table::CustomAttribute>(owner, [&](Token, const auto& row) {
            const auto [parent, constructor, value] = row;
            return CustomAttribute{image_.members.method(constructor), blob(value)};
        });
    }

    std::vector<SecurityDeclaration> securityOf(Token owner) {
        return readOwned<Table::DeclSecurity>(owner, [&](Token token, const auto& row) {
            const auto [action, parent, permissions] = row;
            return SecurityDeclaration{half(action), blob(permissions), attributesOf(token)};
        });
    }

    template <Table Of> std::vector<AttributedType> attributedTypesOf(Token owner) {
        return readOwned<Of>(owner, [&](Token token, const auto& row) {
            return AttributedType{image_.signatures.type(row.back()), attributesOf(token)};
        });
    }

    std::vector<GenericParameter> genericParametersOf(Token owner) {
        const auto owned = metadata_.ownedBy(owner, Table::GenericParam);
        std::vector<Token> byNumber(owned.begin(), owned.end());
        std::ranges::sort(byNumber, {}, [&](Token token) {
            return std::pair(metadata_.row<Table::GenericParam>(token).front(), token);
        });
        return readRows<Table::GenericParam>(byNumber, [&](Token token, const auto& row) {
            const auto [number, flags, parent, name] = row;
            return GenericParameter{text(name), half(flags),
                                    attributedTypesOf<Table::GenericParamConstraint>(token),
                                    attributesOf(token)};
        });
    }

    std::optional<Constant> constantOf(Token owner) {
        const auto row = metadata_.rowOwnedBy<Table::Constant>(owner);
        if (!row) {
            return std::nullopt;
        }
        Constant constant{static_cast<TypeKind>(row->front() & 0xFF), blob(row->back())};
        const bool isNumber = constant.kind >= TypeKind::Bool && constant.kind <= TypeKind::Float64;
        if (isNumber ? constant.value.size() != findPrimitive(constant.kind)->size
                     : constant.kind != TypeKind::String && constant.kind != TypeKind::Named) {
            throw FormatError("a constant has an unknown type or the wrong size");
        }
        return constant;
    }

    Bytes marshallingOf(Token owner) {
        const auto row = metadata_.rowOwnedBy<Table::FieldMarshal>(owner);
        return row ? blob(row->back()) : Bytes();
    }

    std::vector<Accessor> accessorsOf(Token owner) {
        return readOwned<Table::MethodSemantics>(owner, [&](Token, const auto& row) {
            const auto [semantics, method, parent] = row;
            return Accessor{half(semantics), image_.members.methodDefinition(method)};
        });
    }

    void readManifest() {
        const Token self = makeToken(Table::Module, 1);
        module_.name = text(metadata_.row<Table::Module>(self)[1]);
        module_.attributes = attributesOf(self);
        if (metadata_.rowCount(Table::Assembly) != 0) {
            readAssembly(makeToken(Table::Assembly, 1));
        }
        module_.forwardedTypes = readRows<Table::ExportedType>(
            metadata_.tokens(Table::ExportedType), [&](Token token, const auto& row) {
                return ForwardedType{image_.classes.classOf(token), row[0], attributesOf(token)};
            });
        module_.resources = readRows<Table::ManifestResource>(
            metadata_.tokens(Table::ManifestResource),
            [&](Token token, const auto& row) { return resourceOf(token, row); });
    }

    void readAssembly(Token token) {
        const auto [hashAlgorithm, major, minor, build, revision, flags, key, name, culture] =
            metadata_.row<Table::Assembly>(token);
        module_.assembly = Assembly{
            {text(name), versionOf(major, minor, build, revision), text(culture), flags, blob(key)},
            hashAlgorithm,
            securityOf(token),
            attributesOf(token)};
        for (const CustomAttribute& attribute : module_.assembly->attributes) {
            const MethodId constructor = module_.methodRefs[attribute.constructor].method;
            const Class& kind =
                module_.classes[module_.methods[constructor].owner.value_or(globalClass)];
            if (kind.name == "ReferenceAssemblyAttribute" &&
                kind.nameSpace == "System.Runtime.CompilerServices") {
                throw FormatError("this is a reference-only assembly, without its real code; use "
                                  "the one that the program runs with");
            }
        }
    }

    Resource resourceOf(Token token, const Row<Table::ManifestResource>& row) {
        const auto [offset, flags, name, place] = row;
        Resource resource{.name = text(name), .flags = flags, .attributes = attributesOf(token)};
        if (place != nullToken) {
            resource.scope = image_.classes.scope(place);
            return resource;
        }
        constexpr std::string_view subject = "a resource";
        Cursor in(image_.file.contents(image_.file.cli().resources, subject), subject);
        const ByteSpan data = in.take(in.skip(offset).read<std::uint32_t>());
        metadata_.spend(data.size());
        append(resource.data, data);
        return resource;
    }

    void readClass(Token token) {
        const ClassId id = image_.classes.definition(token);
        const auto defined = [&]() -> Class& { return module_.classes[id]; };
        const auto [flags, name, nameSpace, base, fields, methods] =
            metadata_.row<Table::TypeDef>(token);
        defined().base = optionalType(base);
        defined().interfaces = attributedTypesOf<Table::InterfaceImpl>(token);
        defined().genericParameters = genericParametersOf(token);
        if (const auto layout = metadata_.rowOwnedBy<Table::ClassLayout>(token)) {
            defined().layout = {half((*layout)[0]), (*layout)[1]};
        }
        defined().properties = propertiesOf(token);
        defined().events = eventsOf(token);
        defined().overrides = readOwned<Table::MethodImpl>(token, [&](Token, const auto& row) {
            const auto [owner, implementation, declaration] = row;
            return Override{image_.members.method(declaration),
                            image_.members.method(implementation)};
        });
        defined().security = securityOf(token);
        defined().attributes = attributesOf(token);
        for (const Token field : metadata_.listedBy(token, Table::Field)) {
            readField(field);
        }
        for (const Token method : metadata_.listedBy(token, Table::MethodDef)) {
            try {
                readMethod(method);
            } catch (const FormatError& error) {
                throw FormatError(fmt::format(
                    "in method '{}::{}': {}", defined().name,
                    module_.methods[image_.members.methodDefinition(method)].name, error.what()));
            }
        }
    }

    std::vector<Property> propertiesOf(Token owner) {
        return readMapped<Table::Property, Table::PropertyMap>(
            owner, [&](Token token, const auto& row) {
                const auto [flags, name, signature] = row;
                return Property{
                    text(name),        half(flags),        image_.signatures.property(signature),
                    constantOf(token), accessorsOf(token), attributesOf(token)};
            });
    }

    std::vector<Event> eventsOf(Token owner) {
        return readMapped<Table::Event, Table::EventMap>(owner, [&](Token token, const auto& row) {
            const auto [flags, name, type] = row;
            return Event{text(name), half(flags), optionalType(type), accessorsOf(token),
                         attributesOf(token)};
        });
    }

    void readField(Token token) {
        const FieldId id = image_.members.fieldDefinition(token);
        const auto defined = [&]() -> Field& { return module_.fields[id]; };
        if (const auto layout = metadata_.rowOwnedBy<Table::FieldLayout>(token)) {
            defined().offset = layout->front();
        }
        defined().constant = constantOf(token);
        defined().marshalling = marshallingOf(token);
        defined().attributes = attributesOf(token);
    }

    void readMethod(Token token) {
        const MethodId id = image_.members.methodDefinition(token);
        const auto defined = [&]() -> Method& { return module_.methods[id]; };
        defined().genericParameters = genericParametersOf(token);
        defined().parameters = readRows<Table::Param>(
            metadata_.listedBy(token, Table::Param), [&](Token each, const auto& row) {
                const auto [flags, position, name] = row;
                return Parameter{half(position),   text(name),          half(flags),
                                 constantOf(each), marshallingOf(each), attributesOf(each)};
            });
        if (const auto import = metadata_.rowOwnedBy<Table::ImplMap>(token)) {
            const auto [flags, owner, name, library] = *import;
            defined().import = NativeImport{image_.classes.scope(library), text(name), half(flags)};
        }
        defined().security = securityOf(token);
        defined().attributes = attributesOf(token);
        if (const std::uint32_t address = metadata_.row<Table::MethodDef>(token).front()) {
            if ((defined().implFlags & codeTypeMask) == nativeCode) {
                throw FormatError("its code is native, as in a mixed-mode assembly");
            }
            defined().body = readBody(image_, address);
        }
    }

    Module& module_;
    OpenImage image_;
    MetadataReader& metadata_ = image_.metadata;
};

} // namespace
} // namespace jitquake::il::image

namespace jitquake::il {

Module readImage(std::span<const std::uint8_t> file) {
    Module module;
    image::ImageReader(file, module).run();
    return module;
}

} // namespace jitquake::il
