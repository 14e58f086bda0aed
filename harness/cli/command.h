// A subcommand, and the exit codes that all of them share.
#pragma once

#include <CLI/CLI.hpp>

#include <functional>

namespace jitquake::harness {

enum ExitCode : std::uint8_t {
    NoFault = 0,
    FoundFault = 1,
    BadUsage = 2,
    InternalFailure = 3,
    WasInterrupted = 130
};

/// Runs a parsed command, given what followed `--`, and returns the exit code.
using Action = std::function<int(const std::vector<std::string>& trailing)>;

// Each declares its options on `command`.
Action fuzzCommand(CLI::App& command);
Action coverageCommand(CLI::App& command);
Action generateCommand(CLI::App& command);
Action runCommand(CLI::App& command);
Action minimizeCommand(CLI::App& command);
Action explainCommand(CLI::App& command);
Action watchCommand(CLI::App& command);
Action reportCommand(CLI::App& command);
Action convertCommand(CLI::App& command);
Action runtimesCommand(CLI::App& command);

} // namespace jitquake::harness
