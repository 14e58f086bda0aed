// Makes mutants, mostly with the mutators that have paid.
#pragma once

#include "generator/mutate/mutate.h"
#include "harness/search/ledger.h"

namespace jitquake::harness {

struct Offspring {
    il::Module module;
    std::vector<std::string_view> mutators;
};

/// Both programs are seeds, as `generator::seedFrom` makes them. `donor` may be null, and so may
/// the mutator to try `first`.
std::optional<Offspring> breed(il::Module parent, const il::Module* donor, const Ledger& mutators,
                               generator::Choices& choices,
                               const generator::Mutator* first = nullptr);

} // namespace jitquake::harness
