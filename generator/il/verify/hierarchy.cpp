// Which reference converts to which.
#include "generator/il/verify/hierarchy.h"

#include <algorithm>

namespace jitquake::il::verification {
namespace {

// Cyclic and expanding declarations have no end, so both searches give up, in the program's favour.
constexpr std::size_t maxAncestors = 256;
constexpr int maxSteps = 256;

} // namespace

const Ancestry& Hierarchy::ancestryOf(TypeId type) {
    const auto [entry, isNew] = ancestries_.try_emplace(type);
    Ancestry& ancestry = entry->second;
    if (!isNew) {
        return ancestry;
    }
    const auto add = [&ancestry](TypeId ancestor) {
        if (ancestry.types.size() == maxAncestors || ancestor == unknownType) {
            ancestry.isComplete = false;
        } else if (!std::ranges::contains(ancestry.types, ancestor)) {
            ancestry.types.push_back(ancestor);
        }
    };
    add(type);
    for (; ancestry.classCount < ancestry.types.size(); ++ancestry.classCount) {
        const TypeId derived = ancestry.types[ancestry.classCount];
        if (const Class* definition = types_.definitionOf(derived);
            definition && definition->base) {
            add(types_.resolve(*definition->base, derived));
        }
    }
    for (std::size_t index = 0; index < ancestry.types.size() && ancestry.isComplete; ++index) {
        const TypeId derived = ancestry.types[index];
        if (const Class* definition = types_.definitionOf(derived)) {
            for (const AttributedType& implemented : definition->interfaces) {
                add(types_.resolve(implemented.type, derived));
            }
        }
    }
    return ancestry;
}

bool Hierarchy::isAssignable(TypeId from, TypeId to) {
    stepsLeft_ = maxSteps;
    return converts(from, to);
}

bool Hierarchy::converts(TypeId from, TypeId to) {
    if (from == to || to == objectType || from == unknownType || to == unknownType ||
        --stepsLeft_ < 0) {
        return true;
    }
    if (const GenericParameter* parameter = types_.parameterOf(from)) {
        if (hasFlag(*parameter, generic_flag::valueType) && types_.systemName(to) == "ValueType") {
            return true;
        }
        return std::ranges::any_of(parameter->constraints, [&](const AttributedType& constraint) {
            return converts(types_.canonical(constraint.type), to);
        });
    }
    const TypeKind target = types_[to].kind;
    if (target == TypeKind::Vector || target == TypeKind::Array) {
        return types_[from].kind == target && types_[from].index == types_[to].index &&
               elementConverts(types_[from].parts.front(), types_[to].parts.front());
    }
    if (types_[from].classId()) {
        return classConverts(from, to);
    }
    if (types_.isVariable(to)) {
        return types_.kindOf(to) == Kind::Reference;
    }
    // The core library says what strings, numbers and arrays derive from.
    return from != objectType && types_[to].classId() &&
           (types_.isExternalClass(to) || types_.isCoreLibrary());
}

bool Hierarchy::classConverts(TypeId from, TypeId to) {
    const Ancestry& ancestry = ancestryOf(from);
    const auto target = types_[to].classId();
    const bool isTargetExternal = types_.isExternalClass(to);
    return !ancestry.isComplete || std::ranges::any_of(ancestry.types, [&](TypeId ancestor) {
        if (target && types_[ancestor].classId() == target) {
            return ancestor == to || isVariantOf(ancestor, to);
        }
        return isTargetExternal && types_.isExternalClass(ancestor);
    });
}

bool Hierarchy::elementConverts(TypeId from, TypeId to) {
    if (types_.kindOf(from) == Kind::Reference || types_.isVariable(from)) {
        return converts(from, to);
    }
    return types_.haveSameStorage(from, to);
}

bool Hierarchy::isVariantOf(TypeId from, TypeId to) {
    const Class* definition = types_.definitionOf(to);
    const std::size_t count = std::min(types_[from].parts.size(), types_[to].parts.size());
    const auto widens = [&](TypeId narrow, TypeId wide) {
        return types_.mayHoldReference(narrow) && converts(narrow, wide);
    };
    for (std::size_t index = 0; index < count; ++index) {
        const TypeId given = types_[from].parts[index];
        const TypeId wanted = types_[to].parts[index];
        const auto allows = [&](std::uint16_t variance) {
            return definition == nullptr || index >= definition->genericParameters.size() ||
                   hasFlag(definition->genericParameters[index], variance);
        };
        if (given != wanted && !(allows(generic_flag::covariant) && widens(given, wanted)) &&
            !(allows(generic_flag::contravariant) && widens(wanted, given))) {
            return false;
        }
    }
    return true;
}

TypeId Hierarchy::commonBase(TypeId left, TypeId right) {
    if (types_.isVariable(left) || types_.isVariable(right)) {
        return unknownType;
    }
    for (const TypeId base : ancestryOf(left).classes()) {
        if (isAssignable(right, base)) {
            return base;
        }
    }
    return objectType;
}

} // namespace jitquake::il::verification
