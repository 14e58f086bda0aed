// The man page and the shell's completions, made from the declared commands and options.
#pragma once

#include <CLI/CLI.hpp>

namespace jitquake::harness {

std::string manPageOf(const CLI::App& app);

/// For bash.
std::string completionsOf(const CLI::App& app);

} // namespace jitquake::harness
