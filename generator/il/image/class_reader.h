// Gives one handle to each scope and class that an image names, however many rows name it.
#pragma once

#include "generator/il/image/metadata_reader.h"
#include "generator/il/image/primitives.h"

#include <map>
#include <tuple>

namespace jitquake::il::image {

/// From four cells of a row.
template <class... Cell> decltype(AssemblyName::version) versionOf(Cell... cells) {
    return {static_cast<std::uint16_t>(cells)...};
}

class ClassReader {
  public:
    /// Defines every class of the image in `module`, with its name, flags and enclosing class.
    ClassReader(MetadataReader& metadata, Module& module);

    /// Of an AssemblyRef, ModuleRef or File row.
    ScopeId scope(Token token);
    /// Of a TypeDef, TypeRef or ExportedType row.
    ClassId classOf(Token token);
    ClassId classOf(const Primitive& primitive);
    [[nodiscard]] ClassId definition(Token token) const;
    ClassId globalClassOf(Token moduleRef);

  private:
    using ScopeKey = std::tuple<std::string, bool, decltype(AssemblyName::version), std::string,
                                std::uint32_t, Bytes>;
    using ClassKey =
        std::tuple<std::optional<ScopeId>, std::optional<ClassId>, std::string, std::string>;

    ScopeId intern(Scope scope);
    ScopeId moduleNamed(std::uint32_t name);
    ClassId intern(const ClassKey& key);
    ClassId referredTo(Token place, std::uint32_t nameSpace, std::uint32_t name);
    void checkDepth(ClassId id) const;

    MetadataReader& metadata_;
    Module& module_;
    std::map<ScopeKey, ScopeId> scopes_;
    std::vector<ScopeId> assemblies_; ///< By AssemblyRef row.
    std::optional<ScopeId> coreLibrary_;
    boost::unordered_flat_map<ClassKey, ClassId> classes_;
    boost::unordered_flat_map<Token, ClassId> references_;
    std::size_t nesting_ = 0;
};

} // namespace jitquake::il::image
