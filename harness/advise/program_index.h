// Leads from what the probe says of a method to that method in the program.
#pragma once

#include "generator/il/module.h"
#include "jit/inspection/journal.h"

#include <span>

namespace jitquake::harness {

class ProgramIndex {
  public:
    explicit ProgramIndex(std::span<const std::uint8_t> image);

    il::Module module;

    /// Nothing for a method of another assembly.
    [[nodiscard]] std::optional<il::MethodId> find(const jit::MethodInfo& method) const;

  private:
    std::vector<il::MethodId> rows_;
};

} // namespace jitquake::harness
