// What the reader and the writer refuse, so that no input costs a crash or a huge allocation.
#pragma once

#include "generator/il/module.h"

#include <cstddef>

namespace jitquake::il::image {

class LimitError : public FormatError {
  public:
    using FormatError::FormatError;
};

/// Of types inside types, and of classes inside classes.
inline constexpr std::size_t maxNesting = 1000;

inline constexpr std::size_t maxArrayRank = 32;
inline constexpr std::size_t maxSections = 96;

/// A signature spells out every repeat of a type that the model holds once.
inline constexpr std::size_t maxSignatureBytes = std::size_t{1} << 20;
inline constexpr std::size_t maxTotalSignatureBytes = std::size_t{64} << 20;

inline constexpr std::size_t maxFieldDataBytes = std::size_t{256} << 20;
inline constexpr std::size_t maxImageBytes = std::size_t{1} << 30;

/// Rows may share a name, a blob or a body, and the model holds a copy for each. The copies may
/// add up to the allowance plus the factor times the size of the file.
inline constexpr std::size_t copyAllowance = std::size_t{4} << 20;
inline constexpr std::size_t copyFactor = 16;

} // namespace jitquake::il::image
