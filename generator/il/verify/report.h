// Collects violations, and words the place of each.
#pragma once

#include "generator/il/verify/verifier.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace jitquake::il::verification {

enum class Rule : std::uint8_t {
#define RULE(identifier, ...) identifier,
#include "generator/il/verify/rules.def"
#undef RULE
};

/// What is being checked. Its handles are valid, and `position` is that of a valid opcode.
struct Place {
    std::optional<ClassId> owner;
    std::optional<MethodId> method;
    std::optional<std::size_t> position; ///< In `Body::code`.
};

class Report {
  public:
    explicit Report(const Module& module) : module_(module) {}

    void add(Rule rule, std::string_view finding);
    /// Adds a violation at an instruction of the current method.
    void addAt(std::size_t position, Rule rule, std::string_view finding);

    Place place;
    std::vector<Violation> violations;

  private:
    const Module& module_;
};

} // namespace jitquake::il::verification
