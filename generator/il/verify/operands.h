// Checks what a body names, which needs no stack and so covers unreachable code too.
#pragma once

#include "generator/il/verify/context.h"

namespace jitquake::il::verification {

/// Checks locals, operands and prefixes. Returns whether every opcode and handle can be followed.
bool checkOperands(Context& context, const Method& method);

/// Whether calls pass `this` ahead of the parameters that a signature lists.
constexpr bool hasImplicitThis(std::uint32_t callingConvention) {
    return (callingConvention & (convention::hasThis | convention::explicitThis)) ==
           convention::hasThis;
}

constexpr bool isVarArg(const Signature& signature) {
    return (signature.convention & convention::kindMask) == convention::varArg;
}

} // namespace jitquake::il::verification
