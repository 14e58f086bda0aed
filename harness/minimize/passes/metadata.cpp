// Passes over what describes code: attributes, hints, unnamed members and the like.
#include "harness/minimize/pass.h"

#include <set>

namespace jitquake::harness {
namespace {

using namespace il;

/// Proposes to clear a list, which `locate` finds in any copy of the module.
template <class Locate>
void proposeClearing(Module& module, std::vector<Edit>& edits, Locate locate) {
    if (!locate(module).empty()) {
        edits.emplace_back([locate](Draft& draft) { locate(draft.module).clear(); });
    }
}

template <class Id, class Item, class... Lists>
void proposeClearing(Module& module, std::vector<Edit>& edits, Pool<Id, Item> Module::* pool, Id id,
                     Lists... lists) {
    (proposeClearing(module, edits, [=](Module& copy) -> auto& { return (copy.*pool)[id].*lists; }),
     ...);
}

struct Mentions {
    std::set<MethodId> methods;
    std::set<FieldId> fields;
};

Mentions mentionsInCode(const Module& module) {
    Mentions found;
    forEachBody(module, [&](MethodId, const Body& body) {
        for (const Instruction& instruction : body.code) {
            if (info(instruction.op).operand == OperandKind::Method) {
                found.methods.insert(module.methodRefs[instruction.as<MethodRefId>()].method);
            } else if (info(instruction.op).operand == OperandKind::Field) {
                found.fields.insert(module.fieldRefs[instruction.as<FieldRefId>()].field);
            }
        }
    });
    return found;
}

/// Instance fields, virtual methods and initializers, which a class keeps though no code names
/// them.
void proposeUnnamedMembers(const Module& module, ClassId id, const Mentions& mentions,
                           std::vector<Edit>& edits) {
    for (const FieldId field : module.classes[id].fields) {
        if (!mentions.fields.contains(field)) {
            edits.emplace_back(
                [=](Draft& draft) { std::erase(draft.module.classes[id].fields, field); });
        }
    }
    for (const MethodId method : module.classes[id].methods) {
        if (!mentions.methods.contains(method) && method != module.entryPoint) {
            edits.emplace_back([=](Draft& draft) {
                Class& owner = draft.module.classes[id];
                std::erase(owner.methods, method);
                std::erase_if(owner.overrides, [&](const Override& each) {
                    return draft.module.methodRefs[each.implementation].method == method;
                });
            });
        }
    }
}

} // namespace

std::vector<Edit> dropMetadata(Module& module) {
    std::vector<Edit> edits;
    proposeClearing(module, edits, [](Module& copy) -> auto& { return copy.attributes; });
    proposeClearing(module, edits, [](Module& copy) -> auto& { return copy.resources; });
    proposeClearing(module, edits, [](Module& copy) -> auto& { return copy.forwardedTypes; });
    if (module.assembly) {
        proposeClearing(module, edits,
                        [](Module& copy) -> auto& { return copy.assembly->attributes; });
        proposeClearing(module, edits,
                        [](Module& copy) -> auto& { return copy.assembly->security; });
        proposeClearing(module, edits,
                        [](Module& copy) -> auto& { return copy.assembly->identity.publicKey; });
    }
    for (const ClassId id : module.definitions) {
        proposeClearing(module, edits, &Module::classes, id, &Class::attributes, &Class::properties,
                        &Class::events, &Class::security);
        for (const FieldId field : module.classes[id].fields) {
            proposeClearing(module, edits, &Module::fields, field, &Field::attributes);
        }
        for (const MethodId method : module.classes[id].methods) {
            proposeClearing(module, edits, &Module::methods, method, &Method::attributes,
                            &Method::parameters, &Method::security);
        }
    }
    return edits;
}

std::vector<Edit> dropHints(Module& module) {
    // Code that is never optimized stays so, and is thereby known to be no part of the fault.
    static constexpr std::uint16_t hints =
        impl_flag::noInlining | impl_flag::aggressiveInlining | impl_flag::aggressiveOptimization;
    const Mentions mentions = mentionsInCode(module);
    std::vector<Edit> edits;
    for (const ClassId id : module.definitions) {
        proposeUnnamedMembers(module, id, mentions, edits);
        proposeClearing(module, edits, &Module::classes, id, &Class::interfaces);
    }
    forEachBody(module, [&](MethodId id, const Body& body) {
        if ((module.methods[id].implFlags & hints) != 0) {
            edits.emplace_back(
                [id](Draft& draft) { draft.module.methods[id].implFlags &= ~hints; });
        }
        if (!body.zeroLocals && !body.locals.empty()) {
            edits.emplace_back(
                [id](Draft& draft) { draft.module.methods[id].body->zeroLocals = true; });
        }
    });
    return edits;
}

} // namespace jitquake::harness
