// Finds the inlines that a fault needs, and the attributes and budgets that cure it.
#pragma once

#include "harness/advise/inlines.h"
#include "harness/explain/trial.h"

namespace jitquake::harness {

/// A smallest set of `suspects` that shows the fault when nothing else is inlined. Empty if the
/// fault needs no inline.
Inlines blameInlines(Trial& trial, const Inlines& suspects);

/// The options for `--enforce-budgets`, of which each alone cures the fault.
std::vector<std::string> curingBudgets(Trial& trial);

using ImageCheck = std::function<bool(std::span<const std::uint8_t>)>;

/// The fewest of `methods` with which the program `isCured` once they have the `il::impl_flag`.
/// Earlier ones are preferred. Empty if not even all of them will do.
std::vector<jit::MethodInfo> fewestToMark(std::span<const std::uint8_t> image,
                                          const std::vector<jit::MethodInfo>& methods,
                                          std::uint16_t flag, const ImageCheck& isCured);

} // namespace jitquake::harness
