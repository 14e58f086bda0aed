// Reduces what a pump starts from. Each candidate is pumped to a size that is quick to test, so a
// step removes the same code from every copy.
#pragma once

#include "harness/pump/ladder.h"

namespace jitquake::harness {

struct Shrunk {
    il::Module base;
    generator::Pump pump;
    std::size_t n = 0; ///< At which it still does as `model` did.
    bool isMinimal = false;
};

/// Keeps the signature of `model`, which is a rung of `ladder`, and its overflow or most of its
/// cost. `runner` must run on `target`.
Shrunk shrinkBase(const Ladder& ladder, const Rung& model, bool isSteep, const Target& target,
                  const Runner& runner, Deadline deadline);

} // namespace jitquake::harness
