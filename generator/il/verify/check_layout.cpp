// Checks packing and explicit field offsets against what the garbage collector needs.
#include "generator/il/verify/declarations.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace jitquake::il::verification {
namespace {

constexpr std::uint16_t maxPacking = 128;
constexpr std::uint32_t anyLayout = class_flag::sequentialLayout | class_flag::explicitLayout;

bool forbidsLayout(TypeSystem& types, TypeId base) {
    const Class* definition = types.definitionOf(base);
    const std::string_view name = types.systemName(base);
    return name == "Enum" ||
           (definition != nullptr && name != "ValueType" && !hasFlag(*definition, anyLayout));
}

struct PlacedField {
    const Field* field = nullptr;
    TypeId type = unknownType;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    bool hasReferences = false;
    bool isDense = false;
};

std::vector<PlacedField> placeFields(Context& context, const Class& definition) {
    std::vector<PlacedField> placed;
    for (const FieldId id : context.types.instanceFields(definition)) {
        const Field& field = context.module.fields[id];
        if (!field.offset) {
            context.report.add(Rule::Layout, fmt::format("{} has no offset", field.name));
            continue;
        }
        const TypeId type = context.types.canonical(field.type);
        const Extent extent = context.extents.of(type);
        if (extent.hasReferences && *field.offset % pointerSize != 0) {
            context.report.add(Rule::Layout, fmt::format("{} misaligns a reference", field.name));
        }
        placed.push_back({&field, type, *field.offset, *field.offset + extent.size,
                          extent.hasReferences, extent.isDense});
    }
    std::ranges::sort(placed, {},
                      [](const PlacedField& each) { return std::pair(each.begin, each.field); });
    return placed;
}

void checkOverlap(Context& context, const PlacedField& earlier, const PlacedField& later) {
    if (earlier.end <= later.begin ||
        (earlier.begin == later.begin && earlier.type == later.type)) {
        return;
    }
    if (!earlier.hasReferences && !later.hasReferences) {
        context.report.add(Rule::BitPun, fmt::format("{} and {} overlap, and are not all integers",
                                                     earlier.field->name, later.field->name));
        return;
    }
    // The runtime loads a reference over a reference, and may load a struct whose references happen
    // to miss the other field.
    const auto isBareReference = [&](const PlacedField& each) {
        return each.hasReferences && context.types.kindOf(each.type) != Kind::Struct;
    };
    const auto isPlainData = [&](const PlacedField& each) {
        return !each.hasReferences && context.extents.of(each.type).isExact;
    };
    const bool isRefused = (isBareReference(earlier) && isPlainData(later)) ||
                           (isBareReference(later) && isPlainData(earlier));
    context.report.add(isRefused ? Rule::Layout : Rule::ReferencePun,
                       fmt::format("{} and {} overlap, and hold a reference", earlier.field->name,
                                   later.field->name));
}

} // namespace

void checkLayout(Context& context, ClassId id) {
    const Class& definition = context.module.classes[id];
    const std::uint16_t packing = definition.layout ? definition.layout->packing : 0;
    if (packing != 0 && (packing > maxPacking || !std::has_single_bit(packing))) {
        context.report.add(Rule::Layout, fmt::format("{} is no valid packing", packing));
    }
    if (hasFlag(definition, anyLayout) && definition.base &&
        forbidsLayout(context.types, context.types.canonical(*definition.base))) {
        context.report.add(Rule::Layout, "its base allows only automatic layout");
    }
    if (!hasFlag(definition, class_flag::explicitLayout)) {
        return;
    }
    if (!definition.genericParameters.empty()) {
        context.report.add(Rule::Layout, "a generic class cannot have explicit layout");
    }
    // Of the fields so far, those that reach farthest.
    PlacedField farthest;
    PlacedField farthestWithReferences;
    PlacedField farthestWithGaps;
    for (const PlacedField& field : placeFields(context, definition)) {
        checkOverlap(context, field.hasReferences ? farthest : farthestWithReferences, field);
        if (const PlacedField& earlier = field.isDense ? farthestWithGaps : farthest;
            !field.hasReferences && !earlier.hasReferences) {
            checkOverlap(context, earlier, field);
        }
        if (!field.isDense && field.end > farthestWithGaps.end) {
            farthestWithGaps = field;
        }
        if (field.end > farthest.end) {
            farthest = field;
        }
        if (field.hasReferences && field.end > farthestWithReferences.end) {
            farthestWithReferences = field;
        }
    }
}

} // namespace jitquake::il::verification
