// A share of a campaign's time, for work that must not slow its search by more.
#pragma once

#include "harness/deadline.h"

#include <atomic>

namespace jitquake::harness {

/// Safe to use from any thread.
class TimeShare {
  public:
    TimeShare(double share, std::size_t jobs) : rate_(share * static_cast<double>(jobs)) {}

    /// Negative after work that took more than there was.
    [[nodiscard]] jit::Duration saved() const {
        return std::chrono::duration_cast<jit::Duration>((Deadline::Clock::now() - start_) *
                                                         rate_) -
               jit::Duration(spent_);
    }

    /// `expected` is held back meanwhile, so that other jobs do not spend it too.
    template <class Work> void spend(jit::Duration expected, Work work) {
        const auto begin = Deadline::Clock::now();
        spent_ += expected.count();
        work();
        spent_ += (Deadline::Clock::now() - begin - expected).count();
    }

  private:
    double rate_;
    Deadline::Clock::time_point start_ = Deadline::Clock::now();
    std::atomic<jit::Duration::rep> spent_ = 0;
};

} // namespace jitquake::harness
