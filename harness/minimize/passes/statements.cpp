// Passes that remove statements, branches and blocks.
#include "harness/minimize/pass.h"

namespace jitquake::harness {
namespace {

using namespace il;

/// Whether removing the statement would let control run off the end of the method or a region.
bool isNeededExit(const Body& body, CodeRange range) {
    const Op last = body.code[range.end - 1].op;
    return range.end == body.code.size() || last == Op::Leave || last == Op::Endfinally ||
           last == Op::Endfilter;
}

void proposeStatements(Module& module, MethodId id, std::vector<Edit>& edits) {
    for (const CodeRange range : CodeShape(module, id).statements()) {
        if (!isNeededExit(*module.methods[id].body, range)) {
            edits.push_back(replacing(id, range));
        }
    }
}

} // namespace

/// Of many inputs one is enough as a rule, and every later test is the quicker for it.
std::vector<Edit> dropEntryStatements(Module& module) {
    std::vector<Edit> edits;
    if (module.entryPoint && module.methods[*module.entryPoint].body) {
        proposeStatements(module, *module.entryPoint, edits);
    }
    return edits;
}

std::vector<Edit> dropStatements(Module& module) {
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body&) { proposeStatements(module, id, edits); });
    return edits;
}

std::vector<Edit> dropUnreachableCode(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        const Code& code = module.methods[id].body->code;
        std::vector<CodeRange> dead;
        for (std::size_t index = 0; index < shape.size(); ++index) {
            if (!shape.stackBefore(index) && code[index].op != Op::Label) {
                dead.push_back({index, index + 1});
            }
        }
        if (!dead.empty()) {
            edits.emplace_back([id, dead](Draft& draft) {
                for (const CodeRange range : dead) {
                    draft.replace(id, range);
                }
            });
        }
    });
    return edits;
}

/// Makes a conditional branch or a switch go one way.
std::vector<Edit> takeBranches(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        const Body& body = *module.methods[id].body;
        for (std::size_t index = 0; index < shape.size(); ++index) {
            if (info(body.code[index].op).flow != Flow::Branch) {
                continue;
            }
            CodeRange range{index, index + 1};
            Code pops;
            for (int left = info(body.code[index].op).pops; left > 0; --left) {
                if (const auto operand = shape.expressionBefore(range.begin);
                    operand && pops.empty()) {
                    range.begin = operand->begin;
                } else {
                    pops.emplace_back(Op::Pop);
                }
            }
            std::vector<Label> targets;
            forEachTarget(body, body.code[index], [&](Label target) {
                if (targets.size() < 8 && !std::ranges::contains(targets, target)) {
                    targets.push_back(target);
                    Code jump = pops;
                    jump.emplace_back(Op::Br, target);
                    edits.push_back(replacing(id, range, jump));
                }
            });
            if (shape.stackBefore(range.begin) && !shape.stackBefore(range.begin)->empty()) {
                edits.push_back(replacing(id, range, pops));
            }
        }
    });
    return edits;
}

/// Removes jumps to the next instruction, and goes straight to where a jump to a jump leads.
std::vector<Edit> shortenJumps(Module& module) {
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body& body) {
        const std::vector<std::size_t> places = landingPlaces(body);
        for (std::size_t index = 0; index < body.code.size(); ++index) {
            const Instruction jump = body.code[index];
            const CodeRange range{index, index + 1};
            if (jump.op == Op::Switch && body.switches[jump.as<std::size_t>()].size() > 1) {
                edits.emplace_back([id, jump](Draft& draft) {
                    auto& targets = draft.module.methods[id].body->switches[jump.as<std::size_t>()];
                    targets.resize(targets.size() / 2);
                });
            }
            if (info(jump.op).operand != OperandKind::Target32 ||
                places[jump.as<std::size_t>()] == body.code.size()) {
                continue;
            }
            const std::size_t place = places[jump.as<std::size_t>()];
            const Instruction landing = body.code[place];
            const bool isNext =
                place > index && std::all_of(&body.code[index + 1], &body.code[place],
                                             [](auto each) { return each.op == Op::Label; });
            if (jump.op == Op::Br && isNext) {
                edits.push_back(replacing(id, range));
            } else if (jump.op == Op::Br && landing.op == Op::Ret) {
                edits.push_back(replacing(id, range, {landing}));
            } else if (landing.op == Op::Br && landing.operand != jump.operand) {
                edits.push_back(replacing(id, range, {Instruction(jump.op, landing.operand)}));
            }
        }
    });
    return edits;
}

} // namespace jitquake::harness
