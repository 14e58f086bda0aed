// Makes mutants, mostly with the mutators that have paid.
#pragma once

#include "generator/mutate/mutate.h"
#include "harness/search/ledger.h"

namespace jitquake::harness {

struct Offspring {
    il::Module module;
    std::vector<std::string> mutators;
};

/// The parent and the donor are seeds, as `generator::seedFrom` makes them. `first`, if given, is
/// tried before any other mutator.
std::optional<Offspring> breed(il::Module parent, generator::Supplies supplies,
                               const Ledger& mutators, generator::Choices& choices,
                               const generator::Mutator* first = nullptr);

} // namespace jitquake::harness
