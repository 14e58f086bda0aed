// A user's script as the test, as in C-Reduce.
#pragma once

#include "harness/minimize/gate.h"
#include "harness/program_file.h"

namespace jitquake::harness {

/// The script runs in a scratch folder that holds the candidate, under the name and in the form of
/// the user's file, and passes if it exits with 0 within `limit`.
Test scriptTest(const std::filesystem::path& script, const ProgramFile& file,
                const std::vector<std::filesystem::path>& dependencies, jit::Duration limit,
                Deadline deadline);

} // namespace jitquake::harness
