// Applies the limits to a user's own .NET process, and to those that it starts.
#pragma once

#include "harness/judge/judgement.h"

namespace jitquake::harness {

struct WatchOptions {
    std::vector<std::string> command;
    jit::Environment settings;
    Limits limits;
};

/// A compilation that is a fault, or has passed a budget.
struct Alert {
    Verdict verdict = Verdict::Ok;
    jit::Budget budget = jit::Budget::None;
    jit::Compilation compilation;
};

struct WatchResult {
    int status = 0; ///< The command's, as a shell would give it.
    bool sawFault = false;
    bool sawRuntime = false;
    /// Methods that were being compiled when the command crashed. Another thread may be to blame.
    std::vector<std::string> compilingAtCrash;
};

/// A compilation past the time-out or the memory limit ends its process and the command.
WatchResult watchProcess(const WatchOptions& options,
                         const std::function<void(const Alert&)>& alert);

} // namespace jitquake::harness
