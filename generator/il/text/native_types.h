// The codes of marshalling descriptors that have operands (ECMA-335 II.23.4).
#pragma once

#include <cstdint>

namespace jitquake::il::text::native_type {

inline constexpr std::uint8_t fixedString = 0x17;
inline constexpr std::uint8_t safeArray = 0x1D;
inline constexpr std::uint8_t fixedArray = 0x1E;
inline constexpr std::uint8_t array = 0x2A;
inline constexpr std::uint8_t custom = 0x2C;
inline constexpr std::uint8_t unspecified = 0x50;

} // namespace jitquake::il::text::native_type
