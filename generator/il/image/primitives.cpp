// The primitives' classes and sizes.
#include "generator/il/image/primitives.h"

#include <algorithm>

namespace jitquake::il::image {
namespace {

constexpr std::size_t pointerSize = 8;

constexpr auto primitives = std::to_array<Primitive>({
    {TypeKind::Void, "Void", 0},
    {TypeKind::Bool, "Boolean", 1},
    {TypeKind::Char, "Char", 2},
    {TypeKind::Int8, "SByte", 1},
    {TypeKind::UInt8, "Byte", 1},
    {TypeKind::Int16, "Int16", 2},
    {TypeKind::UInt16, "UInt16", 2},
    {TypeKind::Int32, "Int32", 4},
    {TypeKind::UInt32, "UInt32", 4},
    {TypeKind::Int64, "Int64", 8},
    {TypeKind::UInt64, "UInt64", 8},
    {TypeKind::Float32, "Single", 4},
    {TypeKind::Float64, "Double", 8},
    {TypeKind::String, "String", 0},
    {TypeKind::TypedReference, "TypedReference", 0},
    {TypeKind::NativeInt, "IntPtr", pointerSize},
    {TypeKind::NativeUInt, "UIntPtr", pointerSize},
    {TypeKind::Object, "Object", 0},
});

} // namespace

const Primitive* findPrimitive(TypeKind kind) {
    const auto* found = std::ranges::find(primitives, kind, &Primitive::kind);
    return found == primitives.end() ? nullptr : found;
}

Scope coreLibrary(const Module& module) {
    for (const std::string_view name :
         {"System.Runtime", "System.Private.CoreLib", "netstandard", "mscorlib"}) {
        const Scope* newest = nullptr;
        for (std::uint32_t index = 0; index < module.scopes.size(); ++index) {
            const Scope& scope = module.scopes[ScopeId{index}];
            if (!scope.isModule && scope.identity.name == name &&
                (newest == nullptr || scope.identity.version > newest->identity.version)) {
                newest = &scope;
            }
        }
        if (newest != nullptr) {
            return *newest;
        }
    }
    return {.identity = {.name = "System.Runtime"}};
}

std::size_t statedSize(const Module& module, TypeId type) {
    const Type& bare = module.types[unmodified(module.types, type)];
    if (const auto id = bare.classId()) {
        return module.classes[*id].layout.value_or(ClassLayout{}).size;
    }
    if (bare.kind == TypeKind::Pointer || bare.kind == TypeKind::FunctionPointer) {
        return pointerSize;
    }
    const Primitive* found = findPrimitive(bare.kind);
    return found == nullptr ? 0 : found->size;
}

} // namespace jitquake::il::image
