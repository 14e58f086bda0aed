// Branches, switches, loops and arbitrary graphs. Whatever can run has a bound or burns fuel.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::uint64_t stepsPerIteration = 60;

/// How many iterations the method can still afford, up to `wanted`.
int affordable(const MethodBuilder& method, int wanted) {
    return static_cast<int>(std::min<std::uint64_t>(
        static_cast<std::uint64_t>(wanted), method.meter.allowance().steps / stepsPerIteration));
}

std::vector<Label> newLabels(MethodBuilder& method, int count) {
    std::vector<Label> labels(static_cast<std::size_t>(count));
    std::ranges::generate(labels, [&] { return method.newLabel(); });
    return labels;
}

void add(MethodBuilder& method, Variable variable, int amount) {
    method.load(variable);
    method.constant(variable.type, amount);
    method.emit(Op::Add);
    method.store(variable);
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

    method.expression(int32Type);
    if (!method.choices.oneIn(3)) {
        method.constant(int32Type, std::ssize(targets) + method.choices.between(0, 1));
        method.emit(Op::RemUn);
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

void loopBody(MethodBuilder& method, Label next, Label end) {
    method.block();
    if (method.choices.oneIn(4)) {
        method.jumpIf(method.choices.among({next, end}));
        method.statement();
    }
}

bool countedLoop(MethodBuilder& method) {
    const int trips = affordable(method, method.choices.scaled(1, 32));
    if (trips == 0) {
        return false;
    }
    const TypeId type = method.program.integerType();
    const int step = method.choices.among({1, 1, 1, -1, -1, 2, 3, -4});
    const int start = method.choices.oneIn(2) ? 0 : method.choices.between(-8, 100);
    const Variable counter = method.newLocal(type);
    const auto [top, next, test, end] =
        std::array{method.newLabel(), method.newLabel(), method.newLabel(), method.newLabel()};
    method.constant(type, start);
    method.store(counter);
    if (!method.choices.oneIn(3)) {
        method.emit(Op::Br, test);
    }
    method.place(top);
    method.looping(static_cast<std::uint64_t>(trips), counter, [&] {
        loopBody(method, next, end);
        method.place(next);
        add(method, counter, step);
        method.place(test);
        method.load(counter);
        method.constant(type, start + trips * step);
        if (method.choices.oneIn(2)) { // A bound that the JIT cannot know.
            method.emit(Op::Ldsfld, method.program.zero);
            method.convert(int32Type, type);
            method.emit(Op::Add);
        }
        method.emit(method.choices.oneIn(4) ? Op::BneUn : step > 0 ? Op::Blt : Op::Bgt, top);
    });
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
    const int fuelAtStart = affordable(method, method.choices.scaled(2, 16) * count) / count;
    if (fuelAtStart == 0) {
        return false;
    }
    const Variable fuel = method.newLocal(int32Type);
    const std::vector<Label> blocks = newLabels(method, count + 1);
    method.constant(int32Type, fuelAtStart);
    method.store(fuel);
    method.jumpIf(method.choices.among(blocks));
    method.looping(static_cast<std::uint64_t>(fuelAtStart), std::nullopt, [&] {
        for (auto block = blocks.begin(); block + 1 != blocks.end(); ++block) {
            method.place(*block);
            if (!method.choices.oneIn(4)) {
                method.statement();
            }
            if (method.choices.oneIn(2)) {
                jumpAmong(method, {block + 1, blocks.end()});
                continue;
            }
            add(method, fuel, -1);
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
    method.looping(0, std::nullopt, [&] {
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
    const int times = affordable(method, method.program.extent(2, 4, 200));
    if (times < 2) {
        return false;
    }
    method.repeated(times, [&] { method.block(2); });
    return true;
}

} // namespace

Family flowFamily() {
    return {"flow",
            {{20, branch},
             {2, earlyReturn},
             {6, switchStatement},
             {16, countedLoop},
             {5, fuelledGraph},
             {3, deadGraph},
             {4, repeatedStatements}},
            {{6, conditional}}};
}

} // namespace jitquake::generator
