// The stack that programs are compiled and run on. Below its limit lies a spill area, closed until
// a program overflows into it: that way an overflow is seen exactly, and does not cost the worker.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace jitquake::jit::worker {

class ProgramStack {
  public:
    explicit ProgramStack(std::size_t size);

    /// Runs `work` on a new thread that has this stack, and waits for it.
    void run(std::function<void()> work);

    /// From that thread, after a program: returns the most stack it used, and starts afresh.
    std::size_t reset();

    // The rest is safe in a signal handler.
    [[nodiscard]] bool isPastLimit(std::uintptr_t address) const;
    /// Returns false if `address` is beyond the spill area as well.
    bool spill(std::uintptr_t address);
    /// Whether calls that repeat take most of the stack.
    [[nodiscard]] bool isFilledByRecursion(std::uintptr_t framePointer) const;

  private:
    [[nodiscard]] bool hasRepeatingMiddle() const;

    std::size_t size_;
    std::uintptr_t guard_;
    std::uintptr_t spillArea_;
    std::uintptr_t limit_;
    std::uintptr_t top_;
    bool hasSpilled_ = false;
    std::vector<unsigned char> residentPages_;
};

} // namespace jitquake::jit::worker
