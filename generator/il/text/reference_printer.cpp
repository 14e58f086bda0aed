// The syntax of types, and of the methods and fields that code names.
#include "generator/il/text/reference_printer.h"

#include "generator/il/image/nesting.h"
#include "generator/il/image/primitives.h"
#include "generator/il/text/spelling.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace jitquake::il::text {
namespace {

constexpr std::uint32_t fieldTokens = 0x04000000;
constexpr std::uint32_t methodTokens = 0x06000000;

/// Only `privatescope` members may agree in both name and signature.
template <class Id, class Member>
void markNamesakes(const std::vector<Id>& ids, const Pool<Id, Member>& members,
                   std::uint32_t tokens, boost::unordered_flat_map<Id, std::string>& suffixes) {
    boost::unordered_flat_map<std::string_view, int> counts;
    for (const Id id : ids) {
        ++counts[members[id].name];
    }
    for (const Id id : ids) {
        if (isPrivateScope(members[id].flags) && counts[members[id].name] > 1) {
            const std::size_t token = tokens + suffixes.size() + 1;
            suffixes[id] = fmt::format("{}{:08X}", privateScopeMark, token);
        }
    }
}

void appendBounds(std::string& out, const Type& array) {
    if (array.index > image::maxArrayRank) {
        throw FormatError(fmt::format("an array has over {} dimensions", image::maxArrayRank));
    }
    const auto& [sizes, lowerBounds] = array.shape;
    out += '[';
    for (std::size_t index = 0; index < array.index; ++index) {
        out += index == 0 ? "" : ",";
        const std::int64_t lower = index < lowerBounds.size() ? lowerBounds[index] : 0;
        // An empty size before a given one reads back by itself.
        if (index < sizes.size() && (sizes[index] != 0 || index + 1 == sizes.size())) {
            out += fmt::format("{}...{}", lower, lower + sizes[index] - 1);
        } else if (index < lowerBounds.size()) {
            out += fmt::format("{}...", lower);
        } else if (array.index == 1) {
            out += "...";
        }
    }
    out += ']';
}

} // namespace

std::string spellConvention(std::uint32_t callingConvention) {
    return spellFlags(keywords::conventions, callingConvention, "callconv");
}

ReferencePrinter::ReferencePrinter(const Module& module)
    : module_(module), isMentioned_(module.scopes.size()) {
    boost::unordered_flat_set<std::string> taken;
    for (std::uint32_t index = 0; index < module.scopes.size(); ++index) {
        const Scope& scope = module.scopes[ScopeId{index}];
        std::string name = scope.identity.name;
        while (!scope.isModule && !taken.insert(name).second) {
            name += fmt::format("_{}", index);
        }
        scopeNames_.push_back(spellDottedName(name));
    }
    for (const ClassId id : module.definitions) {
        markNamesakes(module.classes[id].methods, module.methods, methodTokens, methodSuffixes_);
        markNamesakes(module.classes[id].fields, module.fields, fieldTokens, fieldSuffixes_);
    }
}

const std::string& ReferencePrinter::scopeName(ScopeId id) {
    mention(id);
    return scopeNames_[indexOf(id)];
}

std::vector<ScopeId> ReferencePrinter::mentionedScopes() const {
    std::vector<ScopeId> scopes;
    for (std::uint32_t index = 0; index < isMentioned_.size(); ++index) {
        if (isMentioned_[index]) {
            scopes.push_back(ScopeId{index});
        }
    }
    return scopes;
}

std::string ReferencePrinter::classPath(ClassId id) const {
    std::vector<ClassId> chain{id};
    while (const auto enclosing = module_.classes[chain.back()].enclosing) {
        image::checkNesting(chain.size() + 1);
        chain.push_back(*enclosing);
    }
    std::string path;
    std::ranges::reverse(chain);
    for (const ClassId each : chain) {
        path += path.empty() ? "" : "/";
        path += spellOwnName(module_.classes[each]);
    }
    return path;
}

std::string ReferencePrinter::className(ClassId id) {
    const Class& named = module_.classes[id];
    if (!named.scope) {
        return classPath(id);
    }
    const bool isModule = module_.scopes[*named.scope].isModule;
    return fmt::format("[{}{}]{}", isModule ? ".module " : "", scopeName(*named.scope),
                       isModule && named.name == globalClassName ? "" : classPath(id));
}

void ReferencePrinter::appendList(std::string& out, std::span<const TypeId> types,
                                  std::size_t depth) {
    for (std::size_t index = 0; index < types.size(); ++index) {
        out += index == 0 ? "" : ", ";
        append(out, types[index], depth);
    }
}

void ReferencePrinter::appendSpec(std::string& out, TypeId id, std::size_t depth) {
    const Type& type = module_.types[id];
    // Mono's assembler may take another assembly's type for a class once it has seen it unmarked.
    const auto needsMark = [](const Class& named) {
        return named.scope && named.category == Category::Value;
    };
    if (type.kind == TypeKind::Named && !needsMark(module_.classes[*type.classId()])) {
        out += className(*type.classId());
    } else {
        append(out, id, depth);
    }
}

void ReferencePrinter::append(std::string& out, TypeId id, std::size_t depth) {
    image::checkNesting(++depth);
    const Type& type = module_.types[id];
    const auto appendInnerThen = [&](std::string_view suffix) {
        append(out, type.parts.front(), depth);
        out += suffix;
    };
    switch (type.kind) {
    case TypeKind::Named:
    case TypeKind::Instance:
        out +=
            module_.classes[*type.classId()].category == Category::Value ? "valuetype " : "class ";
        out += className(*type.classId());
        if (type.kind == TypeKind::Instance) {
            out += '<';
            appendList(out, type.parts, depth);
            out += '>';
        }
        break;
    case TypeKind::ClassVariable:
    case TypeKind::MethodVariable:
        out += type.kind == TypeKind::ClassVariable ? "!" : "!!";
        out += std::to_string(type.index);
        break;
    case TypeKind::Pointer:
        appendInnerThen("*");
        break;
    case TypeKind::ByRef:
        appendInnerThen("&");
        break;
    case TypeKind::Vector:
        appendInnerThen("[]");
        break;
    case TypeKind::Pinned:
        appendInnerThen(" pinned");
        break;
    case TypeKind::Array:
        appendInnerThen("");
        appendBounds(out, type);
        break;
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier:
        appendInnerThen(type.kind == TypeKind::RequiredModifier ? " modreq(" : " modopt(");
        appendSpec(out, type.parts.back(), depth);
        out += ')';
        break;
    case TypeKind::FunctionPointer:
        out += "method ";
        out += spellConvention(type.index);
        appendInnerThen(" *(");
        appendList(out, std::span(type.parts).subspan(1), depth);
        out += ')';
        break;
    case TypeKind::Sentinel:
        out += "...";
        break;
    default:
        out += phraseFor(keywords::primitives, indexOf(type.kind));
    }
    if (out.size() > maxTypeNameBytes) {
        throw FormatError(
            fmt::format("a type's printed name would be over {} MiB", maxTypeNameBytes >> 20));
    }
}

std::string ReferencePrinter::type(TypeId id) {
    std::string out;
    append(out, id, 0);
    return out;
}

std::string ReferencePrinter::typeSpec(TypeId id) {
    std::string out;
    appendSpec(out, id, 0);
    return out;
}

std::string ReferencePrinter::classType(TypeId id) {
    if (id != objectType) {
        return typeSpec(id);
    }
    const std::string library = image::coreLibrary(module_).identity.name;
    for (std::uint32_t index = 0; index < module_.scopes.size(); ++index) {
        if (module_.scopes[ScopeId{index}].identity.name == library) {
            mention(ScopeId{index});
        }
    }
    return '[' + library + "]System.Object";
}

std::string ReferencePrinter::parameters(std::span<const TypeId> types) {
    return '(' + spellList(types, [&](TypeId each) { return type(each); }) + ')';
}

std::string ReferencePrinter::callSite(TypeId pointer) {
    const Type& site = module_.types[pointer];
    return spellConvention(site.index) + type(site.parts.front()) +
           parameters(std::span(site.parts).subspan(1));
}

std::string ReferencePrinter::memberName(MethodId id) const {
    const std::string& name = module_.methods[id].name;
    if (const auto suffix = methodSuffixes_.find(id); suffix != methodSuffixes_.end()) {
        return spellDottedName(name + suffix->second);
    }
    return name == ".ctor" || name == ".cctor" ? name : spellDottedName(name);
}

std::string ReferencePrinter::memberName(FieldId id) const {
    const auto suffix = fieldSuffixes_.find(id);
    return spellIdentifier(module_.fields[id].name +
                           (suffix == fieldSuffixes_.end() ? "" : suffix->second));
}

std::string ReferencePrinter::ownerPrefix(TypeId owner) {
    return module_.types[owner].classId() == globalClass ? "" : typeSpec(owner) + "::";
}

std::string ReferencePrinter::method(const MethodRef& reference) {
    return methodOn(ownerPrefix(reference.owner), reference);
}

std::string ReferencePrinter::definition(MethodId id) {
    const ClassId owner = module_.methods[id].owner.value_or(globalClass);
    return methodOn(owner == globalClass ? "" : className(owner) + "::", {.method = id});
}

std::string ReferencePrinter::methodOn(const std::string& prefix, const MethodRef& reference) {
    const Signature& signature = module_.methods[reference.method].signature;
    const auto spellType = [&](TypeId each) { return type(each); };
    std::string out = spellConvention(signature.convention) + type(signature.result) + ' ' +
                      prefix + memberName(reference.method);
    if (!reference.typeArguments.empty()) {
        out += '<' + spellList(reference.typeArguments, spellType) + '>';
    } else if (signature.genericArity != 0) {
        out += fmt::format("<[{}]>", signature.genericArity);
    }
    out += '(' + spellList(signature.parameters, spellType);
    if (!reference.variableArguments.empty()) {
        out += signature.parameters.empty() ? "..., " : ", ..., ";
        out += spellList(reference.variableArguments, spellType);
    }
    return out + ')';
}

std::string ReferencePrinter::field(const FieldRef& reference) {
    return type(module_.fields[reference.field].type) + ' ' + ownerPrefix(reference.owner) +
           memberName(reference.field);
}

} // namespace jitquake::il::text
