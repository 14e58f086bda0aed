// Puts a piece among code that makes the JIT analyse it: loops, guards, handlers and uses.
#pragma once

#include "generator/pump/piece.h"

namespace jitquake::generator {

/// Adds one construct around the statements of `piece`, or beside them.
void addSetting(il::Module& module, Piece& piece, Choices& choices);

/// Adds jumps that cross the bounds of the marked fragment: out of its core, or from a `switch`.
void addCrossing(il::Module& module, Piece& piece, Choices& choices);

} // namespace jitquake::generator
