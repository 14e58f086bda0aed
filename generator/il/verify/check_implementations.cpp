// Checks explicit overrides, and that a concrete class implements every abstract method that the
// module defines for it.
#include "generator/il/verify/declarations.h"

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace jitquake::il::verification {
namespace {

void checkOverride(Context& context, TypeId self, const Override& link) {
    const bool hasDeclaration = context.use(link.declaration, Openness::MayBeOpen);
    if (!context.use(link.implementation, Openness::MayBeOpen) || !hasDeclaration) {
        return;
    }
    const Module& module = context.module;
    const Method& declaration = module.methods[module.methodRefs[link.declaration].method];
    const Method& implementation = module.methods[module.methodRefs[link.implementation].method];
    const Callee declared = context.calleeOf(link.declaration);
    const Callee& given = context.calleeOf(link.implementation);
    const auto canDispatch = [](const Method& method) {
        return method.isReference || hasFlag(method, method_flag::isVirtual);
    };
    const bool isResultCovariant = declared.result && given.result &&
                                   context.types.kindOf(*given.result) > Kind::Float &&
                                   context.hierarchy.isAssignable(*given.result, *declared.result);
    std::string_view objection;
    if (!canDispatch(declaration) ||
        (implementation.signature.hasThis() && !canDispatch(implementation))) {
        objection = "both must be virtual";
    } else if (hasFlag(declaration, method_flag::isFinal)) {
        objection = "the second is final";
    } else if (declared.parameters != given.parameters ||
               (declared.result != given.result && !isResultCovariant) ||
               declaration.signature.convention != implementation.signature.convention ||
               declaration.signature.genericArity != implementation.signature.genericArity) {
        objection = "their signatures differ";
    } else if (context.types[given.owner].classId() != context.types[self].classId()) {
        objection = "the first is another class's";
    } else if (!context.hierarchy.isAssignable(self, declared.owner)) {
        objection = "the class does not inherit it";
    } else {
        return;
    }
    context.report.add(Rule::Override, fmt::format("{} cannot override {}: {}", implementation.name,
                                                   declaration.name, objection));
}

class Obligations {
  public:
    Obligations(Context& context, const Ancestry& ancestry)
        : context_(context), module_(context.module), ancestry_(ancestry) {}

    void check() {
        if (!std::ranges::any_of(ancestry_.types, [&](TypeId type) {
                const Class* definition = context_.types.definitionOf(type);
                return definition != nullptr && hasFlag(*definition, class_flag::isAbstract);
            })) {
            return;
        }
        for (const TypeId type : ancestry_.types) {
            collectOverrides(type);
        }
        // From the class towards its root, so that overriders are seen before what they override.
        for (const TypeId type : ancestry_.classes()) {
            forEachVirtual(type, [&](MethodId id, const Method& method) {
                Slot slot = slotOf(method, type);
                if (hasFlag(method, method_flag::isAbstract) && !overridden_.contains({id, type}) &&
                    !overriders_.contains(slot)) {
                    reportMissing(method, type);
                }
                if (!hasFlag(method, method_flag::newSlot)) {
                    overriders_.insert(slot);
                }
                if ((method.flags & accessMask) == method_flag::isPublic) {
                    publicVirtuals_.insert(std::move(slot));
                }
            });
        }
        for (const TypeId type : ancestry_.interfaces()) {
            forEachVirtual(type, [&](MethodId id, const Method& method) {
                // An abstract final method only takes back another interface's default.
                if (hasFlag(method, method_flag::isAbstract) &&
                    !hasFlag(method, method_flag::isFinal) && !overridden_.contains({id, type}) &&
                    !isImplementedByName(method, type)) {
                    reportMissing(method, type);
                }
            });
        }
    }

  private:
    /// A name, a generic arity, and the parameters followed by the result.
    using Slot = std::tuple<std::string_view, std::uint32_t, std::vector<TypeId>>;

    Slot slotOf(const Method& method, TypeId owner) {
        const Callee callee = context_.types.resolve(method.signature, owner);
        std::vector<TypeId> signature(callee.parameters.begin(), callee.parameters.end());
        signature.push_back(callee.result.value_or(voidType));
        return {method.name, method.signature.genericArity, std::move(signature)};
    }

    template <class Visit> void forEachVirtual(TypeId type, Visit visit) {
        if (const Class* definition = context_.types.definitionOf(type)) {
            for (const MethodId id : definition->methods) {
                if (holds(module_.methods, id) &&
                    hasFlag(module_.methods[id], method_flag::isVirtual)) {
                    visit(id, module_.methods[id]);
                }
            }
        }
    }

    void collectOverrides(TypeId type) {
        if (const Class* definition = context_.types.definitionOf(type)) {
            for (const Override& link : definition->overrides) {
                if (holds(module_.methodRefs, link.declaration)) {
                    const MethodRef& declaration = module_.methodRefs[link.declaration];
                    overridden_.emplace(declaration.method,
                                        context_.types.resolve(declaration.owner, type));
                }
            }
        }
    }

    bool isImplementedByName(const Method& method, TypeId owner) {
        if (!method.signature.hasThis()) {
            return false;
        }
        const TypeId root = ancestry_.classes().back();
        const bool isRootKnown =
            root == objectType || context_.types.systemName(root) == "ValueType";
        return !isRootKnown || method.name == "ToString" || method.name == "GetHashCode" ||
               (method.name == "Equals" &&
                method.signature.parameters == std::vector{objectType}) ||
               publicVirtuals_.contains(slotOf(method, owner));
    }

    void reportMissing(const Method& method, TypeId owner) {
        context_.report.add(
            Rule::Unimplemented,
            fmt::format("{}::{} is not implemented", context_.types.describe(owner), method.name));
    }

    Context& context_;
    const Module& module_;
    const Ancestry& ancestry_;
    boost::unordered_flat_set<std::pair<MethodId, TypeId>> overridden_; ///< Explicitly.
    boost::unordered_flat_set<Slot> overriders_;
    boost::unordered_flat_set<Slot> publicVirtuals_;
};

} // namespace

void checkImplementations(Context& context, ClassId id) {
    const Class& definition = context.module.classes[id];
    const TypeId self = context.types.selfType(id);
    for (const Override& link : definition.overrides) {
        checkOverride(context, self, link);
    }
    if (!hasFlag(definition, class_flag::isAbstract | class_flag::isInterface)) {
        if (const Ancestry& ancestry = context.hierarchy.ancestryOf(self); ancestry.isComplete) {
            Obligations(context, ancestry).check();
        }
    }
}

} // namespace jitquake::il::verification
