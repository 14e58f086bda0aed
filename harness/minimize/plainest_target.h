// Reduces the settings that a fault needs, as the passes reduce its program.
#pragma once

#include "harness/minimize/fault_test.h"

namespace jitquake::harness {

/// The `full` profile if that shows the fault too; otherwise `target` with the fewest knobs.
Target plainestTarget(Target target, const Invocation& invocation, const Fault& fault,
                      Demand demand, std::span<const std::uint8_t> image, Deadline deadline);

} // namespace jitquake::harness
