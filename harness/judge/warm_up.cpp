#include "harness/judge/warm_up.h"

#include <algorithm>

namespace jitquake::harness {
namespace {

using namespace il;

bool isCalled(const Module& module, MethodId callee) {
    const auto namesIt = [&](const Instruction& each) {
        return info(each.op).operand == OperandKind::Method &&
               module.methodRefs[each.as<MethodRefId>()].method == callee;
    };
    return std::ranges::any_of(module.definedMethods(), [&](MethodId id) {
        const std::optional<Body>& body = module.methods[id].body;
        return body && std::ranges::any_of(body->code, namesIt);
    });
}

} // namespace

std::optional<MethodId> warmUpMethod(const Module& module) {
    if (!module.entryPoint || module.methods[*module.entryPoint].owner == globalClass) {
        return std::nullopt;
    }
    std::vector<MethodId> named = module.classes[*module.methods[*module.entryPoint].owner].methods;
    std::erase_if(named, [&](MethodId id) { return module.methods[id].name != "Warm"; });
    const bool fits = named.size() == 1 && module.methods[named[0]].signature == Signature() &&
                      module.methods[named[0]].body && !isCalled(module, named[0]);
    return fits ? std::optional(named[0]) : std::nullopt;
}

} // namespace jitquake::harness
