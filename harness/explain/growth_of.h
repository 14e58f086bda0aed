// Measures how a blow-up grows, in seconds rather than minutes.
#pragma once

#include "harness/explain/explanation.h"

namespace jitquake::harness {

/// Minimizes the fault under limits that are a fraction of the real ones, and keeps only what that
/// learns of its growth. Nothing if it does not get that far in time.
std::optional<Growth> growthOf(const Inquiry& inquiry);

} // namespace jitquake::harness
