// What the probe offers to a worker that links it. In any other process it is only a profiler.
#pragma once

#include "jit/record.h"

#include <optional>

namespace jitquake::jit::probe {

/// The record that `recordVariable` names, or null if that cannot be mapped.
[[gnu::visibility("default")]] Record* sharedRecord();

/// The calling thread's stack, if it is compiling. Safe in a signal handler.
[[gnu::visibility("default")]] std::optional<StackSample> sampleIfCompiling();

/// Until the next call. No compilation may be under way.
[[gnu::visibility("default")]] void skipPhases(const SkippedPhases& functions);

/// Names the method whose promotion `awaitMarker` waits for; 0 for none. If `stops`, the background
/// compiler waits there until the marker changes. Call it from the thread that runs programs.
[[gnu::visibility("default")]] void setMarker(std::uintptr_t function, bool stops);
/// False if the background compiler has not come to the marker within `limit`.
[[gnu::visibility("default")]] bool awaitMarker(Duration limit);

} // namespace jitquake::jit::probe
