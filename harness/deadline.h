// When work must stop: at a set time, or as soon as the user interrupts.
#pragma once

#include "jit/measures.h"

#include <stdexcept>

namespace jitquake::harness {

/// From now on the first SIGINT or SIGTERM only makes every deadline pass; a second one kills.
void catchInterrupts();
bool isInterrupted();

/// For work that has no partial result.
class Interrupted : public std::runtime_error {
  public:
    Interrupted() : std::runtime_error("interrupted") {}
};
void throwIfInterrupted();

/// From now on SIGINT and SIGTERM are `process`'s to handle.
void forwardInterruptsTo(int process);

class Deadline {
  public:
    using Clock = std::chrono::steady_clock;

    /// One that only an interrupt brings.
    Deadline() = default;
    static Deadline after(jit::Duration time) { return Deadline(Clock::now() + time); }

    [[nodiscard]] jit::Duration left() const { return time_ - Clock::now(); }
    [[nodiscard]] bool hasPassed() const { return isInterrupted() || Clock::now() >= time_; }
    [[nodiscard]] Deadline earlierBy(jit::Duration time) const { return Deadline(time_ - time); }
    [[nodiscard]] Deadline orEarlier(Deadline other) const {
        return Deadline(std::min(time_, other.time_));
    }

  private:
    explicit Deadline(Clock::time_point time) : time_(time) {}

    Clock::time_point time_ = Clock::time_point::max();
};

} // namespace jitquake::harness
