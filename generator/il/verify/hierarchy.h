// Which reference converts to which. Where another assembly holds the answer, it is yes.
#pragma once

#include "generator/il/verify/type_system.h"

#include <unordered_map>

namespace jitquake::il::verification {

/// Everything that a class derives from, instantiated, as far as this module tells.
struct Ancestry {
    /// The class itself, its base and so on, then all their interfaces.
    std::vector<TypeId> types;
    std::size_t classCount = 0;
    bool isComplete = true; ///< False if the list was cut short, as a cycle's is.

    [[nodiscard]] std::span<const TypeId> classes() const { return {types.data(), classCount}; }
    [[nodiscard]] std::span<const TypeId> interfaces() const {
        return std::span(types).subspan(classCount);
    }
};

/// A value type stands for its boxed form here.
class Hierarchy {
  public:
    explicit Hierarchy(TypeSystem& types) : types_(types) {}

    const Ancestry& ancestryOf(TypeId type);
    bool isAssignable(TypeId from, TypeId to);
    /// The nearest class that both derive from; `unknownType` if that cannot be told.
    TypeId commonBase(TypeId left, TypeId right);

  private:
    bool converts(TypeId from, TypeId to);
    bool classConverts(TypeId from, TypeId to);
    bool elementConverts(TypeId from, TypeId to);
    bool isVariantOf(TypeId from, TypeId to);

    TypeSystem& types_;
    std::unordered_map<TypeId, Ancestry> ancestries_; // Its entries never move.
    int stepsLeft_ = 0;
};

} // namespace jitquake::il::verification
