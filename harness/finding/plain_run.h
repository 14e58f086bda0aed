// Runs a finding's own run.sh: plain dotnet, with no probe.
#pragma once

#include "harness/deadline.h"
#include "harness/finding/finding.h"

namespace jitquake::harness {

struct PlainRun {
    jit::Exit exit;
    std::string output;
    std::string errors;
    bool wasLong = false; ///< So that the script's limit on wall time may have ended it.

    [[nodiscard]] bool says(std::string_view text) const;
    [[nodiscard]] bool wasKilled() const;
    [[nodiscard]] bool matches(const jit::Observation& healthy) const;
    /// Empty if the run does not show the finding's fault, which is not one of cost.
    [[nodiscard]] std::string evidenceOf(const Finding& finding) const;
};

/// Nothing if time ran out.
std::optional<PlainRun> runPlain(const Finding& finding, const Invocation& invocation,
                                 Deadline deadline);

/// Whether the repro is healthy as unoptimized code, on the witness if there is one. Without this
/// control, any difference between our worker and dotnet would pass for the fault.
bool passesControl(Finding finding, const Invocation& invocation, Deadline deadline);

} // namespace jitquake::harness
