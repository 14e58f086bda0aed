// The inlines of a run, in the units in which they can be vetoed.
#pragma once

#include "jit/inspection/inspection.h"

namespace jitquake::harness {

/// Every inline of one method into one root.
struct Inline {
    jit::MethodInfo root;
    jit::MethodInfo inlinee;

    [[nodiscard]] jit::InlineKey key() const {
        return jit::inlineKey(root.definition, inlinee.definition);
    }
};
using Inlines = std::vector<Inline>;

/// Those that the JIT did not refuse. An inlinee comes after the one that first called it.
Inlines inlinesOf(const jit::Inspection& inspection);

jit::Vetoes allowingOnly(const Inlines& inlines);

} // namespace jitquake::harness
