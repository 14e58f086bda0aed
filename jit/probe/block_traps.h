// Coverage of the stock JIT: an `int3` on each wanted block, which its first hit removes.
#pragma once

namespace jitquake::jit::probe {

/// Sets the traps that the supervisor has asked for. Called before a method of the program is
/// compiled.
void armBlocks();

} // namespace jitquake::jit::probe
