// Shrinks a program that has an advisory.
#pragma once

#include "harness/advise/advisory.h"
#include "harness/minimize/minimizer.h"

namespace jitquake::harness {

/// A finding of `program` as it is.
Finding draftAdvisory(const Minimization& job, const il::Module& program, const Advisory& advisory);

/// The smallest program, by `job.searchEnd`, that has the advisory's signature and ends as before.
/// One that is minimal is also explained, by `job.end`.
Finding minimizeAdvisory(const Minimization& job, const il::Module& program,
                         const Advisory& advisory);

} // namespace jitquake::harness
