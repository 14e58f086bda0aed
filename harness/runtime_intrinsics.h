// Finds out which vector and x86 intrinsics generated programs may call.
#pragma once

#include "generator/generate.h"
#include "harness/judge/target.h"

namespace jitquake::harness {

/// Those that the oldest of the targets' runtimes has and this processor supports. Null if none of
/// `families` would use them, which saves reading the core library.
std::shared_ptr<const generator::Intrinsics> intrinsicsOf(const std::vector<Target>& targets,
                                                          const generator::FamilySet& families);

} // namespace jitquake::harness
