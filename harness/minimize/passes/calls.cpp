// Passes that change a method together with its calls.
#include "generator/edit/call_sites.h"
#include "harness/minimize/pass.h"

namespace jitquake::harness {
namespace {

using namespace il;
using namespace generator;

bool namesArgument(const Instruction& instruction) {
    return info(instruction.op).operand == OperandKind::Argument16;
}

using Ranges = std::vector<std::pair<MethodId, CodeRange>>;

/// The code that pushes the argument `fromLast` places before the last, at each call.
std::optional<Ranges> argumentCode(Module& module, std::map<MethodId, CodeShape>& shapes,
                                   const std::vector<CallSite>& sites, std::size_t fromLast) {
    Ranges ranges;
    for (const CallSite& site : sites) {
        const CodeShape& shape = shapes.try_emplace(site.caller, module, site.caller).first->second;
        std::optional<CodeRange> range = shape.expressionBefore(site.index);
        for (std::size_t skipped = 0; range && skipped < fromLast; ++skipped) {
            range = shape.expressionBefore(range->begin);
        }
        if (!range) {
            return std::nullopt;
        }
        ranges.emplace_back(site.caller, *range);
    }
    return ranges;
}

void dropParameter(Draft& draft, MethodId id, std::ptrdiff_t parameter, const Ranges& arguments) {
    if (!std::ranges::all_of(
            arguments, [&](const auto& each) { return draft.isFree(each.first, each.second); })) {
        return;
    }
    for (const auto& [caller, range] : arguments) {
        draft.replace(caller, range);
    }
    Method& method = draft.module.methods[id];
    method.signature.parameters.erase(method.signature.parameters.begin() + parameter);
    method.parameters.clear();
    const std::ptrdiff_t argument = parameter + (method.signature.hasThis() ? 1 : 0);
    for (Instruction& instruction : method.body->code) {
        instruction.operand -= namesArgument(instruction) && instruction.operand > argument;
    }
}

/// The callee's code as a part of `caller`, which gets the locals and labels for it.
Code adopt(Body& caller, const Method& callee) {
    const Body& body = *callee.body;
    const auto firstArgument = std::ssize(caller.locals);
    const auto firstLocal = firstArgument + std::ssize(callee.signature.parameters);
    const std::uint32_t firstLabel =
        std::exchange(caller.labelCount, caller.labelCount + body.labelCount);
    const Label end = caller.newLabel();
    for (const auto* types : {&callee.signature.parameters, &body.locals}) {
        caller.locals.append_range(*types);
    }
    caller.zeroLocals |= body.zeroLocals;

    Code code;
    for (auto local = firstLocal; local-- > firstArgument;) {
        code.emplace_back(Op::Stloc, local);
    }
    for (Instruction instruction : body.code) {
        const OperandKind kind = info(instruction.op).operand;
        if (instruction.op == Op::Ret) {
            instruction = Instruction(Op::Br, end);
        } else if (kind == OperandKind::Argument16) {
            instruction.operand += firstArgument;
            instruction.op = instruction.op == Op::Ldarg    ? Op::Ldloc
                             : instruction.op == Op::Ldarga ? Op::Ldloca
                                                            : Op::Stloc;
        } else if (kind == OperandKind::Local16) {
            instruction.operand += firstLocal;
        } else if (kind == OperandKind::Target32 || instruction.op == Op::Label) {
            instruction.operand += firstLabel;
        } else if (kind == OperandKind::Switch) {
            auto& targets =
                caller.switches.emplace_back(body.switches[instruction.as<std::size_t>()]);
            for (Label& target : targets) {
                target = static_cast<Label>(indexOf(target) + firstLabel);
            }
            instruction.operand = std::ssize(caller.switches) - 1;
        }
        code.push_back(instruction);
    }
    if (code.back() == Instruction(Op::Br, end)) {
        code.pop_back();
    }
    code.emplace_back(Op::Label, end);
    return code;
}

} // namespace

std::vector<Edit> dropParameters(Module& module) {
    std::vector<Edit> edits;
    std::map<MethodId, CodeShape> shapes;
    for (const auto& [callee, sites] : directCalls(module)) {
        const Method& method = module.methods[callee];
        const std::size_t count = method.signature.parameters.size();
        // The last first, so that the indexes of the others hold.
        for (std::size_t fromLast = 0; fromLast < count; ++fromLast) {
            const auto parameter = static_cast<std::ptrdiff_t>(count - 1 - fromLast);
            const bool isUsed =
                std::ranges::any_of(method.body->code, [&](const Instruction& each) {
                    return namesArgument(each) &&
                           each.operand == parameter + (method.signature.hasThis() ? 1 : 0);
                });
            if (auto arguments =
                    isUsed ? std::nullopt : argumentCode(module, shapes, sites, fromLast)) {
                edits.emplace_back([id = callee, parameter, ranges = *arguments](Draft& draft) {
                    dropParameter(draft, id, parameter, ranges);
                });
            }
        }
    }
    return edits;
}

/// Makes a method `void` if every call drops its result.
std::vector<Edit> dropResults(Module& module) {
    std::vector<Edit> edits;
    for (const auto& [callee, calls] : directCalls(module)) {
        const auto isDropped = [&](const CallSite& site) {
            const Code& code = module.methods[site.caller].body->code;
            return site.index + 1 < code.size() && code[site.index + 1].op == Op::Pop;
        };
        if (module.methods[callee].signature.result == voidType ||
            !std::ranges::all_of(calls, isDropped)) {
            continue;
        }
        edits.emplace_back([id = callee, sites = calls](Draft& draft) {
            for (const CallSite& site : sites) {
                draft.replace(site.caller, {site.index + 1, site.index + 2});
            }
            Method& method = draft.module.methods[id];
            method.signature.result = voidType;
            for (std::size_t index = 0; index < method.body->code.size(); ++index) {
                if (method.body->code[index].op == Op::Ret) {
                    draft.replace(id, {index, index + 1},
                                  {Instruction(Op::Pop), Instruction(Op::Ret)});
                }
            }
        });
    }
    return edits;
}

/// Shortens a ring or a chain: a link takes over the body of the next, which then goes unused.
std::vector<Edit> skipLinks(Module& module) {
    std::vector<Edit> edits;
    for (const LikeLinks link : likeLinks(module)) {
        if (module.methods[link.callee].body->code.size() <=
            module.methods[link.caller].body->code.size()) {
            edits.emplace_back([link](Draft& draft) {
                draft.module.methods[link.caller].body = draft.module.methods[link.callee].body;
            });
        }
    }
    return edits;
}

/// Moves a method into its only caller, which lets other passes work across the call.
std::vector<Edit> inlineCalls(Module& module) {
    std::vector<Edit> edits;
    for (const auto& [callee, sites] : directCalls(module)) {
        const Method& method = module.methods[callee];
        if (sites.size() != 1 || sites.front().caller == callee || method.signature.hasThis() ||
            method.signature.genericArity > 0 || !method.body->regions.empty() ||
            method.body->code.empty() || !module.classes[*method.owner].genericParameters.empty() ||
            // Each parameter costs a store, where the call and a return are saved.
            method.signature.parameters.size() > 2) {
            continue;
        }
        edits.emplace_back([id = callee, site = sites.front()](Draft& draft) {
            const Method& inlinee = draft.module.methods[id];
            if (draft.isFree(id, {0, inlinee.body->code.size()})) {
                Body& caller = *draft.module.methods[site.caller].body;
                draft.replace(site.caller, {site.index, site.index + 1}, adopt(caller, inlinee));
                std::erase(draft.module.classes[*inlinee.owner].methods, id);
            }
        });
    }
    return edits;
}

} // namespace jitquake::harness
