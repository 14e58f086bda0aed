#include "generator/families/struct_types.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::uint64_t slotBytes = 8;
/// The JIT states as a limit that it cannot address a reference 64 KB or more into a local.
constexpr std::uint64_t farthestReference = 60 << 10;

struct KnownStructs {
    std::vector<StructType> all;
};

class StructDefinition {
  public:
    explicit StructDefinition(ProgramBuilder& program, std::optional<TypeId> argument = {})
        : id(program.defineStruct("S", argument ? 1 : 0)), program_(program) {
        result.type = program.module.types.named(id, argument ? std::vector{*argument}
                                                              : std::vector<TypeId>());
    }

    FieldRefId addField(TypeId type, std::optional<std::uint64_t> offset = {}) {
        const FieldId field = program_.defineField(id, type);
        program_.module.fields[field].offset = offset;
        const FieldRefId reference = program_.module.fieldRefs.intern({field, result.type});
        if (type == int32Type) {
            result.integerPaths.push_back({reference});
        } else if (type == objectType) {
            result.referenceField = reference;
            result.holdsReferences = true;
        }
        return reference;
    }

    StructType finish(std::uint64_t bytes) {
        result.bytes = (bytes + slotBytes - 1) / slotBytes * slotBytes;
        const Module& module = program_.module;
        if (std::ranges::all_of(module.classes[id].fields, [&](FieldId field) {
                return module.fields[field].type == int32Type;
            })) {
            for (const auto& path : result.integerPaths) {
                result.plainFields.push_back(path.front());
            }
        }
        return result;
    }

    ClassId id;
    StructType result;

  private:
    ProgramBuilder& program_;
};

StructType ofFields(ProgramBuilder& program) {
    StructDefinition definition(program);
    definition.addField(int32Type);
    const int others = program.choices.between(0, 4);
    for (int left = others; left > 0; --left) {
        definition.addField(program.choices.among(
            {int32Type, int32Type, int64Type, objectType, primitive(TypeKind::UInt8)}));
    }
    return definition.finish(slotBytes * (1U + others));
}

StructType ofDeclaredSize(ProgramBuilder& program, std::uint64_t bytes) {
    StructDefinition definition(program);
    for (int left = program.choices.between(1, 2); left > 0; --left) {
        definition.addField(int32Type);
    }
    program.module.classes[definition.id].layout = {.size = static_cast<std::uint32_t>(bytes)};
    return definition.finish(bytes);
}

/// Integers may overlap, since all their bytes have a meaning. A reference has a slot to itself.
StructType ofExplicitLayout(ProgramBuilder& program, std::uint64_t bytes) {
    StructDefinition definition(program);
    std::uint32_t& flags = program.module.classes[definition.id].flags;
    flags = (flags & ~class_flag::sequentialLayout) | class_flag::explicitLayout;
    const std::uint64_t lastSlot = bytes / slotBytes * slotBytes - slotBytes;
    const bool hasReference = program.choices.oneIn(3);
    const std::uint64_t sharedBytes =
        hasReference ? std::min(lastSlot, farthestReference) : lastSlot;
    if (hasReference) {
        definition.addField(objectType, sharedBytes);
    }
    if (!hasReference || sharedBytes < lastSlot) {
        definition.addField(int32Type, lastSlot);
    }
    for (int left = program.choices.between(1, 3); left > 0; --left) {
        const std::uint64_t span =
            program.choices.oneIn(2) ? std::min(sharedBytes, 16UL) : sharedBytes;
        definition.addField(int32Type, program.choices.below(span / 2 - 1) * 2);
    }
    return definition.finish(bytes);
}

StructType ofStructs(ProgramBuilder& program, std::uint64_t bytes) {
    auto count = static_cast<std::uint64_t>(program.choices.between(1, 4));
    const StructType inner = chooseStruct(program, (bytes - slotBytes) / count);
    if (inner.holdsReferences && inner.bytes * count > farthestReference) {
        count = 1;
    }
    const bool isGeneric = program.choices.oneIn(2);
    StructDefinition definition(program, isGeneric ? std::optional(inner.type) : std::nullopt);
    definition.result.holdsReferences = inner.holdsReferences;
    for (std::uint64_t left = count; left > 0; --left) {
        const FieldRefId field =
            definition.addField(isGeneric ? program.module.types.classVariable(0) : inner.type);
        std::vector<FieldRefId> path = program.choices.among(inner.integerPaths);
        path.insert(path.begin(), field);
        definition.result.integerPaths.push_back(std::move(path));
    }
    definition.addField(program.choices.oneIn(4) ? objectType : int32Type);
    return definition.finish(inner.bytes * count + slotBytes);
}

StructType defineStruct(ProgramBuilder& program, std::uint64_t mostBytes) {
    const int most = static_cast<int>(mostBytes / slotBytes * slotBytes);
    const bool isHuge = program.policy.hasHugeStructs;
    const int least = isHuge && program.choices.oneIn(2) ? std::max(16, most / 8) : 16;
    const auto bytes = static_cast<std::uint64_t>(
        program.choices.scaled(least, isHuge ? most : std::min(most, 2048)));
    switch (program.choices.below(4)) {
    case 0:
        return ofDeclaredSize(program, bytes);
    case 1:
        return ofExplicitLayout(program, bytes);
    case 2:
        return bytes >= 300 ? ofStructs(program, bytes) : ofFields(program);
    default:
        return isHuge ? ofDeclaredSize(program, bytes) : ofFields(program);
    }
}

} // namespace

StructType chooseStruct(ProgramBuilder& program, std::uint64_t mostBytes) {
    std::vector<StructType>& known = program.state<KnownStructs>().all;
    if (!program.choices.oneIn(1 + static_cast<int>(known.size()))) {
        if (StructType old = program.choices.among(known); old.bytes <= mostBytes) {
            return old;
        }
    }
    StructType fresh = defineStruct(program, mostBytes);
    return known.emplace_back(std::move(fresh));
}

} // namespace jitquake::generator
