// What the printer and the parser refuse.
#pragma once

#include "generator/il/image/limits.h"

#include <cstddef>

namespace jitquake::il::text {

/// Of a whole text, read or printed.
inline constexpr std::size_t maxTextBytes = std::size_t{256} << 20;

/// Of one printed type. Types share their parts, so a small one can have an exponential name.
inline constexpr std::size_t maxTypeNameBytes = std::size_t{1} << 20;

/// Of all `.data` and resource files, and again of all the fields placed on data.
inline constexpr std::size_t maxDataBytes = std::size_t{64} << 20;

/// Of types within types, classes within classes and blocks within blocks.
using image::maxNesting;

} // namespace jitquake::il::text
