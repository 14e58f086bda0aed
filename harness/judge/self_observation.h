// A program can ask how it was compiled, and then differs from its baseline with the JIT in the
// right.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

enum class Observable : std::uint8_t {
    StackFrames,     ///< Inlining and tail calls remove them.
    ObjectLifetimes, ///< Optimized code lets go of objects sooner, and may not allocate them.
    Threads,         ///< Without `volatile`, optimized code need not see another thread's write.
};

/// A framework method that the module calls and that shows `what`; empty if there is none.
std::string observerOf(const il::Module& module, Observable what);

} // namespace jitquake::harness
