// Checks that a module is valid IL, and that it does nothing whose result is undefined.
#pragma once

#include "generator/il/module.h"

#include <optional>
#include <string>
#include <vector>

namespace jitquake::il {

struct Violation {
    std::optional<MethodId> method;
    std::string rule; ///< Free of positions, so that it stays the same while code around it moves.
    std::string detail; ///< For people: where, and what was found.
    /// The IL is valid, but its result may differ between two correct compilations.
    bool isUndefinedBehaviour = false;
};

/// These accept any module, however broken. They add the types that they infer to the module's
/// pool, and change nothing else. The rules are listed in rules.def.
std::vector<Violation> verify(Module& module);
/// The violations of `verify` that name `method`.
std::vector<Violation> verifyMethod(Module& module, MethodId method);

/// The stack before one instruction, bottom first; nothing where the code is unreachable. Integers
/// appear as `int32`, `int64` or `native int`, floats as `float64`, and null as `object`.
using StackTypes = std::optional<std::vector<TypeId>>;

/// One entry for each element of the method's `Body::code`. Inference goes on past violations,
/// with `object` for a value of which nothing is known; only a body with a `malformed` or
/// `limit` violation may get no stacks at all.
std::vector<StackTypes> inferStacks(Module& module, MethodId method);

} // namespace jitquake::il
