// Minimizes a user's file into a finding folder, which holds the best so far at any moment.
#pragma once

#include "harness/finding/finding.h"
#include "harness/program_file.h"

namespace jitquake::harness {

struct UserMinimization {
    std::filesystem::path folder;
    std::vector<Target> targets; ///< Of one runtime. The first that shows a fault is kept.
    std::vector<std::string> arguments;
    /// What to keep, if not the program's fault: this script's success, or this advisory.
    std::filesystem::path script;
    std::string advisory;
    bool compilesOnly = false; ///< A library is only compiled in any case.
    std::size_t lanes = 1;
    std::optional<Duration> time;
    std::function<void(std::size_t instructions)> onProgress;
};

/// Throws `UserError` if the program has nothing to keep. After an interrupt the result is the
/// smallest program so far, and has no evidence.
Finding minimizeUserProgram(const UserMinimization& request, const ProgramFile& file);

} // namespace jitquake::harness
