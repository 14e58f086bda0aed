// The manifest, and the order of the whole text.
#include "generator/il/text/printer.h"

#include "generator/il/text/class_printer.h"
#include "generator/il/text/spelling.h"

#include <fmt/format.h>

namespace jitquake::il {
namespace text {
namespace {

std::string assemblyHead(const AssemblyName& identity) {
    return spellFlags(keywords::assemblyFlags, identity.flags & ~implied::assemblyHasFullKey) +
           spellDottedName(identity.name);
}

/// The directives that give the version, the culture and the key, each with a space before it.
std::string spellIdentity(const AssemblyName& identity, bool hasFullKey) {
    std::string directives;
    if (identity.version != AssemblyName().version) {
        directives += fmt::format(" .ver {}", fmt::join(identity.version, ":"));
    }
    if (!identity.culture.empty()) {
        directives += " .locale " + quote(identity.culture, '"');
    }
    if (!identity.publicKey.empty()) {
        directives += hasFullKey ? " .publickey = " : " .publickeytoken = ";
        directives += spellBytes(identity.publicKey);
    }
    return directives;
}

void printScope(Printing& out, Lines& lines, ScopeId id) {
    const auto& [identity, isModule] = out.module.scopes[id];
    const std::string& name = out.references.scopeName(id);
    if (isModule) {
        lines.add(".module extern ", name);
        return;
    }
    lines.add(".assembly extern ", assemblyHead(identity),
              name == spellDottedName(identity.name) ? "" : " as " + name, " {",
              spellIdentity(identity, (identity.flags & implied::assemblyHasFullKey) != 0), " }");
}

void printAssembly(Printing& out, const Assembly& assembly) {
    out.lines.open(".assembly ", assemblyHead(assembly.identity));
    if (const std::string identity = spellIdentity(assembly.identity, true); !identity.empty()) {
        out.lines.add(identity.substr(1));
    }
    if (assembly.hashAlgorithm != Assembly().hashAlgorithm) {
        out.lines.add(fmt::format(".hash algorithm 0x{:X}", assembly.hashAlgorithm));
    }
    printAttributes(out, assembly.attributes);
    printSecurity(out, assembly.security);
    out.lines.close();
}

void printLocation(Printing& out, ScopeId scope) {
    out.lines.add(out.module.scopes[scope].isModule ? ".file " : ".assembly extern ",
                  out.references.scopeName(scope));
}

void printForwardedType(Printing& out, const ForwardedType& forwarded) {
    const Class& target = out.module.classes[forwarded.target];
    out.lines.open(".class extern ", spellFlags(keywords::forwardedTypeFlags, forwarded.flags),
                   spellOwnName(target));
    if (target.enclosing) {
        out.lines.add(".class extern ", out.references.classPath(*target.enclosing));
    } else if (target.scope) {
        printLocation(out, *target.scope);
    }
    printAttributes(out, forwarded.attributes);
    out.lines.close();
}

void printResource(Printing& out, const Resource& resource) {
    out.lines.open(".mresource ", spellFlags(keywords::resourceFlags, resource.flags),
                   spellDottedName(resource.name));
    if (resource.scope) {
        printLocation(out, *resource.scope);
    } else {
        printBytes(out.lines, ".data bytearray ", resource.data);
    }
    printAttributes(out, resource.attributes);
    out.lines.close();
}

void printManifest(Printing& out) {
    const Module& module = out.module;
    if (module.assembly) {
        printAssembly(out, *module.assembly);
    }
    out.lines.add(module.name.empty() ? ".module" : ".module " + spellDottedName(module.name));
    printAttributes(out, module.attributes);
    for (const ForwardedType& forwarded : module.forwardedTypes) {
        printForwardedType(out, forwarded);
    }
    // Other assemblers would look for a file of each resource's name, and fail.
    out.lines.asExtension([&] {
        for (const Resource& resource : module.resources) {
            printResource(out, resource);
        }
    });
}

} // namespace
} // namespace text

std::string printModule(const Module& module) {
    text::Printing out{module};
    text::printManifest(out);
    text::printClasses(out);
    // The scopes come first, but only now is it known which are used.
    text::Lines scopes;
    for (const ScopeId id : out.references.mentionedScopes()) {
        text::printScope(out, scopes, id);
    }
    std::string whole = std::move(out.lines).take();
    if (whole.ends_with("\n\n")) {
        whole.pop_back();
    }
    whole.insert(0, std::move(scopes).take());
    return whole;
}

} // namespace jitquake::il
