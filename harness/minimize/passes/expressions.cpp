// Passes that work inside statements.
#include "harness/minimize/pass.h"

namespace jitquake::harness {
namespace {

using namespace il;

bool isConstant(Op op) {
    return op == Op::LdcI4 || op == Op::LdcI8 || op == Op::LdcR4 || op == Op::LdcR8 ||
           op == Op::Ldnull;
}

bool namesLocal(const Instruction& instruction) {
    return info(instruction.op).operand == OperandKind::Local16;
}

std::vector<int> countLocalUses(const Body& body) {
    std::vector<int> uses(body.locals.size());
    for (const Instruction& instruction : body.code) {
        if (namesLocal(instruction) && instruction.as<std::size_t>() < uses.size()) {
            ++uses[instruction.as<std::size_t>()];
        }
    }
    return uses;
}

} // namespace

/// Removes code that leaves the stack's types as they were, such as `ldc.i4.1 add`.
std::vector<Edit> dropNeutralCode(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        for (std::size_t index = 0; index < shape.size(); ++index) {
            if (const auto range = shape.neutralFrom(index)) {
                edits.emplace_back([id, range](Draft& draft) { draft.replace(id, *range); });
            }
        }
    });
    return edits;
}

/// Replaces an expression by a constant.
std::vector<Edit> replaceExpressions(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        const Code& code = module.methods[id].body->code;
        // The outermost first, so that it wins over its parts.
        for (std::size_t end = shape.size(); end-- > 1;) {
            const auto range = shape.expressionBefore(end);
            if (!range || (range->size() == 1 && isConstant(code[range->begin].op))) {
                continue;
            }
            const TypeId type = shape.stackBefore(end)->back();
            Body trial = {.zeroLocals = module.methods[id].body->zeroLocals};
            const std::size_t size = zeroOf(module, trial, type).size();
            if (size > range->size() || (size == range->size() && !trial.locals.empty()) ||
                module.types[type].kind == TypeKind::ByRef) {
                continue;
            }
            edits.emplace_back([=](Draft& draft) {
                if (draft.isFree(id, *range)) {
                    Body& body = *draft.module.methods[id].body;
                    draft.replace(id, *range, zeroOf(draft.module, body, type));
                }
            });
        }
    });
    return edits;
}

/// Turns `a b op` into `b`.
std::vector<Edit> dropFirstOperands(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        for (std::size_t index = 0; index + 1 < shape.size(); ++index) {
            const auto whole = shape.expressionBefore(index + 1);
            const auto last = shape.expressionBefore(index);
            if (!whole || !last || whole->begin >= last->begin ||
                shape.stackBefore(index)->back() != shape.stackBefore(index + 1)->back()) {
                continue;
            }
            edits.emplace_back([=](Draft& draft) {
                if (draft.isFree(id, *whole)) {
                    draft.replace(id, {whole->begin, last->begin});
                    draft.replace(id, {index, index + 1});
                }
            });
        }
    });
    return edits;
}

/// Where a result is dropped, drops the operands in place of computing it.
std::vector<Edit> dropUnusedOperations(Module& module) {
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body& body) {
        for (std::size_t index = 0; index + 1 < body.code.size(); ++index) {
            const StackEffect effect = stackEffect(module, module.methods[id], body.code[index]);
            if (body.code[index + 1].op == Op::Pop && effect.pushes == 1 && effect.pops <= 2) {
                edits.emplace_back([=](Draft& draft) {
                    draft.replace(
                        id, {index, index + 2},
                        Code(static_cast<std::size_t>(effect.pops), Instruction(Op::Pop)));
                });
            }
        }
    });
    return edits;
}

/// Drops a value in place of storing it, or leaves it on the stack in place of reloading it.
std::vector<Edit> forwardStores(Module& module) {
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body& body) {
        const std::vector<int> uses = countLocalUses(body);
        for (std::size_t index = 0; index + 1 < body.code.size(); ++index) {
            const Instruction store = body.code[index];
            const Instruction next = body.code[index + 1];
            if (store.op == Op::Stloc && next.op == Op::Ldloc && next.operand == store.operand &&
                store.as<std::size_t>() < uses.size() && uses[store.as<std::size_t>()] == 2) {
                edits.emplace_back([=](Draft& draft) { draft.replace(id, {index, index + 2}); });
            } else if (store.op == Op::Stloc || store.op == Op::Starg || store.op == Op::Stsfld) {
                edits.emplace_back([=](Draft& draft) {
                    draft.replace(id, {index, index + 1}, {Instruction(Op::Pop)});
                });
            }
        }
    });
    return edits;
}

std::vector<Edit> dropLocals(Module& module) {
    std::vector<Edit> edits;
    forEachBody(module, [&](MethodId id, const Body& body) {
        const std::vector<int> uses = countLocalUses(body);
        // The last first, so that the indexes of the others hold.
        for (auto local = std::ssize(uses); local-- > 0;) {
            if (uses[static_cast<std::size_t>(local)] > 0) {
                continue;
            }
            edits.emplace_back([id, local](Draft& draft) {
                Body& edited = *draft.module.methods[id].body;
                edited.locals.erase(edited.locals.begin() + local);
                for (Instruction& instruction : edited.code) {
                    instruction.operand -= namesLocal(instruction) && instruction.operand > local;
                }
            });
        }
    });
    return edits;
}

} // namespace jitquake::harness
