// What a minimized repro of wrong code is made of. Little but the cause is left in it, so its
// traits tell one bug from another.
#pragma once

#include "generator/il/module.h"

#include <set>

namespace jitquake::harness {

using Traits = std::set<std::string>;

/// Of the code that is optimized, such as `loop`, `array` or `Math`.
Traits traitsOf(const il::Module& module);
/// Whether this instruction of the body adds one by itself.
bool givesTrait(const il::Module& module, const il::Body& body, const il::Instruction& instruction);

/// A provisional key, followed by the repro's traits.
std::string refinedSignature(const std::string& key, const il::Module& repro);

struct KeyParts {
    std::string verdict;
    std::string kind;
    std::string cause;
};

KeyParts partsOf(const std::string& signature);

/// The provisional key that a signature of wrong code starts with.
std::string keyOf(const std::string& signature);

/// Those that a refined signature ends with.
Traits traitsIn(const std::string& signature);

} // namespace jitquake::harness
