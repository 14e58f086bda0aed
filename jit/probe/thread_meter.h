// The calling thread's own clock, memory and stack.
#pragma once

#include "jit/measures.h"

#include <ctime>

namespace jitquake::jit::probe {

/// Safe in a signal handler.
Duration threadCpu();
std::uint64_t threadTouchedBytes();

struct StackBounds {
    std::uintptr_t low = 0;
    std::size_t size = 0;
};
StackBounds threadStack();

/// Interrupts its thread after a delay. One on the thread's CPU clock would ring only at the
/// kernel's ticks, which are milliseconds apart.
class Alarm {
  public:
    /// Installs the handler for the alarms of all threads.
    static void handleWith(void (*handler)(int));

    Alarm();
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;
    ~Alarm();

    /// Zero cancels. Safe in a signal handler.
    void ringAfter(Duration delay) const;

  private:
    timer_t timer_{};
    bool exists_ = false;
};

} // namespace jitquake::jit::probe
