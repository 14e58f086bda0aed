// Logs and progress go to standard error, results to standard output.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace jitquake::harness {

void startLogging();

/// On a terminal, a line that is rewritten in place; elsewhere, a log line now and then. An empty
/// one clears it.
void showStatus(const std::string& line);

/// One line on standard error, after the program's name.
void printError(std::string_view message);

void printLine(const std::string& line);
void printJson(const nlohmann::ordered_json& object);

} // namespace jitquake::harness
