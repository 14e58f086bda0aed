// Pumps types: the size of structs, their nesting, and the depth of type arguments.
#include "generator/edit/draft.h"
#include "generator/edit/retarget.h"
#include "generator/pump/pump.h"

#include <fmt/format.h>

#include <set>

namespace jitquake::generator {
namespace {

using namespace il;

/// A level of a type costs the runtime about as much as this many instructions cost the JIT.
constexpr std::size_t unitOfType = 16;

void enlargeStructs(Module& module, std::size_t n) {
    const auto factor = static_cast<std::uint32_t>(n);
    for (const ClassId id : module.definitions) {
        if (auto& layout = module.classes[id].layout) {
            layout->size *= factor;
        }
        for (const FieldId field : module.classes[id].fields) {
            if (auto& offset = module.fields[field].offset; offset > 64U) {
                *offset *= factor;
            }
        }
    }
}

/// Gives `outer` a field that is `n - 1` structs deep, with the type of its first field innermost.
/// A union holds the level below twice, so its size stays while its paths double.
void nestStruct(Module& module, ClassId outer, bool asUnion, std::size_t n) {
    const Class model = module.classes[outer];
    if (model.fields.empty() || n == 1) {
        return;
    }
    Field field{.name = "inner",
                .type = module.fields[model.fields.front()].type,
                .flags = field_flag::isPublic};
    for (; n > 1; --n) {
        const ClassId level = module.define(
            {.name = fmt::format("Level{}", module.classes.size()),
             .category = Category::Value,
             .flags = class_flag::isPublic | class_flag::isSealed |
                      (asUnion ? class_flag::explicitLayout : class_flag::sequentialLayout),
             .base = model.base});
        for (int place = 0; place < (asUnion ? 2 : 1); ++place) {
            module.define(level, Field{.name = fmt::format("f{}", place),
                                       .type = field.type,
                                       .flags = field.flags,
                                       .offset = asUnion ? std::optional(0U) : std::nullopt});
        }
        field.type = module.types.named(level);
    }
    if ((model.flags & class_flag::explicitLayout) != 0) {
        field.offset = module.fields[model.fields.front()].offset;
    }
    module.define(outer, std::move(field));
}

/// In one method, makes `W<A>` into `W<W<...<A>>>`.
void wrapType(Module& module, MethodId method, TypeId instance, std::size_t n) {
    TypeId wrapped = instance;
    for (; n > 1; --n) {
        Type outer = module.types[instance];
        outer.parts.front() = wrapped;
        wrapped = module.types.intern(std::move(outer));
    }
    if (auto& body = module.methods[method].body) {
        Retargeting{.types = {{instance, wrapped}}}.apply(module, *body);
    }
}

std::set<TypeId> typesIn(const Module& module, const Body& body) {
    std::set<TypeId> types(body.locals.begin(), body.locals.end());
    for (const Instruction& each : body.code) {
        if (info(each.op).operand == OperandKind::Type) {
            types.insert(each.as<TypeId>());
        } else if (info(each.op).operand == OperandKind::Method) {
            const MethodRef& callee = module.methodRefs[each.as<MethodRefId>()];
            types.insert(callee.typeArguments.begin(), callee.typeArguments.end());
            types.insert(callee.owner);
        }
    }
    return types;
}

} // namespace

std::vector<Pump> typePumps(const Module& module) {
    std::vector<Pump> pumps;
    std::set<TypeId> seen;
    forEachBody(module, [&](MethodId method, const Body& body) {
        if ((module.methods[method].implFlags & impl_flag::noOptimization) != 0) {
            return;
        }
        for (const TypeId type : typesIn(module, body)) {
            const auto id = module.types[type].classId();
            if (!id || !seen.insert(type).second) {
                continue;
            }
            const Class& definition = module.classes[*id];
            if (module.types[type].kind == TypeKind::Instance) {
                pumps.push_back(
                    {"wrap type argument", method,
                     [=](Module& pumped, std::size_t n) { wrapType(pumped, method, type, n); },
                     unitOfType, 4});
            } else if (definition.category == Category::Value && !definition.scope) {
                for (const bool asUnion : {false, true}) {
                    pumps.push_back({asUnion ? "nest union" : "nest struct", method,
                                     [=](Module& pumped, std::size_t n) {
                                         nestStruct(pumped, *id, asUnion, n);
                                     },
                                     unitOfType, 4});
                }
            }
            if (definition.layout) {
                pumps.push_back({"enlarge structs", method, enlargeStructs});
            }
        }
    });
    return pumps;
}

} // namespace jitquake::generator
