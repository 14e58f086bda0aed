// The same program with nothing left for the JIT to match. Even unoptimized code is made from
// expression trees, which the JIT simplifies, and sometimes wrongly.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

/// Follows each computed value with `dup` and `pop`, for which unoptimized code stores it.
il::Module stepwise(il::Module program);

} // namespace jitquake::harness
