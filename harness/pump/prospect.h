// Tries one fragment of a program: screens it at small sizes, and if its cost grows too fast and
// in a new way, shrinks it and grows it into a fault.
#pragma once

#include "harness/judge/judgement.h"
#include "harness/pump/effort.h"
#include "harness/pump/ladder.h"

namespace jitquake::harness {

/// What prospecting needs from its campaign.
struct Site {
    const Target& target;
    Invocation invocation;
    Runner runner; ///< On `target`.
    SignatureFilter isKnown;
    Effort& effort;
    Deadline deadline;
    bool shrinks = true;
};

struct Prospect {
    std::string pump;
    Pursuit pursuit = Pursuit::None;
    bool metKnownFault = false;

    /// A program that is worth judging, or with `diagnosis` one whose fault is certain.
    std::optional<il::Module> program;
    std::optional<Diagnosis> diagnosis;
    /// If set, the program is as small as it will get.
    std::optional<Growth> growth;
    bool isMinimal = false;
};

/// Draws a fragment of `source`, and a way to pump it.
Prospect prospect(const Site& site, const il::Module& source, generator::Choices& choices);

} // namespace jitquake::harness
