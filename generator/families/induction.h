// Variables that move by a fixed step in each round of a loop.
#pragma once

#include "generator/method_builder.h"

namespace jitquake::generator {

/// Small, and of either sign.
std::int64_t drawStep(Choices& choices);

/// Counts from 0 through what `pushLast` gives, which is at most 3.
void writeShortLoop(MethodBuilder& method, const MethodBuilder::Code& pushLast,
                    const MethodBuilder::Code& body);

/// One that moves beside the counter, with uses that the JIT can reduce to sums.
class Follower {
  public:
    /// Before the loop.
    explicit Follower(MethodBuilder& method);

    /// At the end of its body.
    void useAndStep() const;

  private:
    void scale(il::TypeId type) const;

    MethodBuilder& method_;
    Variable variable_;
    std::int64_t step_;
};

} // namespace jitquake::generator
