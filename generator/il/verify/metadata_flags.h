// The flags of ECMA-335 II.23.1 that only the verifier tests.
#pragma once

#include "generator/il/members.h"

namespace jitquake::il::verification {

namespace generic_flag {
inline constexpr std::uint16_t covariant = 0x1;
inline constexpr std::uint16_t contravariant = 0x2;
inline constexpr std::uint16_t variance = covariant | contravariant;
inline constexpr std::uint16_t referenceType = 0x4;
inline constexpr std::uint16_t valueType = 0x8;
} // namespace generic_flag

/// A member's access, or a class's visibility.
inline constexpr std::uint16_t accessMask = 0x7;
inline constexpr std::uint16_t literalField = 0x40;
inline constexpr std::uint16_t importedMethod = 0x2000;
/// Of a method's implementation flags, those that say that its code is not IL.
inline constexpr std::uint16_t nativeOrRuntimeCode = 0x1003;

/// Whether a class, member or generic parameter has any of the bits of `flag`.
template <class Definition> bool hasFlag(const Definition& definition, std::uint32_t flag) {
    return (definition.flags & flag) != 0;
}

/// Whether calls pass `this` ahead of the parameters that a signature lists.
constexpr bool hasImplicitThis(std::uint32_t callingConvention) {
    return (callingConvention & (convention::hasThis | convention::explicitThis)) ==
           convention::hasThis;
}

constexpr bool isVarArg(const Signature& signature) {
    return (signature.convention & convention::kindMask) == convention::varArg;
}

} // namespace jitquake::il::verification
