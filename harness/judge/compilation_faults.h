// The faults that one run shows by itself, with no baseline to compare.
#pragma once

#include "harness/judge/judgement.h"

namespace jitquake::harness {

/// If the run ended in a compilation that is to blame for that.
std::optional<Diagnosis> fatalCompilation(const Target& target, const jit::Observation& run);

std::optional<Diagnosis> slowCompilation(const Target& target,
                                         const jit::SampledCompilation& compilation);

/// The first budget that a compilation's inlining passes.
jit::Budget passedBudget(const jit::Budgets& budgets, const jit::Compilation& compilation);

} // namespace jitquake::harness
