// What a mutation must leave alone, although the verifier would let it pass.
#pragma once

#include "generator/edit/code_shape.h"

namespace jitquake::generator {

/// Whether values of the type are addresses that nothing checks.
bool isRawAddress(const il::Module& module, il::TypeId type);

/// Whether the instruction at `index` may make a bool of an integer, which must then be 0 or 1.
/// The verifier only knows that of constants. `shape` is that of `method`.
bool mayMakeBool(il::Module& module, il::MethodId method, const CodeShape& shape,
                 std::size_t index);

} // namespace jitquake::generator
