// Passes that remove whole classes, members and bodies.
#include "harness/judge/warm_up.h"
#include "harness/minimize/pass.h"
#include "harness/minimize/reachability.h"

namespace jitquake::harness {

using namespace il;

std::vector<Edit> dropUnusedDefinitions(Module& module) {
    const Reachability reachability(module);
    const auto isUnused = [&](auto id) { return !reachability.reaches(id); };
    std::vector<Edit> edits;
    for (const ClassId id : module.definitions) {
        const Class& definition = module.classes[id];
        if (isUnused(id)) {
            edits.emplace_back([id](Draft& draft) {
                std::erase(draft.module.definitions, id);
                for (const MethodId method : draft.module.classes[id].methods) {
                    draft.module.methods[method].body.reset(); // Every later draft would copy it.
                }
            });
            continue;
        }
        for (const MethodId method : definition.methods) {
            if (isUnused(method)) {
                edits.emplace_back([=](Draft& draft) {
                    std::erase(draft.module.classes[id].methods, method);
                    draft.module.methods[method].body.reset();
                });
            }
        }
        for (const FieldId field : definition.fields) {
            if (isUnused(field)) {
                edits.emplace_back(
                    [=](Draft& draft) { std::erase(draft.module.classes[id].fields, field); });
            }
        }
    }
    return edits;
}

/// Only `tiered` needs it.
std::vector<Edit> dropWarmUp(Module& module) {
    const std::optional<MethodId> warm = warmUpMethod(module);
    if (!warm) {
        return {};
    }
    return {[id = *warm](Draft& draft) {
        std::erase(draft.module.classes[*draft.module.methods[id].owner].methods, id);
    }};
}

std::vector<Edit> emptyMethods(Module& module) {
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body& body) {
        Body empty;
        empty.code = zeroOf(module, empty, module.methods[id].signature.result);
        empty.code.emplace_back(Op::Ret);
        if (empty.code.size() < body.code.size() && id != module.entryPoint) {
            edits.emplace_back(
                [id, empty](Draft& draft) { draft.module.methods[id].body = empty; });
        }
    });
    return edits;
}

Module withoutUnusedDefinitions(Module module) {
    const std::vector<Edit> edits = dropUnusedDefinitions(module);
    Draft draft(std::move(module));
    for (const Edit& edit : edits) {
        edit(draft);
    }
    return std::move(draft).finish();
}

} // namespace jitquake::harness
