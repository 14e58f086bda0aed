// The rows that define a module's classes, members and manifest.
#include "generator/il/image/writer.h"

#include "generator/il/image/body_writer.h"
#include "generator/il/image/limits.h"
#include "generator/il/image/manifest_writer.h"
#include "generator/il/image/padding.h"
#include "generator/il/image/pe_writer.h"
#include "generator/il/image/primitives.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::image {
namespace {

// The flags that announce a row in another table follow from the model.
constexpr std::uint32_t fieldHasData = 0x100;
constexpr std::uint32_t fieldHasMarshalling = 0x1000;
constexpr std::uint32_t fieldHasConstant = 0x8000;
constexpr std::uint32_t parameterHasConstant = 0x1000;
constexpr std::uint32_t parameterHasMarshalling = 0x2000;
constexpr std::uint32_t propertyHasConstant = 0x1000;
constexpr std::uint32_t methodIsImported = 0x2000;
constexpr std::uint32_t methodHasSecurity = 0x4000;
constexpr std::uint32_t classHasSecurity = 0x40000;

std::uint32_t withFlag(std::uint32_t flags, std::uint32_t flag, bool isSet) {
    return isSet ? flags | flag : flags & ~flag;
}

template <class Item, class Key>
std::vector<const Item*> sortedBy(const std::vector<Item>& items, Key key) {
    std::vector<const Item*> sorted(items.size());
    std::ranges::transform(items, sorted.begin(), [](const Item& item) { return &item; });
    std::ranges::sort(sorted, {}, [&](const Item* item) { return std::pair(key(*item), item); });
    return sorted;
}

/// Rows that others refer to cannot be sorted afterwards, so they wait until all owners are known.
template <class Item, Coded Owners> class Postponed {
  public:
    void add(Token owner, const std::vector<Item>& items) {
        if (!items.empty()) {
            groups_.emplace_back(owner, &items);
        }
    }
    const auto& inOwnerOrder() {
        std::ranges::sort(groups_, {},
                          [](const auto& group) { return encodeIndex(Owners, group.first); });
        return groups_;
    }

  private:
    std::vector<std::pair<Token, const std::vector<Item>*>> groups_;
};

class ImageWriter {
  public:
    explicit ImageWriter(const Module& module)
        : module_(module), classes_(classesInImageOrder(module)),
          tokens_(module, classes_, metadata_) {}

    Bytes run() {
        addFieldData();
        addManifest();
        for (const ClassId id : classes_) {
            addClass(module_.classes[id]);
        }
        addGenericParameters();
        addSecurity();
        if (metadata_.hasUnwritableList()) {
            return writeImage(withPadding(module_));
        }
        if (module_.entryPoint) {
            parts_.entryPoint = tokens_.definition(*module_.entryPoint);
        }
        Bytes entryPoint;
        put(entryPoint, parts_.entryPoint);
        parts_.metadata =
            metadata_.finish({parts_.fieldData, parts_.code, parts_.resources, entryPoint});
        return writePeFile(parts_);
    }

  private:
    std::uint32_t text(std::string_view value) { return metadata_.text(value); }
    std::uint32_t blob(ByteSpan value) { return metadata_.blob(value); }

    void addConstant(Token owner, const std::optional<Constant>& constant) {
        if (constant) {
            metadata_.add<Table::Constant>({indexOf(constant->kind), owner, blob(constant->value)});
        }
    }

    /// What fields and parameters both have.
    template <class Slot> void addSlotDetails(Token token, const Slot& slot) {
        addConstant(token, slot.constant);
        if (!slot.marshalling.empty()) {
            metadata_.add<Table::FieldMarshal>({token, blob(slot.marshalling)});
        }
        tokens_.addAttributes(token, slot.attributes);
    }

    /// What classes and methods both have.
    template <class Definition> void addDetails(Token token, const Definition& definition) {
        genericParameters_.add(token, definition.genericParameters);
        security_.add(token, definition.security);
        tokens_.addAttributes(token, definition.attributes);
    }

    void addFieldData() {
        Bytes& data = parts_.fieldData;
        for (const ClassId owner : classes_) {
            for (const FieldId id : module_.classes[owner].fields) {
                const Field& field = module_.fields[id];
                if (!field.data) {
                    continue;
                }
                const auto start = static_cast<std::uint32_t>(data.size());
                const std::size_t size =
                    std::max({field.data->size(), statedSize(module_, field.type), std::size_t{1}});
                if (start + size > maxFieldDataBytes) {
                    throw FormatError(fmt::format("field data passes the limit of {} MiB",
                                                  maxFieldDataBytes >> 20));
                }
                metadata_.add<Table::FieldRva>(
                    {fieldDataAddress() + start, tokens_.definition(id)});
                append(data, *field.data);
                data.resize(alignUp(start + size, fieldDataAlignment));
            }
        }
    }

    void addManifest() {
        tokens_.addAttributes(
            metadata_.add<Table::Module>({0, text(module_.name), MetadataWriter::moduleGuid, 0, 0}),
            module_.attributes);
        if (const auto& assembly = module_.assembly) {
            const AssemblyName& identity = assembly->identity;
            const auto [major, minor, build, revision] = identity.version;
            const Token token = metadata_.add<Table::Assembly>(
                {assembly->hashAlgorithm, major, minor, build, revision, identity.flags,
                 blob(identity.publicKey), text(identity.name), text(identity.culture)});
            security_.add(token, assembly->security);
            tokens_.addAttributes(token, assembly->attributes);
        }
        addForwardedTypes(module_, metadata_, tokens_);
        parts_.resources = addResources(module_, metadata_, tokens_);
    }

    void addClass(const Class& definition) {
        const Token token = metadata_.add<Table::TypeDef>(
            {definition.flags | (definition.security.empty() ? 0 : classHasSecurity),
             text(definition.name), text(definition.nameSpace),
             definition.base ? tokens_.baseToken(*definition.base) : nullToken,
             metadata_.nextRow(Table::Field), metadata_.nextRow(Table::MethodDef)});
        addDetails(token, definition);
        if (definition.enclosing) {
            metadata_.add<Table::NestedClass>({token, tokens_.token(*definition.enclosing)});
        }
        if (const auto& layout = definition.layout) {
            metadata_.add<Table::ClassLayout>({layout->packing, layout->size, token});
        }
        for (const AttributedType& each : definition.interfaces) {
            tokens_.addAttributes(
                metadata_.add<Table::InterfaceImpl>({token, tokens_.token(each.type)}),
                each.attributes);
        }
        for (const FieldId id : definition.fields) {
            addField(module_.fields[id]);
        }
        for (const MethodId id : definition.methods) {
            addMethod(module_.methods[id]);
        }
        addOverrides(token, definition.overrides);
        addProperties(token, definition.properties);
        addEvents(token, definition.events);
    }

    void addField(const Field& field) {
        std::uint32_t flags = withFlag(field.flags, fieldHasData, field.data.has_value());
        flags = withFlag(flags, fieldHasConstant, field.constant.has_value());
        flags = withFlag(flags, fieldHasMarshalling, !field.marshalling.empty());
        const Token token =
            metadata_.add<Table::Field>({flags, text(field.name), tokens_.fieldBlob(field.type)});
        if (field.offset) {
            metadata_.add<Table::FieldLayout>({*field.offset, token});
        }
        addSlotDetails(token, field);
    }

    void addMethod(const Method& method) {
        const std::uint32_t address =
            method.body ? codeAddress(parts_) + writeBody(module_, method, tokens_, parts_.code)
                        : 0;
        const std::uint32_t flags = method.flags | (method.import ? methodIsImported : 0) |
                                    (method.security.empty() ? 0 : methodHasSecurity);
        const Token token = metadata_.add<Table::MethodDef>(
            {address, method.implFlags, flags, text(method.name),
             tokens_.methodBlob(method.signature), metadata_.nextRow(Table::Param)});
        addDetails(token, method);
        for (const Parameter* each :
             sortedBy(method.parameters, [](const Parameter& p) { return p.position; })) {
            addParameter(*each);
        }
        if (const auto& import = method.import) {
            metadata_.add<Table::ImplMap>(
                {import->flags, token,
                 text(import->entryPoint.empty() ? method.name : import->entryPoint),
                 tokens_.libraryToken(module_.scopes[import->library].identity.name)});
        }
    }

    void addParameter(const Parameter& parameter) {
        std::uint32_t flags =
            withFlag(parameter.flags, parameterHasConstant, parameter.constant.has_value());
        flags = withFlag(flags, parameterHasMarshalling, !parameter.marshalling.empty());
        if (flags != 0 || !parameter.name.empty() || !parameter.attributes.empty()) {
            addSlotDetails(
                metadata_.add<Table::Param>({flags, parameter.position, text(parameter.name)}),
                parameter);
        }
    }

    /// In the order of the implementing methods, which is where IL text declares them.
    void addOverrides(Token owner, const std::vector<Override>& overrides) {
        const auto implementer = [&](const Override& each) {
            const MethodId id = module_.methodRefs[each.implementation].method;
            return module_.methods[id].isReference ? ~nullToken : tokens_.definition(id);
        };
        for (const Override* each : sortedBy(overrides, implementer)) {
            metadata_.add<Table::MethodImpl>(
                {owner, tokens_.token(each->implementation), tokens_.token(each->declaration)});
        }
    }

    template <class Member> void addAccessors(Token token, const Member& member) {
        for (const Accessor& accessor : member.accessors) {
            metadata_.add<Table::MethodSemantics>(
                {accessor.semantics, tokens_.definition(accessor.method), token});
        }
        tokens_.addAttributes(token, member.attributes);
    }

    void addProperties(Token owner, const std::vector<Property>& properties) {
        if (!properties.empty()) {
            metadata_.add<Table::PropertyMap>({owner, metadata_.nextRow(Table::Property)});
        }
        for (const Property& property : properties) {
            const Token token = metadata_.add<Table::Property>(
                {withFlag(property.flags, propertyHasConstant, property.constant.has_value()),
                 text(property.name), tokens_.propertyBlob(property.signature)});
            addConstant(token, property.constant);
            addAccessors(token, property);
        }
    }

    void addEvents(Token owner, const std::vector<Event>& events) {
        if (!events.empty()) {
            metadata_.add<Table::EventMap>({owner, metadata_.nextRow(Table::Event)});
        }
        for (const Event& event : events) {
            const Token token =
                metadata_.add<Table::Event>({event.flags, text(event.name),
                                             event.type ? tokens_.token(*event.type) : nullToken});
            addAccessors(token, event);
        }
    }

    void addGenericParameters() {
        for (const auto& [owner, parameters] : genericParameters_.inOwnerOrder()) {
            std::uint32_t number = 0;
            for (const GenericParameter& parameter : *parameters) {
                const Token token = metadata_.add<Table::GenericParam>(
                    {number++, parameter.flags, owner, text(parameter.name)});
                tokens_.addAttributes(token, parameter.attributes);
                for (const AttributedType& constraint : parameter.constraints) {
                    tokens_.addAttributes(metadata_.add<Table::GenericParamConstraint>(
                                              {token, tokens_.token(constraint.type)}),
                                          constraint.attributes);
                }
            }
        }
    }

    void addSecurity() {
        for (const auto& [owner, declarations] : security_.inOwnerOrder()) {
            for (const SecurityDeclaration& each : *declarations) {
                tokens_.addAttributes(metadata_.add<Table::DeclSecurity>(
                                          {each.action, owner, blob(each.permissions)}),
                                      each.attributes);
            }
        }
    }

    const Module& module_;
    std::vector<ClassId> classes_;
    MetadataWriter metadata_;
    TokenWriter tokens_;
    ImageParts parts_;
    Postponed<GenericParameter, Coded::TypeOrMethodDef> genericParameters_;
    Postponed<SecurityDeclaration, Coded::HasDeclSecurity> security_;
};

} // namespace
} // namespace jitquake::il::image

namespace jitquake::il {

Bytes writeImage(const Module& module) { return image::ImageWriter(module).run(); }

} // namespace jitquake::il
