// A campaign's figures as JSON. docs/commands.md gives the fields.
#pragma once

#include "harness/campaign/campaign.h"

namespace jitquake::harness {

nlohmann::ordered_json summaryOf(const CampaignStatus& status);

} // namespace jitquake::harness
