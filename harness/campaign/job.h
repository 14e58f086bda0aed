// One thread of a campaign.
#pragma once

#include "harness/campaign/shared_state.h"

namespace jitquake::harness {

/// Searches and minimizes until there is nothing left to do, or no time.
void runJob(SharedState& campaign);

} // namespace jitquake::harness
