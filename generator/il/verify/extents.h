// How much room a type takes on a 64-bit runtime, as far as this module tells.
#pragma once

#include "generator/il/verify/type_system.h"

namespace jitquake::il::verification {

inline constexpr std::uint32_t pointerSize = 8;

struct Extent {
    std::uint64_t size = 1;
    std::uint32_t alignment = 1;
    bool isExact = false; ///< Otherwise `size` is a lower bound, and references may be missed.
    bool hasReferences = false;
    bool isDense = false; ///< Every byte belongs to an integer.
};

class Extents {
  public:
    Extents(const Module& module, const References& references, TypeSystem& types)
        : module_(module), references_(references), types_(types) {}

    /// `type` is canonical.
    Extent of(TypeId type);

  private:
    Extent measure(TypeId type, int depth);
    Extent measureStruct(TypeId type, const Class& definition, int depth);

    const Module& module_;
    const References& references_;
    TypeSystem& types_;
    boost::unordered_flat_map<TypeId, Extent> structs_;
    int structsLeft_ = 0;
};

} // namespace jitquake::il::verification
