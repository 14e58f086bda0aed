// Options from a file, for lists that are too long to type.
#pragma once

#include <CLI/CLI.hpp>

namespace jitquake::harness {

/// Adds to `arguments` the options in the file that they name with `--config`, less those that they
/// have. Keys outside a section are for every command that has such an option. Throws `UserError`
/// for one that none has.
void addConfigured(CLI::App& app, std::vector<std::string>& arguments);

} // namespace jitquake::harness
