// Foresees how much an inline can add to its caller's frame.
#pragma once

#include "jit/probe/clr.h"

namespace jitquake::jit::probe {

/// The bytes of a method's struct locals, parameters and result. Scalars are left out: they live
/// in registers, or take one slot.
std::uint64_t structBytesOf(const Clr& clr, const FunctionInfo& method);

} // namespace jitquake::jit::probe
