// How much room a type takes on a 64-bit runtime.
#include "generator/il/verify/extents.h"

#include <algorithm>

namespace jitquake::il::verification {
namespace {

// A few generic structs can nest exponentially many instantiations; past these, sizes are inexact.
constexpr int maxNesting = 256;
constexpr int maxStructs = 1024;
constexpr std::uint64_t maxSize = std::uint64_t{1} << 40;

constexpr Extent scalar(std::uint32_t size, bool isInteger = true) {
    return {size, size, true, false, isInteger};
}

/// Where the first gap is among the stretches from each `first` to its `second`.
std::uint64_t endOfCover(std::vector<std::pair<std::uint64_t, std::uint64_t>> stretches) {
    std::ranges::sort(stretches);
    std::uint64_t covered = 0;
    for (const auto& [begin, end] : stretches) {
        covered = begin <= covered ? std::max(covered, end) : covered;
    }
    return covered;
}

std::uint64_t roundUp(std::uint64_t size, std::uint32_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

} // namespace

Extent Extents::of(TypeId type) {
    structsLeft_ = maxStructs;
    return measure(type, 0);
}

Extent Extents::measure(TypeId type, int depth) {
    switch (types_[types_.underlying(type)].kind) {
    case TypeKind::Bool:
        return scalar(1, false);
    case TypeKind::Int8:
    case TypeKind::UInt8:
        return scalar(1);
    case TypeKind::Char:
    case TypeKind::Int16:
    case TypeKind::UInt16:
        return scalar(2);
    case TypeKind::Int32:
    case TypeKind::UInt32:
        return scalar(4);
    case TypeKind::Float32:
        return scalar(4, false);
    case TypeKind::Float64:
        return scalar(8, false);
    case TypeKind::Int64:
    case TypeKind::UInt64:
    case TypeKind::NativeInt:
    case TypeKind::NativeUInt:
        return scalar(8);
    case TypeKind::ClassVariable:
    case TypeKind::MethodVariable:
        return {};
    default:
        break;
    }
    const Kind kind = types_.kindOf(type);
    if (kind == Kind::Reference || kind == Kind::ByRef) {
        return {pointerSize, pointerSize, true, true};
    }
    const Class* definition = types_.definitionOf(type);
    if (definition == nullptr) {
        return {};
    }
    // The placeholder ends the recursion of a struct that contains itself.
    const auto [entry, isNew] = structs_.try_emplace(type);
    if (!isNew || depth == maxNesting || --structsLeft_ < 0) {
        return entry->second;
    }
    const Extent extent = measureStruct(type, *definition, depth);
    return structs_[type] = extent;
}

Extent Extents::measureStruct(TypeId type, const Class& definition, int depth) {
    const ClassLayout layout = definition.layout.value_or(ClassLayout{});
    const bool isExplicit = hasFlag(definition, class_flag::explicitLayout);
    Extent whole{.size = 0,
                 .isExact =
                     !references_.hasAttribute(definition.attributes, "InlineArrayAttribute")};
    std::uint64_t unpadded = 0;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> stretches;
    bool arePartsDense = true;
    for (const FieldId id : types_.instanceFields(definition)) {
        const Field& field = module_.fields[id];
        const Extent part = measure(types_.resolve(field.type, type), depth + 1);
        const std::uint32_t alignment =
            layout.packing == 0 ? part.alignment
                                : std::min<std::uint32_t>(part.alignment, layout.packing);
        const std::uint64_t offset =
            isExplicit ? field.offset.value_or(0) : roundUp(whole.size, alignment);
        whole.size = std::min(std::max(whole.size, offset + part.size), maxSize);
        unpadded = std::min(unpadded + part.size, maxSize);
        stretches.emplace_back(offset, offset + part.size);
        arePartsDense = arePartsDense && part.isDense;
        whole.alignment = std::max(whole.alignment, alignment);
        whole.isExact = whole.isExact && part.isExact;
        whole.hasReferences = whole.hasReferences || part.hasReferences;
    }
    const bool keepsOrder =
        hasFlag(definition, class_flag::sequentialLayout) && !whole.hasReferences;
    if (!isExplicit && !keepsOrder) {
        // The runtime sorts the fields by size, and ignores a declared one.
        whole.size = roundUp(unpadded, whole.alignment);
    } else if (layout.size != 0) {
        whole.size = std::max<std::uint64_t>(whole.size, layout.size);
    } else {
        whole.size = roundUp(whole.size, whole.alignment);
    }
    whole.size = std::max<std::uint64_t>(whole.size, 1);
    whole.isDense = whole.isExact && arePartsDense && (isExplicit || keepsOrder) &&
                    endOfCover(std::move(stretches)) == whole.size;
    return whole;
}

} // namespace jitquake::il::verification
