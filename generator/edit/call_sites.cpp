#include "generator/edit/call_sites.h"

#include <set>

namespace jitquake::generator {
namespace {

using namespace il;

template <class Visit> void forEachMention(const Module& module, Visit visit) {
    forEachBody(module, [&](MethodId caller, const Body& body) {
        for (std::size_t index = 0; index < body.code.size(); ++index) {
            const Instruction& each = body.code[index];
            if (info(each.op).operand == OperandKind::Method ||
                (each.op == Op::Ldtoken && each.token == TokenKind::Method)) {
                visit(CallSite{caller, index}, each.op, module.methodRefs[each.as<MethodRefId>()]);
            }
        }
    });
}

/// The methods that a call to `named` may land in, judging by the types that `caller` names.
std::vector<MethodId> possibleTargets(const Module& module, const Body& caller, MethodId named) {
    if (module.methods[named].body) {
        return {named};
    }
    std::vector<MethodId> targets;
    for (const Instruction& each : caller.code) {
        const TypeId receiver = each.op == Op::Constrained ? each.as<TypeId>()
                                : each.op == Op::Newobj
                                    ? module.methodRefs[each.as<MethodRefId>()].owner
                                    : voidType;
        if (const auto id = module.types[receiver].classId()) {
            std::ranges::copy_if(
                module.classes[*id].methods, std::back_inserter(targets), [&](MethodId method) {
                    return module.methods[method].body &&
                           module.methods[method].name == module.methods[named].name;
                });
        }
    }
    return targets;
}

} // namespace

std::map<MethodId, std::vector<CallSite>> directCalls(const Module& module) {
    std::map<MethodId, std::vector<CallSite>> calls;
    std::set<MethodId> indirect;
    forEachMention(module, [&](CallSite site, Op op, const MethodRef& target) {
        const Method& callee = module.methods[target.method];
        if ((op == Op::Call || op == Op::Callvirt || op == Op::Newobj) && callee.body &&
            (callee.flags & method_flag::isVirtual) == 0 && target.method != module.entryPoint) {
            calls[target.method].push_back(site);
        } else {
            indirect.insert(target.method);
        }
    });
    std::erase_if(calls, [&](const auto& each) { return indirect.contains(each.first); });
    return calls;
}

std::vector<LikeLinks> likeLinks(const Module& module) {
    std::vector<LikeLinks> links;
    std::set<std::pair<MethodId, MethodId>> seen;
    const auto classArity = [&](MethodId id) {
        return module.classes[*module.methods[id].owner].genericParameters.size();
    };
    forEachMention(module, [&](CallSite site, Op /*op*/, const MethodRef& target) {
        const Method& caller = module.methods[site.caller];
        if (caller.signature != module.methods[target.method].signature) {
            return;
        }
        for (const MethodId callee : possibleTargets(module, *caller.body, target.method)) {
            if (callee != site.caller && classArity(callee) == classArity(site.caller) &&
                seen.emplace(site.caller, callee).second) {
                links.push_back({site.caller, callee});
            }
        }
    });
    return links;
}

} // namespace jitquake::generator
