// Bounds the time and stack that one method needs unoptimized, while its code is being written.
#pragma once

#include "generator/program_builder.h"

#include <algorithm>

namespace jitquake::generator {

class CostMeter {
  public:
    /// For a method that is compiled but never runs.
    static constexpr Cost unlimited{1ULL << 40, 32 << 20};

    explicit CostMeter(Cost limit) : limit_(limit) {}

    /// How often the code being written can run in one call. 0 if it never does.
    std::uint64_t runs = 1;
    /// How many copies of the code being written there will be.
    std::uint64_t copies = 1;

    void addInstruction() {
        steps_ += runs;
        // Unoptimized code gives most intermediate values a slot of their own.
        frameBytes_ += 4 * copies;
    }

    [[nodiscard]] bool hasRoomFor(std::uint64_t bytes) const {
        return total().stackBytes + bytes * copies <= limit_.stackBytes &&
               steps_ + stepsToFill(bytes) <= limit_.steps;
    }
    void addRoom(std::uint64_t bytes) {
        frameBytes_ += bytes * copies;
        steps_ += stepsToFill(bytes);
    }

    /// The most that a call written now may cost.
    [[nodiscard]] Cost allowance() const {
        if (runs == 0) {
            return unlimited;
        }
        return {(limit_.steps - std::min(steps_, limit_.steps)) / runs,
                limit_.stackBytes - std::min(frameBytes_, limit_.stackBytes)};
    }
    [[nodiscard]] bool canCall(Cost callee) const {
        return runs == 0 ||
               (callee.steps <= allowance().steps && callee.stackBytes <= allowance().stackBytes);
    }
    void addCall(Cost callee) {
        if (runs > 0) {
            steps_ += runs * callee.steps;
            deepestCall_ = std::max(deepestCall_, callee.stackBytes);
        }
    }

    [[nodiscard]] Cost total() const { return {steps_, frameBytes_ + deepestCall_}; }
    [[nodiscard]] std::uint64_t frameBytes() const { return frameBytes_; }

  private:
    [[nodiscard]] std::uint64_t stepsToFill(std::uint64_t bytes) const {
        return (runs + copies) * bytes / 32;
    }

    Cost limit_;
    std::uint64_t steps_ = 0;
    std::uint64_t frameBytes_ = 48;
    std::uint64_t deepestCall_ = 0;
};

} // namespace jitquake::generator
