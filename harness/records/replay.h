// Carries a known fault over to another build of the JIT, whose signatures differ, by running its
// repro there.
#pragma once

#include "harness/records/finding_record.h"
#include "harness/records/known_list.h"

namespace jitquake::harness {

/// Nothing if the run tells neither way.
std::optional<Replay> replay(const FindingRecord& finding, Target target);

} // namespace jitquake::harness
