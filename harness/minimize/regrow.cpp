#include "harness/minimize/regrow.h"

#include "generator/il/image/writer.h"
#include "harness/minimize/growth.h"

#include <spdlog/spdlog.h>

#include <cmath>

namespace jitquake::harness {
namespace {

/// A cost that rises faster than this power of the size is taken to be exponential.
constexpr double exponentialDegree = 5;
constexpr double leastUsefulDegree = 0.8;
constexpr double mostInstructions = 200'000;

struct Point {
    std::size_t units = 0;
    double size = 0;
    double seconds = 0;
};

double degreeBetween(const Point& small, const Point& large) {
    return std::log(large.seconds / small.seconds) / std::log(large.size / small.size);
}

Duration fromSeconds(double seconds) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds));
}

il::Module grown(il::Module module, const Growth& growth, std::size_t units) {
    growth.apply(module, units);
    return module;
}

class CostGrower {
  public:
    CostGrower(il::Module module, FaultTest& test, const Limits& limits, Duration cost)
        : module_(std::move(module)), test_(test), validator_(module_), limits_(limits),
          base_{0, static_cast<double>(module_.instructionCount()), jit::seconds(cost)} {}

    std::optional<il::Module> grow() {
        std::optional<std::pair<Growth, Point>> best;
        const double cap = 8 * base_.seconds;
        double bestDegree = leastUsefulDegree;
        for (Growth& growth : proposeGrowths(module_)) {
            const auto point = measure(growth, growth.trialUnits, cap);
            // Noise alone can add a little.
            if (point && point->seconds > 1.3 * base_.seconds &&
                degreeBetween(base_, *point) > bestDegree) {
                bestDegree = degreeBetween(base_, *point);
                best.emplace(std::move(growth), *point);
            }
            if (bestDegree > exponentialDegree && best->second.seconds >= cap / 2) {
                break;
            }
        }
        if (!best) {
            return std::nullopt;
        }
        spdlog::debug("cost grows with size to the power {:.1f}", bestDegree);
        std::optional<std::size_t> units;
        if (bestDegree > exponentialDegree) {
            units = unitsToHang(best->first);
        }
        units = units ? units : unitsToMargin(best->first, best->second);
        return units ? std::optional(grown(module_, best->first, *units)) : std::nullopt;
    }

  private:
    std::optional<Point> measure(const Growth& growth, std::size_t units, double capSeconds) {
        const auto candidate = validator_.admit(grown(module_, growth, units));
        const auto size = candidate ? static_cast<double>(candidate->module.instructionCount()) : 0;
        const auto cost = size > base_.size ? test_.cost(candidate->image, fromSeconds(capSeconds))
                                            : std::nullopt;
        return cost ? std::optional(Point{units, size, jit::seconds(*cost)}) : std::nullopt;
    }

    /// Extrapolates, and leaves the long wait to the final confirmation.
    std::optional<std::size_t> unitsToHang(const Growth& growth) {
        const double goal = jit::seconds(limits_.costWithMargin());
        const double aim = 2.5 * std::max(jit::seconds(limits_.timeout), goal);
        // The first unit often joins on unevenly, so the rate is taken between later ones.
        std::optional<Point> last;
        for (std::size_t units = 1;;) {
            const auto next = measure(growth, units, goal);
            if (!next || (last && next->seconds < 1.1 * last->seconds)) {
                return std::nullopt;
            }
            // One that was cut off gives no rate, and may be only just past the goal.
            if (next->seconds >= goal) {
                return last && units > last->units + 1 ? units : units + 1;
            }
            std::size_t more = std::max<std::size_t>(1, growth.trialUnits / 2);
            if (last) {
                const double rate = std::log(next->seconds / last->seconds) /
                                    static_cast<double>(units - last->units);
                more = static_cast<std::size_t>(std::ceil(std::log(aim / next->seconds) / rate));
            }
            last = next;
            units += more;
        }
    }

    std::optional<std::size_t> unitsToMargin(const Growth& growth, Point last) {
        const double goal = 1.15 * jit::seconds(limits_.costWithMargin());
        const double unitSize = (last.size - base_.size) / static_cast<double>(last.units);
        std::optional<std::size_t> bestFaulty;
        for (Point previous = base_; last.seconds < goal;) {
            const double degree = std::max(1.0, degreeBetween(previous, last));
            const double size =
                last.size * std::min(3.0, std::pow(1.2 * goal / last.seconds, 1 / degree));
            const auto units = static_cast<std::size_t>(std::ceil((size - base_.size) / unitSize));
            const auto next = size < mostInstructions ? measure(growth, units, goal) : std::nullopt;
            // The JIT stops optimizing a method that is too large, so more is not always slower.
            if (!next || next->seconds <= last.seconds) {
                return bestFaulty;
            }
            previous = std::exchange(last, *next);
            if (last.seconds > jit::seconds(limits_.slow)) {
                bestFaulty = last.units;
            }
        }
        return last.units;
    }

    il::Module module_;
    FaultTest& test_;
    Validator validator_;
    const Limits& limits_;
    Point base_;
};

} // namespace

std::optional<il::Module> regrowCost(il::Module module, FaultTest& test, const Limits& limits,
                                     Duration reducedTo) {
    // A minimal program that is still far above what it was reduced to does not end at all.
    const Duration cap = std::min(16 * reducedTo, limits.costWithMargin());
    const auto cost = test.cost(il::writeImage(module), cap);
    if (!cost) {
        return std::nullopt;
    }
    if (*cost >= cap) {
        return module;
    }
    return CostGrower(std::move(module), test, limits, *cost).grow();
}

std::optional<il::Module> growUntilShown(il::Module module, FaultTest& test) {
    const Validator validator(module);
    for (const Growth& growth : proposeGrowths(module)) {
        auto candidate = validator.admit(grown(module, growth, 4 * growth.trialUnits));
        if (candidate && test.shows(candidate->image)) {
            return std::move(candidate->module);
        }
    }
    return std::nullopt;
}

} // namespace jitquake::harness
