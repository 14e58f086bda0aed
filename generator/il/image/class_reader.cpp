// The rows that name scopes and classes.
#include "generator/il/image/class_reader.h"

#include "generator/il/image/nesting.h"
#include "generator/il/image/remembered.h"

#include <fmt/core.h>

namespace jitquake::il::image {

ClassReader::ClassReader(MetadataReader& metadata, Module& module)
    : metadata_(metadata), module_(module) {
    for (const Token token : metadata.tokens(Table::AssemblyRef)) {
        const auto [major, minor, build, revision, flags, key, name, culture, hash] =
            metadata.row<Table::AssemblyRef>(token);
        assemblies_.push_back(
            intern(Scope{.identity = {metadata.text(name), versionOf(major, minor, build, revision),
                                      metadata.text(culture), flags, metadata.copyOfBlob(key)}}));
    }
    for (const Token token : metadata.tokens(Table::TypeDef)) {
        const auto [flags, name, nameSpace, base, fields, methods] =
            metadata.row<Table::TypeDef>(token);
        const ClassId id = rowOf(token) == 1 ? globalClass : module.define({});
        Class& defined = module.classes[id];
        defined.nameSpace = metadata.text(nameSpace);
        defined.name = metadata.text(name);
        defined.flags = flags;
        if (const auto nested = metadata.rowOwnedBy<Table::NestedClass>(token);
            nested && id != globalClass) {
            defined.enclosing = definition(nested->back());
        }
        classes_.try_emplace({std::nullopt, defined.enclosing, defined.nameSpace, defined.name},
                             id);
    }
    for (const ClassId id : module.definitions) {
        checkDepth(id);
    }
}

void ClassReader::checkDepth(ClassId id) const {
    std::size_t depth = 0;
    for (std::optional<ClassId> each = id; each; each = module_.classes[*each].enclosing) {
        checkNesting(++depth);
    }
}

ScopeId ClassReader::intern(Scope scope) {
    const AssemblyName& identity = scope.identity;
    const auto [entry, isNew] =
        scopes_.try_emplace({identity.name, scope.isModule, identity.version, identity.culture,
                             identity.flags, identity.publicKey});
    if (isNew) {
        entry->second = module_.scopes.add(std::move(scope));
    }
    return entry->second;
}

ScopeId ClassReader::moduleNamed(std::uint32_t name) {
    return intern(Scope{.identity = {.name = metadata_.text(name)}, .isModule = true});
}

ScopeId ClassReader::scope(Token token) {
    switch (tableOf(token)) {
    case Table::ModuleRef:
        return moduleNamed(metadata_.row<Table::ModuleRef>(token)[0]);
    case Table::File:
        return moduleNamed(metadata_.row<Table::File>(token)[1]);
    default:
        return assemblies_[metadata_.indexIn(Table::AssemblyRef, token)];
    }
}

ClassId ClassReader::intern(const ClassKey& key) {
    return remembered(classes_, key, [&] {
        const auto& [place, enclosing, nameSpace, name] = key;
        if (!place) {
            throw FormatError(fmt::format("class '{}' is referred to, but not defined", name));
        }
        const ClassId id =
            module_.classes.add({nameSpace, name, Category::Unknown, place, enclosing});
        checkDepth(id);
        return id;
    });
}

ClassId ClassReader::definition(Token token) const {
    return ClassId{metadata_.indexIn(Table::TypeDef, token)};
}

ClassId ClassReader::classOf(Token token) {
    if (tableOf(token) == Table::TypeDef) {
        return definition(token);
    }
    return remembered(references_, token, [&] {
        const NestingLevel level(nesting_);
        if (tableOf(token) == Table::ExportedType) {
            const auto [flags, hint, name, nameSpace, place] =
                metadata_.row<Table::ExportedType>(token);
            return referredTo(place, nameSpace, name);
        }
        const auto [place, name, nameSpace] = metadata_.row<Table::TypeRef>(token);
        return referredTo(place, nameSpace, name);
    });
}

ClassId ClassReader::referredTo(Token place, std::uint32_t nameSpace, std::uint32_t name) {
    ClassKey key{std::nullopt, std::nullopt, metadata_.text(nameSpace), metadata_.text(name)};
    auto& [home, enclosing, keyNameSpace, keyName] = key;
    if (tableOf(place) == Table::TypeRef || tableOf(place) == Table::ExportedType) {
        enclosing = classOf(place);
        home = module_.classes[*enclosing].scope;
    } else if (tableOf(place) != Table::Module) {
        home = scope(place);
    } else if (!classes_.contains(key)) {
        // It may be forwarded, or missing; the runtime looks for it only if it is used.
        home = moduleNamed(metadata_.row<Table::Module>(makeToken(Table::Module, 1))[1]);
    }
    return intern(key);
}

ClassId ClassReader::globalClassOf(Token moduleRef) {
    return intern(ClassKey{scope(moduleRef), std::nullopt, "", "<Module>"});
}

ClassId ClassReader::classOf(const Primitive& primitive) {
    ClassKey key{std::nullopt, std::nullopt, "System", primitive.className};
    if (!classes_.contains(key)) {
        if (!coreLibrary_) {
            coreLibrary_ = intern(coreLibrary(module_));
        }
        std::get<0>(key) = coreLibrary_;
    }
    return intern(key);
}

} // namespace jitquake::il::image
