#include "harness/pump/shrink.h"

#include "generator/pump/stage.h"
#include "harness/minimize/reduce.h"

namespace jitquake::harness {
namespace {

const Code& mainOf(const il::Module& module) {
    return module.methods[*module.entryPoint].body->code;
}

} // namespace

Shrunk shrinkBase(const Ladder& ladder, const Rung& model, bool isSteep, const Target& target,
                  const Runner& runner, Deadline deadline) {
    const bool overflows = model.end == Rung::End::Overflowed;
    const Duration demand = overflows ? Duration() : model.cpu() * 2 / 3;
    Shrunk shrunk{.pump = ladder.pump, .n = model.n};
    const std::size_t levels = generator::fragmentSizes(ladder.base()).size();

    const auto keepsFault = [&](const Candidate& candidate) {
        const std::vector<std::size_t> sizes = generator::fragmentSizes(candidate.module);
        const std::size_t unit = sizes.empty() ? shrunk.pump.unit : sizes.front();
        if (sizes.size() != levels || unit == 0 || unit > shrunk.pump.unit ||
            mainOf(candidate.module) != mainOf(ladder.base())) {
            return false;
        }
        // A polynomial gets more copies as they get smaller, or nothing could ever go.
        const std::size_t n = isSteep ? shrunk.n : shrunk.n * shrunk.pump.unit / unit;
        Ladder trial(candidate.module, shrunk.pump, target, runner);
        const Rung& rung = trial.measure(n, overflows ? target.limits.slow : 3 * demand);
        if (rung.cpu() < demand || !rung.isNamed(target.runtime, model.signature)) {
            return false;
        }
        shrunk.pump.unit = unit;
        shrunk.n = n;
        if (!overflows && rung.cpu() > demand * 5 / 2) {
            shrunk.n -= isSteep ? std::min<std::size_t>(n / 8, 1) : n / 5;
        }
        return true;
    };
    Gate gate(ladder.base(), [&] { return Test(keepsFault); }, 1, deadline);
    shrunk.isMinimal = reduce(gate);
    shrunk.base = std::move(gate.current());
    return shrunk;
}

} // namespace jitquake::harness
