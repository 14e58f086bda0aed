// Makes tiering repeatable. The runtime promotes methods on a thread of its own, in the order in
// which they got hot, so once it comes to a marker method, all earlier ones have their new code.
#pragma once

#include "jit/worker/host.h"

namespace jitquake::jit::worker {

class BackgroundCompiler {
  public:
    explicit BackgroundCompiler(const Host& host) : host_(host) {}

    /// Returns once all that is hot has been promoted. If `stops`, no more is until the next call.
    void catchUp(bool stops);
    /// Before a program: whether it runs with the background compiler stopped.
    void setStopped(bool stops);

  private:
    const Host& host_;
    unsigned markers_ = 0;
    bool isStopped_ = false;
    bool hasEverAnswered_ = false;
    bool isAbsent_ = false;
};

} // namespace jitquake::jit::worker
