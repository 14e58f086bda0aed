// Spells types and references to members, and notes which scopes they mention.
#pragma once

#include "generator/il/module.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <span>
#include <string>
#include <vector>

namespace jitquake::il::text {

class ReferencePrinter {
  public:
    explicit ReferencePrinter(const Module& module);

    /// As in a signature: `class [System.Runtime]System.Type`.
    std::string type(TypeId id);
    /// As an operand: a plain class goes without `class`.
    std::string typeSpec(TypeId id);
    /// As a base or a caught type, where `object` must go by its class name.
    std::string classType(TypeId id);
    std::string className(ClassId id);
    /// `Outer/Inner`, without the scope.
    [[nodiscard]] std::string classPath(ClassId id) const;

    std::string method(const MethodRef& reference);
    /// A method of this module, on its class without type arguments.
    std::string definition(MethodId id);
    std::string field(const FieldRef& reference);
    /// The operand of `calli`.
    std::string callSite(TypeId pointer);
    /// `(int32, string)`.
    std::string parameters(std::span<const TypeId> types);

    [[nodiscard]] std::string memberName(MethodId id) const;
    [[nodiscard]] std::string memberName(FieldId id) const;

    /// The name that the text knows the scope by, which is an alias if another has the same.
    const std::string& scopeName(ScopeId id);
    void mention(ScopeId id) { isMentioned_[indexOf(id)] = true; }
    [[nodiscard]] std::vector<ScopeId> mentionedScopes() const;

  private:
    void append(std::string& out, TypeId id, std::size_t depth);
    void appendSpec(std::string& out, TypeId id, std::size_t depth);
    void appendList(std::string& out, std::span<const TypeId> types, std::size_t depth);
    std::string ownerPrefix(TypeId owner);
    std::string methodOn(const std::string& prefix, const MethodRef& reference);

    const Module& module_;
    std::vector<std::string> scopeNames_;
    std::vector<bool> isMentioned_;
    boost::unordered_flat_map<MethodId, std::string> methodSuffixes_;
    boost::unordered_flat_map<FieldId, std::string> fieldSuffixes_;
};

/// `instance ` and the like.
std::string spellConvention(std::uint32_t callingConvention);

} // namespace jitquake::il::text
