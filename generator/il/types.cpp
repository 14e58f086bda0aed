#include "generator/il/types.h"

namespace jitquake::il {
namespace {

class Substitution {
  public:
    Substitution(TypePool& pool, std::span<const TypeId> classArguments,
                 std::span<const TypeId> methodArguments)
        : pool_(pool), classArguments_(classArguments.begin(), classArguments.end()),
          methodArguments_(methodArguments.begin(), methodArguments.end()) {}

    TypeId apply(TypeId id) {
        const Type& type = pool_[id];
        if (type.kind == TypeKind::ClassVariable && type.index < classArguments_.size()) {
            return classArguments_[type.index];
        }
        if (type.kind == TypeKind::MethodVariable && type.index < methodArguments_.size()) {
            return methodArguments_[type.index];
        }
        if (type.parts.empty()) {
            return id;
        }
        if (const auto known = done_.find(id); known != done_.end()) {
            return known->second;
        }
        Type result = type;
        for (TypeId& part : result.parts) {
            part = apply(part);
        }
        return done_[id] = pool_.intern(std::move(result));
    }

  private:
    TypePool& pool_;
    // Copies, since callers pass the parts of a type in the pool that is about to grow.
    std::vector<TypeId> classArguments_;
    std::vector<TypeId> methodArguments_;
    boost::unordered_flat_map<TypeId, TypeId> done_;
};

} // namespace

std::optional<ClassId> Type::classId() const {
    if (kind == TypeKind::Named || kind == TypeKind::Instance) {
        return static_cast<ClassId>(index);
    }
    return std::nullopt;
}

// NOLINTNEXTLINE(readability-identifier-naming)
std::size_t hash_value(const Type& type) {
    std::size_t hash = boost::hash_value(type.parts);
    boost::hash_combine(hash, type.kind);
    boost::hash_combine(hash, type.index);
    boost::hash_combine(hash, type.shape.sizes);
    boost::hash_combine(hash, type.shape.lowerBounds);
    return hash;
}

TypePool::TypePool() {
    // Gives each primitive its element type as its handle. The other slots are never referred to.
    constexpr std::uint32_t unused = ~0U;
    for (std::uint32_t code = 0; code <= indexOf(TypeKind::Object); ++code) {
        const auto kind = static_cast<TypeKind>(code);
        const bool isPrimitive = (kind >= TypeKind::Void && kind <= TypeKind::String) ||
                                 kind == TypeKind::TypedReference || kind == TypeKind::NativeInt ||
                                 kind == TypeKind::NativeUInt || kind == TypeKind::Object;
        intern(isPrimitive ? Type{.kind = kind} : Type{.index = unused - code});
    }
}

TypeId TypePool::intern(Type type) { return types_.intern(std::move(type)); }

TypeId TypePool::named(ClassId id, std::vector<TypeId> arguments) {
    const TypeKind kind = arguments.empty() ? TypeKind::Named : TypeKind::Instance;
    return intern({.kind = kind, .index = indexOf(id), .parts = std::move(arguments)});
}

TypeId TypePool::vectorOf(TypeId element) {
    return intern({.kind = TypeKind::Vector, .parts = {element}});
}

TypeId TypePool::byRef(TypeId target) {
    return intern({.kind = TypeKind::ByRef, .parts = {target}});
}

TypeId TypePool::classVariable(std::uint32_t index) {
    return intern({.kind = TypeKind::ClassVariable, .index = index});
}

TypeId TypePool::methodVariable(std::uint32_t index) {
    return intern({.kind = TypeKind::MethodVariable, .index = index});
}

TypeId TypePool::substitute(TypeId type, std::span<const TypeId> classArguments,
                            std::span<const TypeId> methodArguments) {
    if (indexOf(type) <= indexOf(objectType)) {
        return type;
    }
    return Substitution(*this, classArguments, methodArguments).apply(type);
}

} // namespace jitquake::il
