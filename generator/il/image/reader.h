// Reads a .NET assembly into the program model.
#pragma once

#include "generator/il/module.h"

#include <span>

namespace jitquake::il {

/// Of a ReadyToRun image this keeps the IL. `definitions` and each class's members are in the
/// file's order. Throws `FormatError` for a file that is damaged, native, mixed-mode,
/// reference-only or a single-file bundle, or that passes one of the limits in `limits.h`. Code
/// that cannot be decoded is no such damage: see `junk.h`.
Module readImage(std::span<const std::uint8_t> file);

/// Tells a binary from IL text by its first bytes. Native programs count, so that `readImage` gets
/// to say what they are.
bool looksLikeImage(std::span<const std::uint8_t> file);

} // namespace jitquake::il
