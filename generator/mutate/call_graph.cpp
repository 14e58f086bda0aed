#include "generator/mutate/call_graph.h"

#include "generator/edit/draft.h"

namespace jitquake::generator {

using namespace il;

std::optional<MethodId> methodNamedBy(const Module& module, const Instruction& each) {
    if (info(each.op).operand == OperandKind::Method ||
        (each.op == Op::Ldtoken && each.token == TokenKind::Method)) {
        return module.methodRefs[each.as<MethodRefId>()].method;
    }
    return std::nullopt;
}

std::set<MethodId> methodsBehind(const Module& module, std::span<const Instruction> code) {
    std::set<MethodId> found;
    for (std::vector unread{code}; !unread.empty();) {
        const std::span next = unread.back();
        unread.pop_back();
        for (const Instruction& instruction : next) {
            const auto method = methodNamedBy(module, instruction);
            if (method && module.methods[*method].body && found.insert(*method).second) {
                unread.emplace_back(module.methods[*method].body->code);
            }
        }
    }
    return found;
}

bool isDriver(const Module& module, MethodId method) {
    const Method& definition = module.methods[method];
    return (definition.implFlags & impl_flag::noOptimization) != 0 &&
           (method == module.entryPoint || definition.name == "Test" || definition.name == "Warm");
}

std::optional<MethodId> drawMethodUnderTest(const Module& module, Choices& choices) {
    constexpr std::size_t rootWeight = 4;
    std::set<MethodId> spared;
    std::set<MethodId> roots;
    forEachBody(module, [&](MethodId id, const Body& body) {
        if ((module.methods[id].implFlags & impl_flag::noOptimization) != 0) {
            spared.insert(id);
            for (const Instruction& instruction : body.code) {
                roots.insert(methodNamedBy(module, instruction).value_or(id));
            }
        } else if (module.methods[id].name == ".cctor") {
            spared.insert(id);
            spared.merge(methodsBehind(module, body.code));
        }
    });
    std::optional<MethodId> drawn;
    std::size_t total = 0;
    forEachBody(module, [&](MethodId id, const Body& body) {
        if (!spared.contains(id)) {
            const std::size_t weight = body.code.size() * (roots.contains(id) ? rootWeight : 1);
            total += weight;
            drawn = choices.below(total) < weight ? id : drawn;
        }
    });
    return drawn;
}

} // namespace jitquake::generator
