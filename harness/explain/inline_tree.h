// The inlines of one compilation, folded so that thousands fit a screen.
#pragma once

#include "jit/inspection/inspection.h"

namespace jitquake::harness {

/// All the calls from one method to another that met with one decision.
struct InlineBranch {
    std::string method;
    jit::InlineOutcome outcome = jit::InlineOutcome::Undecided;
    std::string refusal;
    std::uint64_t count = 0;
    std::uint64_t complexity = 0;  ///< The largest.
    std::uint64_t structBytes = 0; ///< Of all the copies.
    std::size_t depth = 0;         ///< From 1.
    bool isShownAbove = false;     ///< What the method calls is listed at its first branch only.
    std::uint64_t callsLeftOut = 0;
};

struct InlineTree {
    std::vector<InlineBranch> branches; ///< Depth first.
    std::uint64_t inlines = 0;
    std::uint64_t callsLeftOut = 0; ///< Of the root's own.
};

/// What is left out to keep it short is never one of `blamed`.
InlineTree foldInlines(const std::string& root, const std::vector<jit::InlineSite>& sites,
                       const std::vector<std::string>& blamed);

} // namespace jitquake::harness
