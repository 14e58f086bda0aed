// Turns a campaign's sightings into findings, or drops them.
#pragma once

#include "harness/campaign/shared_state.h"

namespace jitquake::harness {

/// Minimizes and confirms the most urgent sighting. False if there is none, or no time for one.
bool settleNext(SharedState& campaign);

} // namespace jitquake::harness
