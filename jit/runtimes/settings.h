// The environment variables that steer a runtime.
#pragma once

#include "jit/os/process.h"
#include "jit/runtimes/runtime.h"

namespace jitquake::jit {

/// The `full` profile: every method is optimized when it is first called.
Environment fullProfile();

/// Makes a release JIT trap on a failed `noway_assert`, where it would silently stop optimizing.
Environment assertSettings();

/// Gives the threads that a program starts this much stack, unless it asks otherwise.
Environment threadStackSettings(std::uint64_t bytes);

/// What makes a worker quick and tidy without changing the code that the JIT makes.
Environment hostingSettings(const Runtime& runtime);

bool isRuntimeSetting(std::string_view name);

/// This process's variables without any runtime knob, so that a finding lists all that it needs.
Environment environmentWithoutRuntimeSettings();

} // namespace jitquake::jit
