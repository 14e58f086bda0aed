// Gives each name in the text its one record in the module. A name may be used before it is
// declared: its record is made at first sight, and filled in by the declaration.
#pragma once

#include "generator/il/module.h"
#include "generator/il/text/cursor.h"
#include "generator/il/text/dependencies.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <tuple>

namespace jitquake::il::text {

/// `place` is where in the text a name stands, for errors.
class Symbols {
  public:
    Symbols(Module& module, const Cursor& cursor);

    /// Gives nothing for the assembly or module that is being read.
    std::optional<ScopeId> scope(const std::string& name, bool isModule);
    ScopeId externalScope(const std::string& name, bool isModule);

    ClassId classIn(std::optional<ScopeId> scope, std::optional<ClassId> enclosing,
                    const DottedName& name, std::size_t place);
    /// `System.name`, from the core library that the text refers to.
    ClassId systemClass(std::string_view name);
    [[nodiscard]] bool isSystemClass(std::optional<TypeId> type, std::string_view name) const;
    /// Notes that a signature has the class without saying whether it is a value type.
    void needCategory(ClassId id) { classUses_[indexOf(id)].needsCategory = true; }
    /// Lists the class, unless it is being reopened.
    void defineClass(ClassId id);

    MethodId method(std::optional<ClassId> owner, const std::string& name,
                    const Signature& signature, std::size_t place);
    FieldId field(ClassId owner, const std::string& name, TypeId type, std::size_t place);
    /// These give the declared member's record the name, signature and flags of `head`.
    MethodId defineMethod(ClassId owner, Method head, std::size_t place);
    FieldId defineField(ClassId owner, Field head, std::size_t place);

    /// Data without a label continues the data before it.
    void defineData(const std::optional<std::string>& label, const Bytes& bytes, std::size_t place);
    void placeOnData(FieldId field, std::string label, std::size_t place);
    /// Counts `size` against the limit on data.
    void reserveData(std::size_t size);

    /// Fails on what was used and never declared.
    void finish(Dependencies& dependencies);

  private:
    struct ClassUse {
        std::size_t place = 0;
        bool isDefined = false;
        bool needsCategory = false;
    };
    struct DataUse {
        FieldId field{};
        std::string label;
        std::size_t place = 0;
    };
    using MemberKey = std::tuple<std::uint32_t, std::string, std::vector<std::uint32_t>>;

    template <class Id, class Member>
    void define(Pool<Id, Member>& pool, Id id, Member head, std::size_t place);
    void finishOwnClass(ClassId id);
    void finishForeignClass(ClassId id, Dependencies& dependencies);
    void checkDeclared(std::optional<ClassId> owner, const std::string& name, std::string_view kind,
                       std::size_t place) const;
    void attachData();

    Module& module_;
    const Cursor& cursor_;
    boost::unordered_flat_map<std::pair<bool, std::string>, ScopeId> scopes_;
    boost::unordered_flat_map<std::tuple<std::uint32_t, std::uint32_t, std::string>, ClassId>
        classes_;
    boost::unordered_flat_map<MemberKey, MethodId> methods_;
    boost::unordered_flat_map<MemberKey, FieldId> fields_;
    std::optional<std::string> coreLibrary_;
    std::vector<ClassUse> classUses_;
    std::vector<std::size_t> methodPlaces_;
    std::vector<std::size_t> fieldPlaces_;
    boost::unordered_flat_map<std::string, std::size_t> dataLabels_;
    std::vector<Bytes> data_{1};
    std::vector<DataUse> dataUses_;
    std::size_t dataSize_ = 0;
};

} // namespace jitquake::il::text
