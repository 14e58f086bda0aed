// How a compilation's measures appear in text and in JSON.
#pragma once

#include "jit/measures.h"

#include <nlohmann/json.hpp>

namespace jitquake::harness {

struct Measure {
    const char* key;
    const char* label;
    std::uint64_t jit::Compilation::* value;
    jit::Budget budget;

    [[nodiscard]] std::string text(const jit::Compilation& compilation) const;
};

/// Those that have a budget.
std::span<const Measure> budgetedMeasures();

/// The largest of each measure, and the sum of the times, over any number of compilations.
class Extremes {
  public:
    void add(const jit::Compilation& compilation);

    /// `method` is the compilation's that took longest, unless `blamed` is given.
    void describeIn(nlohmann::ordered_json& object,
                    const std::optional<jit::Compilation>& blamed) const;
    [[nodiscard]] std::string text() const;

  private:
    jit::Compilation largest_;
    jit::Duration total_{};
};

} // namespace jitquake::harness
