// Cuts a program down to what made it worth keeping. Unlike the minimizer's passes, these steps
// leave every guard in place, so the result can be mutated and judged like any generated program.
#pragma once

#include "generator/choices.h"
#include "generator/il/module.h"

#include <functional>

namespace jitquake::harness {

/// The method with that token in the module's image, unless it is not under test.
std::optional<il::MethodId> methodUnderTest(const il::Module& module, std::uint32_t token);

/// Without the drivers' calls that do not lead to `method`, and what only those needed. It takes
/// no run, since each root is compiled by itself.
il::Module onlyRootOf(il::Module module, il::MethodId method);

/// Drops a few passages at a time, as long as `isStillGood`.
il::Module thinOut(il::Module module, generator::Choices& choices,
                   const std::function<bool(const il::Module&)>& isStillGood);

} // namespace jitquake::harness
