#include "harness/minimize/reduce.h"

#include "harness/minimize/pass.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using Propose = std::vector<Edit> (*)(il::Module&);

/// Tries the edits in groups of `size`, from the last to the first: what a commit removes then
/// leaves the places of those still to come as they were.
void sweep(Gate& gate, Propose propose, std::vector<Edit>& edits, std::size_t size) {
    for (std::size_t end = edits.size(); end > 0 && !gate.isOutOfTime();) {
        std::vector<std::span<const Edit>> groups;
        for (std::size_t next = end; next > 0 && groups.size() < gate.lanes();) {
            const std::size_t count = std::min(size, next);
            next -= count;
            groups.push_back(std::span(edits).subspan(next, count));
        }
        const auto winner = gate.tryEach(groups);
        end = static_cast<std::size_t>(groups[winner.value_or(groups.size() - 1)].data() -
                                       edits.data());
        if (winner) {
            edits = propose(gate.current());
            end = std::min(end, edits.size());
        }
    }
}

void tryAllAtOnce(Gate& gate, Propose propose) {
    std::vector<Edit> edits = propose(gate.current());
    sweep(gate, propose, edits, edits.size());
}

/// What other passes leave behind nearly always goes in one step.
void tidy(Gate& gate) {
    tryAllAtOnce(gate, dropUnreachableCode);
    tryAllAtOnce(gate, dropLeaves);
    tryAllAtOnce(gate, dropUnusedDefinitions);
}

/// Once a program is this small, most of it is needed, and groups of edits would only fail.
constexpr std::size_t fewInstructions = 80;
constexpr std::size_t mostInstructionsForFinePasses = 1000;

void runPass(Gate& gate, Propose propose, bool isOneByOne = false) {
    std::vector<Edit> edits = propose(gate.current());
    const auto after = [&](std::size_t size) {
        const bool isSmall = gate.current().instructionCount() <= fewInstructions;
        return size == 1 ? 0 : std::min(isSmall ? 1 : (size + 1) / 2, edits.size());
    };
    for (std::size_t size = isOneByOne ? 1 : edits.size(); size > 0 && !gate.isOutOfTime();
         size = after(size)) {
        const std::size_t before = gate.commits();
        sweep(gate, propose, edits, size);
        if (gate.commits() > before) {
            tidy(gate);
            edits = propose(gate.current());
        }
    }
}

void runPasses(Gate& gate, std::span<const Pass> passes, bool isOneByOne) {
    for (const Pass& pass : passes) {
        runPass(gate, pass.propose, isOneByOne);
        spdlog::debug("after {}: {} instructions, {} commits in {} tests", pass.name,
                      gate.current().instructionCount(), gate.commits(), gate.tests());
    }
}

} // namespace

bool tryEdit(Gate& gate, const Edit& edit) {
    const std::span<const Edit> group(&edit, 1);
    return gate.tryEach(std::span(&group, 1)).has_value();
}

bool reduce(Gate& gate, bool areTestsCheap) {
    tidy(gate);
    for (std::size_t before = ~gate.commits(); before != gate.commits() && !gate.isOutOfTime();) {
        before = gate.commits();
        runPasses(gate, reductionPasses(), false);
        if (areTestsCheap && gate.current().instructionCount() <= mostInstructionsForFinePasses) {
            runPasses(gate, finePasses(), true);
        }
        runPass(gate, dropUnreachableCode);
        runPass(gate, dropUnusedDefinitions);
    }
    runPass(gate, shortenNames);
    return !gate.isOutOfTime();
}

} // namespace jitquake::harness
