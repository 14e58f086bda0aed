// Repeats or nests a fragment of code, and ties the copies together.
#pragma once

#include "generator/edit/repeat.h"
#include "generator/il/module.h"

namespace jitquake::generator {

struct Fragment {
    CodeRange whole;
    /// Where the next copy goes. Without one, each copy follows the last.
    std::optional<CodeRange> core;
};

enum class Locals : std::uint8_t {
    Shared,
    Fresh,   ///< Each copy has temporaries of its own, and reads what the one before it made.
    Rotated, ///< Locals of one type change roles from copy to copy.
};

struct Style {
    Locals locals = Locals::Shared;
    bool stepsConstants = false; ///< So that the JIT cannot fold one copy into another.
    /// Unless 0, it chooses jumps that lead into a neighbouring copy, or around from last to first.
    std::uint64_t jumpSeed = 0;
};

/// A `switch` outside the fragment that leads into it gets cases for every copy.
void multiply(il::Module& module, il::MethodId method, Fragment fragment, Style style,
              std::size_t copies);

} // namespace jitquake::generator
