// Branches, switches and arbitrary graphs. Whatever can run has a bound or burns fuel.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

std::vector<Label> newLabels(MethodBuilder& method, int count) {
    std::vector<Label> labels(static_cast<std::size_t>(count));
    std::ranges::generate(labels, [&] { return method.newLabel(); });
    return labels;
}

bool conditional(MethodBuilder& method, TypeId type) {
    const Label otherwise = method.newLabel();
    const Label end = method.newLabel();
    method.jumpIf(otherwise);
    method.expression(type);
    method.emit(Op::Br, end);
    method.place(otherwise);
    method.expression(type);
    method.place(end);
    return true;
}

bool branch(MethodBuilder& method) {
    const Label then = method.newLabel();
    const Label otherwise = method.newLabel();
    for (int left = method.choices.scaled(1, 4); left > 1; --left) {
        method.jumpIf(method.choices.among({then, otherwise}));
    }
    method.jumpIf(otherwise);
    method.place(then);
    method.block();
    const Label end = method.newLabel();
    const bool hasElse = method.choices.oneIn(2);
    if (hasElse) {
        method.emit(Op::Br, end);
    }
    method.place(otherwise);
    if (hasElse) {
        method.block();
    }
    method.place(end);
    return true;
}

bool earlyReturn(MethodBuilder& method) {
    if (method.isInside(Region::Finally)) {
        return false;
    }
    const Label stay = method.newLabel();
    method.jumpIf(stay);
    method.jumpIf(stay);
    method.returnValue();
    method.place(stay);
    return true;
}

bool switchStatement(MethodBuilder& method) {
    const std::vector<Label> cases = newLabels(method, method.choices.between(1, 6));
    const Label end = method.newLabel();
    std::vector<Label> targets(static_cast<std::size_t>(method.program.extent(2, 16, 1000)));
    std::ranges::generate(
        targets, [&] { return method.choices.oneIn(6) ? end : method.choices.among(cases); });

    method.choices.oneIn(2) ? method.leaf(int32Type) : method.expression(int32Type);
    if (method.choices.oneIn(3)) {
        method.constant(int32Type, std::ssize(targets) + method.choices.between(0, 1));
        method.emit(Op::RemUn);
    } else if (method.choices.oneIn(3)) {
        method.fresh(int32Type);
        method.emit(Op::Sub);
    }
    method.emitSwitch(std::move(targets));
    for (const Label label : cases) {
        if (!method.choices.oneIn(4)) {
            method.emit(Op::Br, end);
        }
        method.place(label);
        if (!method.choices.oneIn(6)) {
            method.block(2);
        }
    }
    method.place(end);
    return true;
}

bool loopExit(MethodBuilder& method) { return method.mayExitLoop(); }

/// Jumps on one variable's being among a few constants, which the JIT may make a switch of.
bool equalityChain(MethodBuilder& method) {
    const Variable tested = method.variable(method.program.integerType());
    const auto first = static_cast<std::uint64_t>(method.program.integer(tested.type));
    const Label found = method.newLabel();
    const Label end = method.newLabel();
    for (int left = method.choices.between(2, 5); left > 0; --left) {
        method.load(tested);
        method.constant(tested.type,
                        static_cast<std::int64_t>(
                            first + method.choices.below(method.choices.oneIn(4) ? 66 : 6)));
        method.emit(left > 1 ? Op::Beq : Op::BneUn, left > 1 ? found : end);
    }
    method.place(found);
    method.block(2);
    method.place(end);
    return true;
}

/// Ends a block of a graph with jumps to any of `targets`.
void jumpAmong(MethodBuilder& method, const std::vector<Label>& targets) {
    switch (method.choices.below(5)) {
    case 0:
    case 1:
        method.jumpIf(method.choices.among(targets));
        break;
    case 2: {
        std::vector<Label> table(static_cast<std::size_t>(method.choices.between(1, 4)));
        std::ranges::generate(table, [&] { return method.choices.among(targets); });
        method.leaf(int32Type);
        method.emitSwitch(std::move(table));
        break;
    }
    default:
        method.emit(Op::Br, method.choices.among(targets));
    }
}

/// Blocks that jump anywhere, so that loops get several entries. Only blocks that burn fuel may
/// jump backwards.
bool fuelledGraph(MethodBuilder& method) {
    const int count = method.program.extent(2, 7, 60);
    const int fuelAtStart = method.affordableRounds(method.choices.scaled(2, 16) * count) / count;
    if (fuelAtStart == 0) {
        return false;
    }
    const Variable fuel = method.newLocal(int32Type);
    const std::vector<Label> blocks = newLabels(method, count + 1);
    method.constant(int32Type, fuelAtStart);
    method.store(fuel);
    method.jumpIf(method.choices.among(blocks));
    method.looping(static_cast<std::uint64_t>(fuelAtStart), {}, [&] {
        for (auto block = blocks.begin(); block + 1 != blocks.end(); ++block) {
            method.place(*block);
            if (!method.choices.oneIn(4)) {
                method.statement();
            }
            if (method.choices.oneIn(2)) {
                jumpAmong(method, {block + 1, blocks.end()});
                continue;
            }
            method.increase(fuel, -1);
            method.load(fuel);
            method.constant(int32Type, 0);
            method.emit(Op::Ble, blocks.back());
            jumpAmong(method, blocks);
        }
    });
    method.place(blocks.back());
    return true;
}

/// Blocks that are never entered, so they need no fuel and no way out, and may all be empty.
bool deadGraph(MethodBuilder& method) {
    const std::vector<Label> blocks = newLabels(method, method.program.extent(1, 6, 12));
    const Label end = method.newLabel();
    const int oneFilledIn = method.program.policy.isExtreme ? method.choices.scaled(1, 32) : 1;
    for (int left = method.choices.between(1, 4); left > 0; --left) {
        method.jumpOnZero(false, method.choices.among(blocks));
    }
    method.emit(Op::Br, end);
    method.looping(0, {}, [&] {
        for (const Label block : blocks) {
            method.place(block);
            if (method.choices.oneIn(oneFilledIn)) {
                method.statement();
                method.jumpIf(method.choices.oneIn(4) ? end : method.choices.among(blocks));
            } else if (method.choices.oneIn(2)) {
                method.emit(Op::Nop);
            }
            method.emit(Op::Br, method.choices.among(blocks));
        }
    });
    method.place(end);
    return true;
}

bool repeatedStatements(MethodBuilder& method) {
    const int times = method.affordableRounds(method.program.extent(2, 4, 200));
    if (times < 2) {
        return false;
    }
    method.repeated(times, [&] { method.block(2); });
    return true;
}

} // namespace

Family flowFamily() {
    return {.name = "flow",
            .statements = {{20, branch},
                           {3, earlyReturn},
                           {6, switchStatement},
                           {8, loopExit},
                           {2, equalityChain},
                           {3, fuelledGraph},
                           {2, deadGraph},
                           {3, repeatedStatements}},
            .expressions = {{6, conditional, anySort}},
            .isStaple = true};
}

} // namespace jitquake::generator
