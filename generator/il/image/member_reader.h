// Turns the tokens of methods, fields and strings into handles.
#pragma once

#include "generator/il/image/signature_reader.h"

namespace jitquake::il::image {

class MemberReader {
  public:
    /// Defines every method and field of the image in `module`, with its name, flags and signature.
    MemberReader(MetadataReader& metadata, ClassReader& classes, SignatureReader& signatures,
                 Module& module);

    [[nodiscard]] MethodId methodDefinition(Token token) const;
    [[nodiscard]] FieldId fieldDefinition(Token token) const;

    /// A MemberRef that names a member of this module gives that definition.
    MethodRefId method(Token token);
    FieldRefId field(Token token);
    /// A token that names nothing gives an empty string. Even in reachable code it does no harm
    /// until the string is needed.
    StringId string(Token token);
    TokenKind kindOf(Token token);

  private:
    using MethodKey = std::tuple<std::optional<ClassId>, std::string, std::uint8_t, std::uint32_t,
                                 TypeId, std::vector<TypeId>>;
    using FieldKey = std::tuple<std::optional<ClassId>, std::string, TypeId>;

    static MethodKey keyOf(const Method& method);
    void defineField(ClassId owner, Token token);
    void defineMethod(ClassId owner, Token token);
    MethodRef readMethod(Token token);
    MethodRef definedMethod(Token token);
    FieldRef readField(Token token);
    TypeId ownerType(Token parent);
    /// Also makes the members that the class defines known by name.
    std::optional<ClassId> enterClassOf(TypeId owner);

    MetadataReader& metadata_;
    ClassReader& classes_;
    SignatureReader& signatures_;
    Module& module_;
    std::vector<std::optional<MethodId>> methodsByRow_;
    std::vector<std::optional<FieldId>> fieldsByRow_;
    std::vector<bool> enteredClasses_;
    boost::unordered_flat_map<MethodKey, MethodId> methodsByName_;
    boost::unordered_flat_map<FieldKey, FieldId> fieldsByName_;
    boost::unordered_flat_map<Token, MethodRefId> methodRefs_;
    boost::unordered_flat_map<Token, FieldRefId> fieldRefs_;
    boost::unordered_flat_map<Token, StringId> strings_;
};

} // namespace jitquake::il::image
