// Turns handles into tokens and signatures. Rows that only refer to something are made on first
// use and shared by content, so the result does not depend on the pools.
#pragma once

#include "generator/il/image/metadata_writer.h"

namespace jitquake::il::image {

class TokenWriter {
  public:
    /// Numbers `classes` and their members in that order.
    TokenWriter(const Module& module, std::span<const ClassId> classes, MetadataWriter& metadata);

    [[nodiscard]] Token definition(MethodId id) const;
    [[nodiscard]] Token definition(FieldId id) const;
    Token token(ClassId id);
    Token token(TypeId id);
    Token token(MethodRefId id);
    Token token(FieldRefId id);
    Token token(StringId id);
    Token token(ScopeId id) { return scopeToken(module_.scopes[id]); }
    Token baseToken(TypeId id);
    Token libraryToken(std::string_view name);
    Token callSiteToken(TypeId functionPointer);
    Token localsToken(std::span<const TypeId> locals);

    std::uint32_t methodBlob(const Signature& signature, std::span<const TypeId> extras = {});
    std::uint32_t propertyBlob(const Signature& signature);
    std::uint32_t fieldBlob(TypeId type);

    /// Attaches custom attributes to the row `owner`.
    void addAttributes(Token owner, const Attributes& attributes);

  private:
    Token scopeToken(const Scope& scope);
    Token memberParent(TypeId owner);
    Token uninstantiatedToken(const MethodRef& reference);
    [[nodiscard]] bool isPlain(TypeId type, ClassId id) const;

    template <class Put> std::uint32_t signatureBlob(Put putContents);
    std::uint32_t listBlob(std::uint8_t kind, std::span<const TypeId> types);
    void putType(TypeId id);
    void putTypes(std::span<const TypeId> types);
    void putClass(ClassId id);
    void putArray(const Type& array);
    void putFunctionPointer(const Type& pointer);

    const Module& module_;
    MetadataWriter& metadata_;

    // By handle; null until known.
    std::vector<Token> classes_;
    std::vector<Token> methods_;
    std::vector<Token> fields_;
    std::vector<Token> types_;
    std::vector<Token> methodRefs_;
    std::vector<Token> fieldRefs_;
    std::vector<Token> strings_;

    /// The signatures being spelled, innermost last: a modifier may need one of its own.
    Bytes spelling_;
    std::size_t typeNesting_ = 0;
    std::size_t classNesting_ = 0;
    std::size_t totalSpelled_ = 0;
};

} // namespace jitquake::il::image
