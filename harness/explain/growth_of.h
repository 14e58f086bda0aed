// Measures how a blow-up grows, in seconds rather than minutes.
#pragma once

#include "harness/explain/trial.h"

namespace jitquake::harness {

/// With the number of inlines that the JIT is allowed, for a fault that needs them.
std::optional<Growth> growthWithInlines(Trial& trial);

/// Minimizes the fault under limits that are a fraction of the real ones, and keeps only what that
/// learns of its growth. Nothing if it does not get that far in time.
std::optional<Growth> growthWithSize(const Inquiry& inquiry);

} // namespace jitquake::harness
