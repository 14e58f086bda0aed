// The metadata flags of ECMA-335 II.23.1 that code tests or sets by name.
#pragma once

#include <cstdint>

namespace jitquake::il {

namespace class_flag {
inline constexpr std::uint32_t isPublic = 0x1;
inline constexpr std::uint32_t sequentialLayout = 0x8;
inline constexpr std::uint32_t explicitLayout = 0x10;
inline constexpr std::uint32_t isInterface = 0x20;
inline constexpr std::uint32_t isAbstract = 0x80;
inline constexpr std::uint32_t isSealed = 0x100;
inline constexpr std::uint32_t beforeFieldInit = 0x100000;
} // namespace class_flag

namespace field_flag {
inline constexpr std::uint16_t isPublic = 0x6;
inline constexpr std::uint16_t isStatic = 0x10;
inline constexpr std::uint16_t initOnly = 0x20;
} // namespace field_flag

namespace method_flag {
inline constexpr std::uint16_t isPublic = 0x6;
inline constexpr std::uint16_t isStatic = 0x10;
inline constexpr std::uint16_t isFinal = 0x20;
inline constexpr std::uint16_t isVirtual = 0x40;
inline constexpr std::uint16_t newSlot = 0x100;
inline constexpr std::uint16_t isAbstract = 0x400;
inline constexpr std::uint16_t specialName = 0x800;
inline constexpr std::uint16_t runtimeSpecialName = 0x1000;
} // namespace method_flag

namespace impl_flag {
inline constexpr std::uint16_t noInlining = 0x8;
inline constexpr std::uint16_t noOptimization = 0x40;
inline constexpr std::uint16_t aggressiveInlining = 0x100;
inline constexpr std::uint16_t aggressiveOptimization = 0x200;
} // namespace impl_flag

namespace convention {
inline constexpr std::uint8_t kindMask = 0x0F;
inline constexpr std::uint8_t varArg = 0x05;
inline constexpr std::uint8_t hasThis = 0x20;
inline constexpr std::uint8_t explicitThis = 0x40;
} // namespace convention

} // namespace jitquake::il
