// Turns a program with a fault into a small repro that plain dotnet confirms.
#pragma once

#include "harness/finding/finding.h"
#include "harness/judge/judgement.h"
#include "harness/minimize/gate.h"

namespace jitquake::harness {

struct Minimization {
    Target target;
    Invocation invocation;
    std::size_t lanes = 1;
    Deadline searchEnd; ///< Reducing stops here.
    Deadline end;       ///< Growing back and confirming stop here.
    /// Called with each smaller program that still has the fault's signature.
    std::function<void(const Candidate&)> onProgress;
};

/// How long `searchEnd` should come before `end`.
Duration timeToConfirm(const Limits& limits, Verdict verdict);

/// Nothing if the fault does not repeat under plain dotnet, or if time ran out before it did.
std::optional<Finding> minimizeFault(const Minimization& job, const il::Module& program,
                                     const Diagnosis& diagnosis);

/// The same, with the program as it is.
std::optional<Finding> confirmFault(const Minimization& job, const il::Module& program,
                                    const Diagnosis& diagnosis);

} // namespace jitquake::harness
