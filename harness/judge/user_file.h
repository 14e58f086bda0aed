// Runs a user's file as `dotnet` would.
#pragma once

#include "harness/judge/judge.h"
#include "harness/program_file.h"

namespace jitquake::harness {

Invocation invocationOf(const ProgramFile& file, std::vector<std::string> arguments);

/// Throws `UserError` with the runtime's reason, if it would not load the file.
void requireAccepted(const ProgramFile& file, const Judgement& judgement);

} // namespace jitquake::harness
