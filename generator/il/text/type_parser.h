// Reads types, class names and generic parameters.
#pragma once

#include "generator/il/text/symbols.h"

namespace jitquake::il::text {

/// The index of each name that `!T` or `!!T` may use.
using GenericNames = boost::unordered_flat_map<std::string, std::uint32_t>;

class TypeParser {
  public:
    TypeParser(Module& module, Cursor& cursor, Symbols& symbols)
        : module_(module), cursor_(cursor), symbols_(symbols) {}

    /// As in a signature.
    TypeId type() { return withSuffixes(head(), false); }
    /// As an operand, where a class needs no `class` or `valuetype`.
    TypeId typeSpec();
    /// As a base, a caught type or the owner of a member, where `object` stands for
    /// `System.Object`.
    TypeId ownerType();
    ClassId className();
    /// `Outer/Inner`.
    ClassId classPath(std::optional<ScopeId> scope);

    std::uint8_t convention();
    /// `(int32, ..., string)`. Names and flags are dropped.
    std::vector<TypeId> parameterTypes();
    /// The operand of `calli`.
    TypeId callSite();
    /// Whether `method` here begins a function pointer type, and not a reference to a method.
    bool atFunctionPointer();
    /// `<class T, (IFoo) U>`, if present.
    std::vector<GenericParameter> genericParameters();

    /// Calls `readHead`, which gives the generic parameters that it read, and sets `names` to them.
    /// A head may use them before it declares them, and is then read twice.
    template <class Read> void declare(GenericNames& names, Read readHead) {
        const Token start = cursor_.token();
        names.clear();
        isSkimming_ = true;
        skippedName_ = false;
        std::uint32_t index = 0;
        for (const GenericParameter& parameter : readHead()) {
            names.emplace(parameter.name, index++);
        }
        isSkimming_ = false;
        if (skippedName_) {
            cursor_.rewind(start);
            readHead();
        }
    }

    GenericNames classNames;
    GenericNames methodNames;
    ClassId currentClass = globalClass;

  private:
    TypeId make(Type type);
    TypeId head();
    std::optional<TypeId> acceptHead();
    TypeId markedClass(Category category);
    TypeId variable();
    TypeId functionPointer(bool hasStar);
    TypeId withSuffixes(TypeId inner, bool isPointerResult);
    [[nodiscard]] bool atBounds() const;
    TypeId array(TypeId element);
    TypeId instance(TypeId generic);
    TypeId modified(TypeId inner);

    Module& module_;
    Cursor& cursor_;
    Symbols& symbols_;
    std::vector<std::uint16_t> depths_; ///< Per type, how deep its parts nest.
    bool isSkimming_ = false;
    bool skippedName_ = false;
};

} // namespace jitquake::il::text
