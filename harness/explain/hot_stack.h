// Where in the JIT a compilation spends its time.
#pragma once

#include "jit/measures.h"
#include "jit/runtimes/runtime.h"

namespace jitquake::harness {

struct HotFunction {
    std::string name;
    std::string phase;        ///< If it is the function of one.
    double share = 0;         ///< Of the time, with all that it calls.
    std::uint32_t frames = 0; ///< The most that it had on the stack at once.
};

/// From the outermost function, always into the callee with the most time.
std::vector<HotFunction> hotStack(const jit::Runtime& runtime,
                                  std::vector<jit::StackSample> samples);

} // namespace jitquake::harness
