// Checks what a body names, which needs no stack and so covers unreachable code too.
#pragma once

#include "generator/il/verify/context.h"

namespace jitquake::il::verification {

/// Checks locals, operands and prefixes. Returns whether every opcode and handle can be followed.
bool checkOperands(Context& context, const Method& method);

} // namespace jitquake::il::verification
