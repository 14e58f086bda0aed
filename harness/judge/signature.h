// Names the cause of a fault inside a compilation, from the JIT's native stack.
#pragma once

#include "jit/observation.h"
#include "jit/runtimes/runtime.h"

#include <functional>

namespace jitquake::harness {

using SignatureFilter = std::function<bool(const std::string&)>;

/// The phase that most of the time is in, and the function below it that has nearly all of that.
/// Samples scatter, so of the names that are a close call, one that `isKnown` accepts is preferred.
/// So is the name of the phase alone, which is all that earlier versions stored.
std::string costSignature(const jit::Runtime& runtime, std::span<const jit::StackSample> samples,
                          const SignatureFilter& isKnown = {});

/// The phase, and the function that recurses in it.
std::string jitOverflowSignature(const jit::Runtime& runtime, const jit::StackSample& stack);

/// The signal, the JIT's function that met it, and that function's caller.
std::string jitCrashSignature(const jit::Runtime& runtime, int signal,
                              const jit::StackSample& stack);

/// As in `SIGSEGV`.
std::string signalName(int signal);

} // namespace jitquake::harness
