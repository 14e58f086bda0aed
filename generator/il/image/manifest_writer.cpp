// The ExportedType, ManifestResource and File rows.
#include "generator/il/image/manifest_writer.h"

#include <fmt/core.h>

namespace jitquake::il::image {
namespace {

constexpr std::uint32_t fileHasNoMetadata = 0x1;

Token fileToken(MetadataWriter& metadata, const Scope& file, std::uint32_t flags) {
    return metadata.intern<Table::File>({flags, metadata.text(file.identity.name), 0});
}

} // namespace

void addForwardedTypes(const Module& module, MetadataWriter& metadata, TokenWriter& tokens) {
    boost::unordered_flat_map<ClassId, Token> rows;
    Token last = makeToken(Table::ExportedType, 0);
    for (const ForwardedType& forwarded : module.forwardedTypes) {
        rows.try_emplace(forwarded.target, ++last);
    }
    for (const ForwardedType& forwarded : module.forwardedTypes) {
        const Class& target = module.classes[forwarded.target];
        if (!target.scope || (target.enclosing && !rows.contains(*target.enclosing))) {
            throw FormatError(fmt::format(
                "forwarded class '{}' has no scope, or its enclosing class is not forwarded",
                target.name));
        }
        Token place = nullToken;
        if (target.enclosing) {
            place = rows[*target.enclosing];
        } else {
            const Scope& scope = module.scopes[*target.scope];
            place = scope.isModule ? fileToken(metadata, scope, 0) : tokens.token(*target.scope);
        }
        const Token token =
            metadata.add<Table::ExportedType>({forwarded.flags, 0, metadata.text(target.name),
                                               metadata.text(target.nameSpace), place});
        tokens.addAttributes(token, forwarded.attributes);
    }
}

Bytes addResources(const Module& module, MetadataWriter& metadata, TokenWriter& tokens) {
    Bytes stored;
    for (const Resource& resource : module.resources) {
        std::uint32_t offset = 0;
        Token place = nullToken;
        if (resource.scope) {
            const Scope& scope = module.scopes[*resource.scope];
            place = scope.isModule ? fileToken(metadata, scope, fileHasNoMetadata)
                                   : tokens.token(*resource.scope);
        } else {
            padTo(stored, sizeof(std::uint64_t));
            offset = stored.size();
            put(stored, static_cast<std::uint32_t>(resource.data.size()));
            append(stored, resource.data);
        }
        const Token token = metadata.add<Table::ManifestResource>(
            {offset, resource.flags, metadata.text(resource.name), place});
        tokens.addAttributes(token, resource.attributes);
    }
    return stored;
}

} // namespace jitquake::il::image
