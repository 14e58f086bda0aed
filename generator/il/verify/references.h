// Decides whether a handle can be followed: it is in range, well formed and still listed. The rest
// of the verifier follows only handles that passed here.
#pragma once

#include "generator/il/image/limits.h"
#include "generator/il/module.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace jitquake::il::verification {

/// Bounds every recursion over a type's parts. No deeper type could be written.
inline constexpr std::size_t maxTypeDepth = image::maxNesting;

template <class AnyPool, class Id> bool holds(const AnyPool& pool, Id id) {
    return indexOf(id) < pool.size();
}

/// From the mildest to the worst.
enum class Defect : std::uint8_t {
    None,
    Open, ///< A generic definition without arguments, which `ldtoken` and overrides may name.
    WrongArity,
    StrayVariable, ///< A referred-to signature uses a variable that its owner does not supply.
    InvalidPart,
    WrongOwner,
    Unlisted,
    TooDeep,
    Malformed,
};

/// What a type or a member's reference needs from the place that uses it.
struct Summary {
    Defect defect = Defect::None;
    bool hasConstraints = false; ///< It instantiates something whose parameters are constrained.
    std::uint16_t depth = 0;
    std::uint16_t classVariables = 0; ///< One more than the highest `!n`.
    std::uint16_t methodVariables = 0;
    std::string_view culprit; ///< The name of what has the defect.

    [[nodiscard]] bool canBeFollowed() const { return defect < Defect::TooDeep; }
    void note(Defect found, std::string_view name = {});
    void include(const Summary& part);
};

/// Works on demand, so that checking one method does not cost a pass over the module.
class References {
  public:
    explicit References(const Module& module);

    Summary of(TypeId id);
    Summary of(MethodRefId id);
    Summary of(FieldRefId id);
    Summary of(const Signature& signature);
    /// These look at the definition's listing alone.
    Summary of(ClassId id);
    Summary of(MethodId id);

    /// Whether one of `attributes` is of a class called `name`.
    [[nodiscard]] bool hasAttribute(const Attributes& attributes, std::string_view name) const;

  private:
    Summary summarize(const Type& type);
    Summary summarize(const MethodRef& reference);
    Summary ofMember(TypeId owner, std::optional<ClassId> declarer, const Summary& signature,
                     std::string_view name);
    /// Whether the class and those around it exist, in one scope and without a cycle.
    [[nodiscard]] bool isNestedSoundly(ClassId id) const;
    void listMembers(ClassId owner);

    const Module& module_;
    std::vector<bool> listedClasses_;
    std::vector<bool> classesWithListedMembers_;
    std::vector<bool> listedMethods_;
    std::vector<bool> listedFields_;
    boost::unordered_flat_map<TypeId, Summary> types_;
    boost::unordered_flat_map<MethodRefId, Summary> methodRefs_;
    boost::unordered_flat_map<FieldRefId, Summary> fieldRefs_;
    std::vector<TypeId> pending_;
};

} // namespace jitquake::il::verification
