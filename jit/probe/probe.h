// What the probe offers to a worker that links it. In any other process it is only a profiler.
#pragma once

#include "jit/record.h"

#include <optional>

namespace jitquake::jit::probe {

/// The record that `recordVariable` names, or null if that cannot be mapped.
[[gnu::visibility("default")]] Record* sharedRecord();

/// The calling thread's stack, if it is compiling. Safe in a signal handler.
[[gnu::visibility("default")]] std::optional<StackSample> sampleIfCompiling();

} // namespace jitquake::jit::probe
