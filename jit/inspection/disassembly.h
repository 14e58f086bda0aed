// Prints the code that the JIT made.
#pragma once

#include "jit/inspection/inspection.h"

namespace jitquake::jit {

/// One instruction a line, after its offset. Calls and jumps to methods have their names.
std::vector<std::string> disassemble(const Inspection& inspection, const NativeCode& code);

} // namespace jitquake::jit
