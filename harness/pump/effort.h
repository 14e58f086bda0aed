// Decides which suspects of a campaign's pumping are worth growing.
#pragma once

#include "generator/choices.h"
#include "jit/measures.h"

#include <map>
#include <mutex>
#include <string>

namespace jitquake::harness {

/// What a fragment's time went to, after the screening that all get.
enum class Pursuit : std::uint8_t { None, Steep, Polynomial, Stack, Frame };

/// Safe to use from any thread.
class Effort {
  public:
    /// Polynomials and deep stacks are so common that each gets only a share of the time.
    [[nodiscard]] bool allows(Pursuit pursuit) const;
    void spend(Pursuit pursuit, jit::Duration cpu);

    /// Ever less likely as climbs with this signature go by and leave it unknown.
    bool isWorthTrying(Pursuit pursuit, const std::string& signature,
                       generator::Choices& choices) const;
    void noteAttempt(Pursuit pursuit, const std::string& signature);

  private:
    mutable std::mutex mutex_;
    jit::Duration total_{};
    std::map<Pursuit, jit::Duration> spent_;
    std::map<std::pair<Pursuit, std::string>, int> attempts_;
};

} // namespace jitquake::harness
