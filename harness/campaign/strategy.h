// A strategy decides which programs a campaign tries. Each is a file in strategies/.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jitquake::harness {

class SharedState;
class Tester;

/// One object serves all the jobs of a campaign at once.
class Strategy {
  public:
    virtual ~Strategy() = default;

    /// Tries one program, in as many runs as it needs. `seed` is new each time.
    virtual void takeTurn(Tester& tester, std::uint64_t seed) = 0;

    /// Those that compete pool their shares, and divide them by what each has brought of late.
    [[nodiscard]] virtual bool competes() const { return false; }
};

struct StrategyKind {
    std::string_view name;
    int share; ///< Of the CPU time, against those of the other chosen strategies.
    std::unique_ptr<Strategy> (*make)(SharedState& campaign);
};

/// The one that builds on nothing that the campaign has seen.
inline constexpr std::string_view plainStrategy = "fresh";

std::span<const StrategyKind> allStrategies();
std::unique_ptr<Strategy> makeStrategy(std::string_view name, SharedState& campaign);
std::vector<std::string> strategyNames();

} // namespace jitquake::harness
