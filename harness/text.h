// Puts values into text for people, and keeps users' text from becoming anything but text.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace jitquake::harness {

/// As in `1.5 MB`.
std::string sizeText(std::uint64_t bytes);

/// With control characters replaced, so that it cannot steer a terminal or start a line.
std::string printable(std::string_view text);

/// One word of a shell command.
std::string shellWord(std::string_view text);

/// Markdown's inline code.
std::string codeSpan(std::string_view text);

/// Markdown's fenced block.
std::string codeBlock(std::string_view text, std::string_view language = "");

/// On one line unless `indent` is given. Bytes that are not UTF-8 are replaced.
std::string jsonText(const nlohmann::ordered_json& value, int indent = -1);

} // namespace jitquake::harness
