// Names the cause of a fault inside a compilation, from the JIT's native stack.
#pragma once

#include "jit/observation.h"
#include "jit/runtimes/runtime.h"

namespace jitquake::harness {

/// The phase that most samples are in, and whether the time there goes to the runtime.
std::string costSignature(const jit::Runtime& runtime, std::span<const jit::StackSample> samples);

/// Whether a stored signature names the fault that was just seen.
bool standsFor(std::string_view stored, std::string_view seen);

/// The phase, and the function that recurses in it.
std::string jitOverflowSignature(const jit::Runtime& runtime, const jit::StackSample& stack);

/// The signal, the JIT's function that met it, and that function's caller.
std::string jitCrashSignature(const jit::Runtime& runtime, int signal,
                              const jit::StackSample& stack);

/// As in `SIGSEGV`.
std::string signalName(int signal);

} // namespace jitquake::harness
