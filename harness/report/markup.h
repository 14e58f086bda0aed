// Puts text into HTML and XML so that it stays text.
#pragma once

#include <filesystem>
#include <string>

namespace jitquake::harness {

/// For an element or a quoted attribute. Keeps line ends, and drops what XML cannot hold.
std::string escaped(std::string_view text);

/// A relative URL from the folder `from`. Both paths are absolute.
std::string linkTo(const std::filesystem::path& target, const std::filesystem::path& from);

/// Escaped, with each web address made a link.
std::string withLinks(const std::string& text);

} // namespace jitquake::harness
