// Whether two minimized repros of wrong code show one bug. docs/wrong-code.md gives the rules.
#pragma once

#include "harness/finding/traits.h"

namespace jitquake::harness {

/// What is known of a repro.
struct WrongCode {
    std::string signature;
    std::string phase;
    Traits traits = traitsIn(signature);

    /// One phase of the JIT is to blame.
    [[nodiscard]] bool hasPhase() const;
};

bool shareCause(const WrongCode& left, const WrongCode& right);

} // namespace jitquake::harness
