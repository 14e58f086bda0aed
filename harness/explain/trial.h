// Runs a faulty program again with something changed, and tells whether the fault is still there.
#pragma once

#include "harness/explain/explanation.h"

namespace jitquake::harness {

inline constexpr std::uint64_t noLimit = std::numeric_limits<std::int64_t>::max();
inline constexpr jit::Budgets noBudgets{noLimit, noLimit, noLimit, noLimit};

class Trial {
  public:
    explicit Trial(const Inquiry& inquiry);

    const Inquiry& inquiry;

    /// A compilation is cut off as soon as it is a quarter as slow as a fault. What passes for a
    /// cure then has a margin, and a search takes a quarter of the time.
    [[nodiscard]] jit::Request request() const;

    /// The run that has the fault. A compilation is cut off at `--slow`.
    jit::Observation observe(jit::Detail detail);
    jit::Observation observeHealthy(jit::Detail detail);

    jit::Observation run(const jit::Request& changed);
    bool showsWith(const jit::Vetoes& vetoes);
    bool isCuredBy(const jit::Request& changed);
    /// With another image in the program's place.
    bool isCuredIn(std::span<const std::uint8_t> image);

    /// Of wrong code: see `blamePhase`.
    std::string guiltyPhase();

    /// On another runtime, or with other settings. Nothing if the program fails there in another
    /// way. Safe to call from any thread.
    [[nodiscard]] std::optional<bool> showsOn(const Target& target) const;

  private:
    [[nodiscard]] jit::Request requestIn(const Lab& lab, Duration cutOff) const;
    [[nodiscard]] bool hasTheFault(const jit::Observation& run, Duration cutOff) const;
    [[nodiscard]] bool isHealthy(const jit::Observation& run, Duration cutOff) const;
    jit::Observation inspect(Setting setting, jit::Detail detail, const jit::Request& request);

    const Limits& limits_;
    Setting faultySetting_;
    Setting healthySetting_;
    Lab lab_;
    std::optional<Lab> editing_;
    /// What the program should do; none if it never comes to its end.
    std::optional<jit::Observation> reference_;
};

} // namespace jitquake::harness
