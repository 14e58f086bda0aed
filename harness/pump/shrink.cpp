#include "harness/pump/shrink.h"

#include "generator/pump/stage.h"
#include "harness/minimize/reduce.h"

namespace jitquake::harness {
namespace {

std::size_t unitOf(const il::Module& module) {
    return std::max<std::size_t>(1, generator::fragmentSize(module));
}

const Code& mainOf(const il::Module& module) {
    return module.methods[*module.entryPoint].body->code;
}

} // namespace

Shrunk shrinkBase(const Ladder& ladder, const Rung& model, bool isSteep, const Target& target,
                  const Runner& runner, Deadline deadline) {
    const bool overflows = model.end == Rung::End::Overflowed;
    const Duration demand = overflows ? Duration() : model.cpu() * 2 / 3;
    Shrunk shrunk{.n = model.n};
    std::size_t unit = unitOf(ladder.base());

    const auto keepsFault = [&](const Candidate& candidate) {
        // A polynomial gets more copies as they get smaller, or nothing could ever go.
        const std::size_t smaller = std::min(unit, unitOf(candidate.module));
        const std::size_t n = isSteep ? shrunk.n : shrunk.n * unit / smaller;
        if (mainOf(candidate.module) != mainOf(ladder.base())) {
            return false;
        }
        Ladder trial(candidate.module, ladder.pump, target, runner);
        const Rung& rung = trial.measure(n, overflows ? target.limits.slow : 4 * demand);
        if (rung.signature != model.signature || rung.cpu() < demand) {
            return false;
        }
        unit = smaller;
        shrunk.n = n;
        if (!overflows && rung.cpu() > 2 * demand) {
            shrunk.n -= isSteep ? std::min<std::size_t>(n / 8, 1) : n / 6;
        }
        return true;
    };
    Gate gate(ladder.base(), [&] { return Test(keepsFault); }, 1, deadline);
    shrunk.isMinimal = reduce(gate);
    shrunk.base = std::move(gate.current());
    return shrunk;
}

} // namespace jitquake::harness
