// Reads the kernel's CPU clocks.
#pragma once

#include "jit/measures.h"

#include <ctime>

namespace jitquake::jit {

/// 0 if the clock has gone with its process. Safe in a signal handler.
inline Duration readClock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

} // namespace jitquake::jit
