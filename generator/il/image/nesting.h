// Bounds a recursion over types or classes.
#pragma once

#include "generator/il/image/limits.h"

namespace jitquake::il::image {

/// Throws `LimitError` past `maxNesting`.
void checkNesting(std::size_t depth);

/// Counts as one level for as long as it lives.
class NestingLevel {
  public:
    explicit NestingLevel(std::size_t& depth) : depth_(depth) { checkNesting(++depth_); }
    NestingLevel(const NestingLevel&) = delete;
    NestingLevel& operator=(const NestingLevel&) = delete;
    ~NestingLevel() { --depth_; }

  private:
    std::size_t& depth_;
};

} // namespace jitquake::il::image
