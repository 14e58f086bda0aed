// A way to make a program larger, by any amount.
#pragma once

#include "generator/il/module.h"

#include <functional>

namespace jitquake::generator {

struct Pump {
    std::string name;
    /// The method whose compilation it should burden.
    il::MethodId method{};
    /// Makes `n` of what the module has one of. The result may be invalid.
    std::function<void(il::Module&, std::size_t n)> apply;
    /// What each step of `n` adds, in instructions or their like.
    std::size_t unit = 1;
    /// An `n` that makes the program noticeably larger.
    std::size_t trial = 2;
};

/// The pumps that lengthen chains and rings of calls.
std::vector<Pump> callPumps(const il::Module& module);

/// The pumps that enlarge or nest structs, and wrap type arguments.
std::vector<Pump> typePumps(const il::Module& module);

/// The pumps that continue what the largest methods already repeat or nest.
std::vector<Pump> codePumps(il::Module& module);

/// Of every kind.
std::vector<Pump> allPumps(il::Module& module);

} // namespace jitquake::generator
