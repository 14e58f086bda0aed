// Changes a program at random, so that it stays valid and well defined.
#pragma once

#include "generator/choices.h"
#include "generator/il/module.h"

#include <functional>

namespace jitquake::generator {

class Site;
struct Intrinsics;

/// What mutators may draw on beside the program itself. Either may be null.
struct Supplies {
    const il::Module* donor = nullptr; ///< Another program, to take code from.
    const Intrinsics* intrinsics = nullptr;
};

struct Mutator {
    std::string_view name;
    int weight; ///< Before anything is known of its yield.
    /// False if it found nothing to change. The result may be invalid.
    bool (*apply)(Site& site);
};

std::span<const Mutator> allMutators();
const Mutator& mutatorNamed(std::string_view name);

struct Mutant {
    il::Module module;
    std::vector<const Mutator*> steps;
};

/// Applies up to `steps` of the mutators that `draw` gives. `parent` and the donor must be free of
/// violations, and then so is the mutant. Whether it still ends is for a run to tell.
std::optional<Mutant> mutate(il::Module parent, Supplies supplies, Choices& choices, int steps,
                             const std::function<const Mutator&()>& draw);

} // namespace jitquake::generator
