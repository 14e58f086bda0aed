// The last pass: short names, which also keep a user's own out of a bug report.
#include "harness/judge/warm_up.h"
#include "harness/minimize/pass.h"

#include <fmt/format.h>

#include <set>

namespace jitquake::harness {
namespace {

using namespace il;

void renameClasses(Module& module) {
    std::size_t count = 0;
    for (const ClassId id : std::span(module.definitions).subspan(1)) {
        Class& definition = module.classes[id];
        const bool holdsMain = module.entryPoint && module.methods[*module.entryPoint].owner == id;
        definition.nameSpace.clear();
        definition.name =
            holdsMain
                ? "P"
                : fmt::format("{}{}", definition.category == Category::Value ? 'S' : 'C', count++);
        if (!definition.genericParameters.empty()) {
            definition.name += fmt::format("`{}", definition.genericParameters.size());
        }
    }
}

void renameFields(Module& module) {
    for (const ClassId id : module.definitions) {
        std::size_t count = 0;
        for (const FieldId field : module.classes[id].fields) {
            if (module.fields[field].name != "value__") {
                module.fields[field].name = fmt::format("f{}", count++);
            }
        }
    }
}

/// Virtual methods find each other by name, and the driver finds `Warm` so: they keep theirs.
void renameMethods(Module& module) {
    const std::optional<MethodId> warm = warmUpMethod(module);
    std::set<std::string> kept;
    std::vector<MethodId> renamed;
    for (const MethodId id : module.definedMethods()) {
        const Method& method = module.methods[id];
        if (!method.body || id == warm ||
            (method.flags & (method_flag::isVirtual | method_flag::runtimeSpecialName)) != 0) {
            kept.insert(method.name);
        } else {
            renamed.push_back(id);
        }
    }
    std::size_t count = 0;
    for (const MethodId id : renamed) {
        std::string& name = module.methods[id].name;
        name = "Main";
        while (id != module.entryPoint && (name == "Main" || kept.contains(name))) {
            name = fmt::format("M{}", count++);
        }
    }
}

void renameAssembly(Module& module) {
    module.name = "repro.dll";
    if (module.assembly) {
        module.assembly->identity = {.name = "repro"};
    }
}

} // namespace

std::vector<Edit> shortenNames(Module& /*module*/) {
    std::vector<Edit> edits;
    for (auto* rename : {renameClasses, renameFields, renameMethods, renameAssembly}) {
        edits.emplace_back([rename](Draft& draft) { rename(draft.module); });
    }
    return edits;
}

} // namespace jitquake::harness
