// Reads signatures (ECMA-335 II.23.2) and the tokens of types.
#pragma once

#include "generator/il/image/class_reader.h"

namespace jitquake::il::image {

/// A method's signature as a call spells it.
struct CallSignature {
    Signature declared;
    std::vector<TypeId> variableArguments;
};

/// Signatures are given by their offset in the blob heap. Each is decoded once.
class SignatureReader {
  public:
    SignatureReader(MetadataReader& metadata, ClassReader& classes, Module& module);

    /// Of a TypeDef, TypeRef or TypeSpec row.
    TypeId type(Token token);
    /// `System.Object` by name, as compilers spell it in a `catch`.
    TypeId objectClass();
    /// Of StandAloneSig rows.
    TypeId callSite(Token token);
    std::vector<TypeId> locals(Token token);

    bool isField(std::uint32_t blob);
    TypeId field(std::uint32_t blob);
    CallSignature method(std::uint32_t blob);
    Signature property(std::uint32_t blob);
    std::vector<TypeId> instantiation(std::uint32_t blob);

    /// Gives a category to the defined classes that no signature has mentioned.
    void categorizeByBase();

  private:
    template <class Value> using Cache = boost::unordered_flat_map<std::uint32_t, Value>;

    template <class Value, class Read>
    Value cached(Cache<Value>& cache, std::uint32_t blob, Read read);
    Cursor open(std::uint32_t blob);
    std::vector<TypeId> list(Cache<std::vector<TypeId>>& cache, std::uint32_t blob,
                             std::uint8_t kind);

    TypeId readType(Cursor& in);
    std::vector<TypeId> readTypes(Cursor& in);
    ClassId readClass(Cursor& in);
    TypeId readModifier(Cursor& in);
    TypeId readArray(Cursor& in);
    CallSignature readCall(Cursor& in);
    TypeId readFunctionPointer(Cursor& in);

    MetadataReader& metadata_;
    ClassReader& classes_;
    Module& module_;
    Cache<TypeId> specifications_;
    Cache<TypeId> callSites_;
    Cache<TypeId> fields_;
    Cache<CallSignature> calls_;
    Cache<std::vector<TypeId>> locals_;
    Cache<std::vector<TypeId>> instantiations_;
    std::size_t nesting_ = 0;
};

} // namespace jitquake::il::image
