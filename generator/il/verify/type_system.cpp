// Gives each type one canonical spelling, and says how its values live on the stack.
#include "generator/il/verify/type_system.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace jitquake::il::verification {
namespace {

struct Primitive {
    TypeKind kind;
    std::string_view systemName;
};

constexpr std::array<Primitive, 18> primitives{{
    {TypeKind::Void, "Void"},
    {TypeKind::Bool, "Boolean"},
    {TypeKind::Char, "Char"},
    {TypeKind::Int8, "SByte"},
    {TypeKind::UInt8, "Byte"},
    {TypeKind::Int16, "Int16"},
    {TypeKind::UInt16, "UInt16"},
    {TypeKind::Int32, "Int32"},
    {TypeKind::UInt32, "UInt32"},
    {TypeKind::Int64, "Int64"},
    {TypeKind::UInt64, "UInt64"},
    {TypeKind::Float32, "Single"},
    {TypeKind::Float64, "Double"},
    {TypeKind::String, "String"},
    {TypeKind::TypedReference, "TypedReference"},
    {TypeKind::NativeInt, "IntPtr"},
    {TypeKind::NativeUInt, "UIntPtr"},
    {TypeKind::Object, "Object"},
}};

TypeId withoutSign(TypeId type) {
    switch (type) {
    case primitive(TypeKind::Bool):
    case primitive(TypeKind::UInt8):
        return primitive(TypeKind::Int8);
    case primitive(TypeKind::Char):
    case primitive(TypeKind::UInt16):
        return primitive(TypeKind::Int16);
    case primitive(TypeKind::UInt32):
        return int32Type;
    case primitive(TypeKind::UInt64):
        return int64Type;
    case primitive(TypeKind::NativeUInt):
        return nativeIntType;
    default:
        return type;
    }
}

bool isInSystem(const Class& named) { return named.nameSpace == "System" && !named.enclosing; }

} // namespace

TypeId TypeSystem::canonical(TypeId declared) {
    if (declared <= objectType) {
        return primitive(pool_[declared].kind);
    }
    if (const auto known = canonical_.find(declared); known != canonical_.end()) {
        return known->second;
    }
    const TypeId result =
        references_.of(declared).canBeFollowed() ? canonicalize(declared) : unknownType;
    canonical_.emplace(declared, result);
    return result;
}

TypeId TypeSystem::canonicalize(TypeId declared) {
    if (const TypeId bare = unmodified(pool_, declared); bare != declared) {
        return canonical(bare);
    }
    if (pool_[declared].kind == TypeKind::Named) {
        const auto* match =
            std::ranges::find(primitives, systemName(declared), &Primitive::systemName);
        return match == primitives.end() ? declared : primitive(match->kind);
    }
    Type type{pool_[declared].kind, pool_[declared].index, pool_[declared].parts};
    for (TypeId& part : type.parts) {
        part = canonical(part);
    }
    return type == pool_[declared] ? declared : pool_.intern(std::move(type));
}

TypeId TypeSystem::resolve(TypeId declared, TypeId owner, std::span<const TypeId> methodArguments) {
    const TypeId type = canonical(declared);
    const Summary summary = references_.of(type);
    if (summary.classVariables == 0 && summary.methodVariables == 0) {
        return type;
    }
    std::span<const TypeId> classArguments;
    if (pool_[owner].kind == TypeKind::Instance) {
        classArguments = pool_[owner].parts;
    }
    return pool_.substitute(type, classArguments, methodArguments);
}

Callee TypeSystem::resolve(const Signature& declared, TypeId owner,
                           std::span<const TypeId> methodArguments) {
    Callee callee{.owner = owner};
    if (!references_.of(declared.result).canBeFollowed() ||
        unmodified(pool_, declared.result) != voidType) {
        callee.result = resolve(declared.result, owner, methodArguments);
    }
    for (const TypeId parameter : declared.parameters) {
        callee.parameters.push_back(resolve(parameter, owner, methodArguments));
    }
    return callee;
}

Callee TypeSystem::resolve(const MethodRef& reference) {
    TypeList arguments;
    for (const TypeId argument : reference.typeArguments) {
        arguments.push_back(canonical(argument));
    }
    Callee callee = resolve(module_.methods[reference.method].signature, canonical(reference.owner),
                            {arguments.data(), arguments.size()});
    for (const TypeId extra : reference.variableArguments) {
        callee.parameters.push_back(canonical(extra));
    }
    return callee;
}

TypeId TypeSystem::selfType(ClassId id) {
    std::vector<TypeId> variables(module_.classes[id].genericParameters.size());
    for (std::uint32_t index = 0; index < variables.size(); ++index) {
        variables[index] = pool_.classVariable(index);
    }
    return canonical(pool_.named(id, std::move(variables)));
}

Kind TypeSystem::kindOf(TypeId type) {
    const Type& spelled = pool_[type];
    switch (spelled.kind) {
    case TypeKind::Bool:
    case TypeKind::Char:
    case TypeKind::Int8:
    case TypeKind::UInt8:
    case TypeKind::Int16:
    case TypeKind::UInt16:
    case TypeKind::Int32:
    case TypeKind::UInt32:
        return Kind::Int32;
    case TypeKind::Int64:
    case TypeKind::UInt64:
        return Kind::Int64;
    case TypeKind::NativeInt:
    case TypeKind::NativeUInt:
    case TypeKind::Pointer:
    case TypeKind::FunctionPointer:
        return Kind::NativeInt;
    case TypeKind::Float32:
    case TypeKind::Float64:
        return Kind::Float;
    case TypeKind::String:
    case TypeKind::Object:
    case TypeKind::Vector:
    case TypeKind::Array:
        return Kind::Reference;
    case TypeKind::ByRef:
        return Kind::ByRef;
    case TypeKind::TypedReference:
        return Kind::Struct;
    case TypeKind::ClassVariable:
    case TypeKind::MethodVariable: {
        const GenericParameter* parameter = parameterOf(type);
        return parameter != nullptr && hasFlag(*parameter, generic_flag::referenceType)
                   ? Kind::Reference
                   : Kind::Struct;
    }
    case TypeKind::Named:
    case TypeKind::Instance:
        break;
    default:
        return Kind::Unknown;
    }
    const Class& named = module_.classes[*spelled.classId()];
    if (named.category != Category::Value) {
        return named.category == Category::Reference ? Kind::Reference : Kind::Unknown;
    }
    if (named.scope) {
        return mayBeEnum(spelled) ? Kind::MaybeEnum : Kind::Struct;
    }
    const TypeId integer = underlying(type);
    return integer == type ? Kind::Struct : kindOf(integer);
}

bool TypeSystem::mayBeEnum(const Type& external) {
    const Class& named = module_.classes[*external.classId()];
    // An enum is generic only through the class that it is nested in.
    if ((!external.parts.empty() && !named.enclosing) ||
        (named.name.ends_with("Handle") && isInSystem(named))) {
        return false;
    }
    if (hasSpecialMethods_.empty()) {
        hasSpecialMethods_.resize(module_.classes.size());
        for (std::uint32_t index = 0; index < module_.methods.size(); ++index) {
            const Method& method = module_.methods[MethodId{index}];
            if (method.isReference && method.owner && holds(module_.classes, *method.owner) &&
                (method.name == ".ctor" || method.name.starts_with("get_") ||
                 method.name.starts_with("op_"))) {
                hasSpecialMethods_[indexOf(*method.owner)] = true;
            }
        }
    }
    return !hasSpecialMethods_[external.index];
}

bool TypeSystem::isStackOnly(TypeId type) {
    if (const Class* definition = definitionOf(type)) {
        return references_.hasAttribute(definition->attributes, "IsByRefLikeAttribute");
    }
    return pool_[type].kind == TypeKind::ByRef || pool_[type].kind == TypeKind::TypedReference;
}

TypeId TypeSystem::underlying(TypeId type) {
    if (pool_[type].kind == TypeKind::Pointer || pool_[type].kind == TypeKind::FunctionPointer) {
        return nativeIntType;
    }
    const Class* definition = definitionOf(type);
    if (definition == nullptr || !definition->base) {
        return type;
    }
    const auto [entry, isNew] = underlying_.try_emplace(type, type);
    if (isNew && systemName(canonical(*definition->base)) == "Enum") {
        const std::vector<FieldId> fields = instanceFields(*definition);
        const TypeId stored =
            fields.size() == 1 ? canonical(module_.fields[fields.front()].type) : unknownType;
        if (stored <= objectType && isInteger(kindOf(stored))) {
            entry->second = stored;
        }
    }
    return entry->second;
}

bool TypeSystem::haveSameStorage(TypeId left, TypeId right) {
    if (left == right || withoutSign(underlying(left)) == withoutSign(underlying(right))) {
        return true;
    }
    const auto [lesser, greater] = std::minmax({kindOf(left), kindOf(right)});
    return greater == Kind::Unknown ||
           (greater == Kind::MaybeEnum && (isInteger(lesser) || lesser == Kind::MaybeEnum));
}

const Class* TypeSystem::definitionOf(TypeId type) const {
    const auto id = pool_[type].classId();
    return id && !module_.classes[*id].scope ? &module_.classes[*id] : nullptr;
}

bool TypeSystem::isExternalClass(TypeId type) const {
    const auto id = pool_[type].classId();
    return id && module_.classes[*id].scope;
}

bool TypeSystem::isVariable(TypeId type) const {
    return pool_[type].kind == TypeKind::ClassVariable ||
           pool_[type].kind == TypeKind::MethodVariable;
}

const GenericParameter* TypeSystem::parameterOf(TypeId type) const {
    const Type& variable = pool_[type];
    const auto list = variable.kind == TypeKind::ClassVariable ? scope.ofClass : scope.ofMethod;
    return isVariable(type) && variable.index < list.size() ? &list[variable.index] : nullptr;
}

std::vector<FieldId> TypeSystem::instanceFields(const Class& definition) const {
    std::vector<FieldId> fields;
    for (const FieldId id : definition.fields) {
        if (holds(module_.fields, id) && !hasFlag(module_.fields[id], field_flag::isStatic)) {
            fields.push_back(id);
        }
    }
    return fields;
}

std::string_view TypeSystem::systemName(TypeId type) {
    if (const auto id = pool_[type].classId()) {
        const Class& named = module_.classes[*id];
        if (isInSystem(named) && (named.scope || isCoreLibrary())) {
            return named.name;
        }
    }
    return {};
}

TypeId TypeSystem::findSystemType(std::string_view name) {
    const auto [entry, isNew] = systemTypes_.try_emplace(name, unknownType);
    for (std::uint32_t index = 0; isNew && index < module_.classes.size(); ++index) {
        const Class& named = module_.classes[ClassId{index}];
        if (named.name == name && isInSystem(named)) {
            entry->second = canonical(pool_.named(ClassId{index}));
            break;
        }
    }
    return entry->second;
}

bool TypeSystem::isCoreLibrary() {
    if (!isCoreLibrary_) {
        isCoreLibrary_ = std::ranges::any_of(module_.definitions, [&](ClassId id) {
            return holds(module_.classes, id) && module_.classes[id].name == "Object" &&
                   isInSystem(module_.classes[id]) && !module_.classes[id].base;
        });
    }
    return *isCoreLibrary_;
}

std::string TypeSystem::describe(TypeId type, int levels) const {
    const Type& spelled = pool_[type];
    if (const auto* match = std::ranges::find(primitives, spelled.kind, &Primitive::kind);
        match != primitives.end()) {
        return std::string(match->systemName);
    }
    const std::string first =
        levels > 0 && !spelled.parts.empty() ? describe(spelled.parts.front(), levels - 1) : "...";
    switch (spelled.kind) {
    case TypeKind::Named:
        return module_.classes[*spelled.classId()].name;
    case TypeKind::Instance:
        return fmt::format("{}<{}{}>", module_.classes[*spelled.classId()].name, first,
                           spelled.parts.size() > 1 ? ", ..." : "");
    case TypeKind::ClassVariable:
        return fmt::format("!{}", spelled.index);
    case TypeKind::MethodVariable:
        return fmt::format("!!{}", spelled.index);
    case TypeKind::Vector:
        return first + "[]";
    case TypeKind::Array:
        return fmt::format("{}[rank {}]", first, spelled.index);
    case TypeKind::ByRef:
        return first + "&";
    default:
        return first + "*";
    }
}

} // namespace jitquake::il::verification
