// Cuts a program down to one compilation: a new Main that only has that method compiled.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

/// The modules that may show a fault in compiling `method`: one, or for generic code one for each
/// of a few instantiations. Their `Main` returns `exitCode`.
std::vector<il::Module> focusOn(const il::Module& module, il::MethodId method, int exitCode);

/// The method to which `writeImage` gives that token.
std::optional<il::MethodId> methodWithToken(const il::Module& module, std::uint32_t token);

} // namespace jitquake::harness
