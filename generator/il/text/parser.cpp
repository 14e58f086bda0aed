// The top level of the grammar, and the manifest.
#include "generator/il/text/parser.h"

#include "generator/il/text/annotation_parser.h"
#include "generator/il/text/class_parser.h"
#include "generator/il/text/scalars.h"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>

namespace jitquake::il {
namespace text {
namespace {

constexpr std::size_t maxNamespaceBytes = 1024;

class ModuleParser {
  public:
    ModuleParser(std::string_view source, std::string_view fileName,
                 std::span<const std::filesystem::path> folders)
        : in_{Cursor(source, fileName)}, dependencies_(folders) {}

    Module parse() && {
        if (cursor_.at(Lexeme::End)) {
            cursor_.fail("the file declares nothing");
        }
        while (!cursor_.at(Lexeme::End)) {
            if (!cursor_.acceptRemark()) {
                parseDeclaration("");
            }
        }
        in_.symbols.finish(dependencies_);
        if (!hasModuleDirective_) {
            // The runtime loads only assemblies, and a snippet seldom declares one.
            if (!module_.assembly) {
                module_.assembly = {.identity = {.name = "program"}};
            }
            module_.name = module_.assembly->identity.name + ".dll";
        }
        return std::move(module_);
    }

  private:
    void parseDeclaration(const std::string& nameSpace) {
        if (cursor_.accept(".class extern")) {
            parseForwardedType();
        } else if (cursor_.accept(".class")) {
            parseClass(in_, nameSpace, std::nullopt);
        } else if (cursor_.accept(".namespace")) {
            const std::string inner =
                nameSpace + (nameSpace.empty() ? "" : ".") + cursor_.name("a namespace");
            if (inner.size() > maxNamespaceBytes) {
                cursor_.fail("this namespace is over 1024 bytes long");
            }
            cursor_.block([&] { parseDeclaration(inner); });
        } else if (cursor_.accept(".assembly extern")) {
            parseAssemblyReference();
        } else if (cursor_.at(".assembly")) {
            parseAssembly();
        } else if (cursor_.accept(".module extern")) {
            in_.symbols.externalScope(cursor_.name("a module name"), true);
        } else if (cursor_.accept(".module")) {
            hasModuleDirective_ = true;
            if (cursor_.at(Lexeme::Name) && !cursor_.token().text.starts_with('.')) {
                module_.name = cursor_.name("a module name");
            }
        } else if (cursor_.accept(".mresource")) {
            parseResource();
        } else if (cursor_.accept(".typelist")) {
            cursor_.block([&] { in_.types.className(); });
        } else if (cursor_.at(".custom")) {
            append(module_.attributes, parseAttributes(in_));
        } else if (!acceptMember(in_, globalClass) && !acceptImageSetting()) {
            cursor_.failExpecting("a declaration such as .assembly or .class");
        }
    }

    /// These shape the file and not the program, and are dropped.
    bool acceptImageSetting() {
        if (cursor_.accept(".imagebase") || cursor_.accept(".file alignment") ||
            cursor_.accept(".stackreserve") || cursor_.accept(".subsystem") ||
            cursor_.accept(".corflags")) {
            cursor_.bits(8);
        } else if (cursor_.accept(".file")) {
            cursor_.accept("nometadata");
            cursor_.name("a file name");
            if (cursor_.accept(".hash =")) {
                cursor_.bytes();
            }
        } else {
            return cursor_.accept(".mscorlib");
        }
        return true;
    }

    AssemblyName parseAssemblyHead() {
        AssemblyName identity{.flags = cursor_.flags(keywords::assemblyFlags)};
        identity.name = cursor_.name("an assembly name");
        return identity;
    }

    void parseIdentityDirective(AssemblyName& identity) {
        if (cursor_.accept(".ver")) {
            for (std::size_t index = 0; index < identity.version.size(); ++index) {
                if (index != 0) {
                    cursor_.expect(":");
                }
                identity.version.at(index) = cursor_.integer<std::uint16_t>();
            }
        } else if (cursor_.accept(".publickey =")) {
            identity.publicKey = cursor_.bytes();
            identity.flags |= implied::assemblyHasFullKey;
        } else if (cursor_.accept(".publickeytoken =")) {
            identity.publicKey = cursor_.bytes();
        } else if (cursor_.accept(".locale =")) {
            const std::u16string culture = stringFrom(cursor_.bytes());
            identity.culture = boost::locale::conv::utf_to_utf<char>(culture.c_str());
        } else if (cursor_.accept(".locale") || cursor_.accept(".culture")) {
            identity.culture = cursor_.string();
        } else {
            cursor_.failExpecting("a directive such as .ver");
        }
    }

    void parseAssemblyReference() {
        AssemblyName identity = parseAssemblyHead();
        const std::string alias = cursor_.accept("as") ? cursor_.name("an alias") : identity.name;
        const ScopeId id = in_.symbols.externalScope(alias, false);
        cursor_.block([&] {
            if (cursor_.accept(".hash =")) {
                cursor_.bytes();
            } else if (cursor_.at(".custom")) {
                parseAttributes(in_);
            } else if (!cursor_.accept("auto")) {
                parseIdentityDirective(identity);
            }
        });
        module_.scopes[id].identity = std::move(identity);
    }

    void parseAssembly() {
        if (module_.assembly) {
            cursor_.fail("the assembly is already declared; another one needs '.assembly extern'");
        }
        cursor_.advance();
        Assembly& assembly = module_.assembly.emplace(Assembly{parseAssemblyHead()});
        cursor_.block([&] {
            if (cursor_.accept(".hash algorithm")) {
                assembly.hashAlgorithm = cursor_.integer<std::uint32_t>();
            } else if (!acceptAnnotation(in_, assembly.attributes, assembly.security)) {
                parseIdentityDirective(assembly.identity);
            }
        });
    }

    std::optional<ScopeId> acceptLocation() {
        const bool isModule = cursor_.accept(".file");
        if (!isModule && !cursor_.accept(".assembly extern")) {
            return std::nullopt;
        }
        return in_.symbols.externalScope(cursor_.name("an assembly or file name"), isModule);
    }

    /// `Outer/Inner` of a nested forwarded type, whose outermost class must be declared before it.
    ClassId parseForwardedPath() {
        const auto outermost = forwardedScopes_.find(unquote(cursor_.token().text).text);
        if (outermost == forwardedScopes_.end()) {
            cursor_.failExpecting("a class that an earlier '.class extern' declares");
        }
        return in_.types.classPath(outermost->second);
    }

    void parseForwardedType() {
        ForwardedType forwarded{.flags = cursor_.flags(keywords::forwardedTypeFlags)};
        const std::size_t place = cursor_.position();
        const DottedName name = cursor_.dottedName("a class name");
        std::optional<ScopeId> scope;
        std::optional<ClassId> enclosing;
        cursor_.block([&] {
            if (cursor_.at(".custom")) {
                append(forwarded.attributes, parseAttributes(in_));
            } else if (cursor_.accept(".class extern")) {
                enclosing = parseForwardedPath();
                scope = module_.classes[*enclosing].scope;
            } else if (cursor_.accept(".class")) {
                cursor_.bits(4);
            } else if (const auto location = acceptLocation()) {
                scope = location;
                enclosing.reset();
                forwardedScopes_[name.text] = *location;
            } else {
                cursor_.failExpecting("'.assembly extern' or '.class extern'");
            }
        });
        if (!scope) {
            cursor_.failAt(place, "this forwarded class does not say where it is");
        }
        forwarded.target = in_.symbols.classIn(scope, enclosing, name, place);
        module_.forwardedTypes.push_back(std::move(forwarded));
    }

    void parseResource() {
        Resource resource{.flags = cursor_.flags(keywords::resourceFlags)};
        const std::size_t place = cursor_.position();
        resource.name = cursor_.name("a resource name");
        const std::string fileName =
            cursor_.accept("as") ? cursor_.name("a file name") : resource.name;
        bool isInText = false;
        cursor_.block([&] {
            if (cursor_.at(".custom")) {
                append(resource.attributes, parseAttributes(in_));
            } else if (cursor_.accept(".data bytearray")) {
                resource.data = cursor_.bytes();
                isInText = true;
            } else if (const auto location = acceptLocation()) {
                resource.scope = location;
                if (cursor_.accept("at")) {
                    cursor_.bits(4);
                }
            } else {
                cursor_.failExpecting("'.assembly extern' or '.file'");
            }
        });
        if (!isInText && !resource.scope) {
            std::optional<Bytes> file = dependencies_.read(fileName);
            if (!file) {
                cursor_.failAt(place, fmt::format("cannot read the resource's file {}, which must "
                                                  "lie beside this text",
                                                  cited(fileName)));
            }
            resource.data = std::move(*file);
            in_.symbols.reserveData(resource.data.size());
        }
        module_.resources.push_back(std::move(resource));
    }

    Parsing in_;
    Dependencies dependencies_;
    Cursor& cursor_ = in_.cursor;
    Module& module_ = in_.module;
    boost::unordered_flat_map<std::string, ScopeId> forwardedScopes_;
    bool hasModuleDirective_ = false;
};

} // namespace
} // namespace text

Module parseModule(std::string_view text, std::string_view fileName,
                   std::span<const std::filesystem::path> folders) {
    return text::ModuleParser(text, fileName, folders).parse();
}

} // namespace jitquake::il
