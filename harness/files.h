// Whole files in and out.
#pragma once

#include "generator/il/members.h"

#include <filesystem>
#include <span>
#include <string_view>

namespace jitquake::harness {

/// Throws `UserError` if the file cannot be read, or is larger than any program may be.
il::Bytes readFile(const std::filesystem::path& path);

/// A list or a configuration, without any byte order mark. Throws `UserError` unless it is text.
std::string readTypedText(const std::filesystem::path& path);

/// Replaces the file in one step, so that a kill leaves the old or the new, never a part.
void writeFile(const std::filesystem::path& path, std::string_view content);
void writeFile(const std::filesystem::path& path, std::span<const std::uint8_t> content);

/// Replaces what `folder` has under those names.
void copyInto(const std::filesystem::path& folder, std::span<const std::filesystem::path> files);

std::string_view asText(std::span<const std::uint8_t> bytes);

} // namespace jitquake::harness
