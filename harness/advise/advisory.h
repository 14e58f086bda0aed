// What is worth a look in a program, though no fault. docs/advisories.md gives the conditions.
#pragma once

#include "harness/judge/lab.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace jitquake::harness {

struct Advisory {
    std::string name;
    std::string signature;
    std::string method; ///< The one that was compiled.
    std::string inlinee;
    std::string text;
    std::optional<std::uint64_t> keptBytes;
    /// Of an object that is kept: the token of the method before whose first call it was seen.
    std::uint32_t seenBefore = 0;
};

struct Advice {
    std::vector<Advisory> advisories;              ///< One for each signature.
    std::map<std::string, std::string> notChecked; ///< Why not, by the advisory's name.

    [[nodiscard]] std::vector<std::string> names() const;
    /// Adds `advisories`, `advisory_details` and `advisories_not_checked`.
    void describeIn(nlohmann::ordered_json& object) const;
};

enum class Depth : std::uint8_t {
    Detect, ///< The signature is all that is needed, of a program that repeats itself.
    Blame,
};

std::vector<std::string> advisoryNames();
/// `advisory` is one of those names.
std::string_view familyThatProvokes(std::string_view advisory);

/// Runs the program again, with tiering off, and asks every oracle, or `only` that one. `tested` is
/// what the program did on the lab's target.
Advice advise(Lab& lab, const jit::Request& request, const jit::Observation& tested,
              std::string_view only = "", Depth depth = Depth::Blame);

/// The target that advice is about.
Target advisedTarget(Target target);

} // namespace jitquake::harness
