#include "harness/pump/climb.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;
using enum Rung::End;

constexpr int mostSteps = 24;
constexpr double leastDegree = 1.25;
constexpr int risePerStep = 4;
/// Until then the phases that every compilation has can outweigh the guilty one.
constexpr Duration namingTime = 25ms;

std::size_t stepTo(double n, const Rung& top, std::size_t mostTimes) {
    const auto most = static_cast<double>(top.n * mostTimes + 8 * (mostTimes - 1));
    return std::max(top.n + 1, static_cast<std::size_t>(std::ceil(std::min(n, most))));
}

class CostClimb {
  public:
    CostClimb(Ladder& ladder, Duration goal, const Wanted& wanted)
        : ladder_(ladder), limits_(ladder.target.limits), goal_(goal), wanted_(wanted),
          nameable_(limits_.scaled(namingTime)) {}

    std::optional<Rung> run() {
        for (int step = 0; step < mostSteps && advance(); ++step) {
        }
        return summit_;
    }

  private:
    bool advance() {
        const Rung* top = ladder_.top();
        const Rung* ceiling = ladder_.ceiling();
        const bool isBelowCut = ceiling != nullptr && ceiling->end == Cut;
        if (top == nullptr) {
            return isBelowCut &&
                   (ceiling->n == 1 ? tryToHang(1, limits_.costWithMargin())
                                    : take(ceiling->n / 3 + (ceiling->n == 2 ? 1 : 0), nameable_));
        }
        const std::optional<Slope> slope = ladder_.slopeTo(*top);
        isSteep_ = slope ? slope->isSteep() : isSteep_;
        if (top->cpu() >= nameable_ && slope &&
            (!wanted_(*top, isSteep_) ||
             (slope->degree() < leastDegree && top->cpu() >= 3 * nameable_))) {
            return false;
        }
        const auto nFor = [&](Duration cost) {
            return slope ? slope->nFor(jit::seconds(cost) / jit::seconds(top->cpu()))
                         : 2.0 * static_cast<double>(top->n);
        };
        if (top->cpu() >= std::min(16 * nameable_, goal_ / 3) &&
            (ceiling == nullptr || isBelowCut)) {
            if (ladder_.isExponential(*top)) { // The long wait is left to the confirmation.
                return tryToHang(stepTo(nFor(hang()), *top, 3), std::min(goal_, limits_.slow));
            }
            if (ladder_.isUndecided(*top) && !std::exchange(hasAskedBend_, true)) {
                return measureBend(*top, *slope);
            }
        }
        if (top->cpu() >= goal_) {
            summit_ = *top;
            return false;
        }
        // Straight to the goal when that is not much further.
        const Duration aim = 2 * risePerStep * top->cpu() > goal_
                                 ? goal_ * 7 / 5
                                 : std::max(risePerStep * top->cpu(), nameable_);
        const std::size_t n = stepTo(nFor(aim), *top, 4);
        if (ceiling == nullptr || n < ceiling->n) {
            return take(n, 3 * aim);
        }
        const std::size_t halfway = (top->n + ceiling->n) / 2;
        if (!isBelowCut) {
            return halfway > top->n + top->n / 32 &&
                   nFor(goal_) < static_cast<double>(ceiling->n) && take(halfway, 3 * aim);
        }
        if (halfway == top->n) {
            return tryToHang(ceiling->n, limits_.costWithMargin());
        }
        return take(ceiling->cpu() < aim ? ceiling->n : halfway, 3 * aim);
    }

    [[nodiscard]] Duration hang() const { return 3 * std::max(limits_.timeout, goal_); }

    /// Adds a third rung: between the two if there is room, or else above, even far past the goal.
    bool measureBend(const Rung& top, const Slope& slope) {
        if (const std::size_t below = top.n - static_cast<std::size_t>(slope.steps()) / 2;
            below < top.n) {
            ladder_.measure(below, 2 * top.cpu());
            return true;
        }
        const auto ifExponential = std::chrono::duration_cast<Duration>(slope.factor() * top.cpu());
        return tryToHang(top.n + 1, std::clamp(2 * ifExponential, goal_, hang()));
    }

    bool take(std::size_t n, Duration cap) {
        // A rung that was close has shown the rest of the compilation, so passing the goal will do.
        const Rung* top = ladder_.top();
        const bool isClose = top != nullptr && top->cpu() > goal_ / 2;
        cap = std::min(cap, isClose ? goal_ * 9 / 8 : 2 * goal_);
        Rung rung = ladder_.measure(n, cap);
        if (rung.end == Cut && isClose) {
            rung.signature = top->signature;
            rung.samples = top->samples;
        }
        // What cuts a rung off before its cap is a known fault, or the limit on memory.
        if (rung.end == Cut && (rung.cpu() < cap || rung.cpu() >= goal_)) {
            return conclude(rung);
        }
        return rung.end != Cut || wanted_(rung, isSteep_);
    }

    bool tryToHang(std::size_t n, Duration cap) {
        const Rung* known = ladder_.ceiling();
        const bool isKnown = known != nullptr && known->n == n && known->cpu() >= cap;
        const Rung& rung = isKnown ? *known : ladder_.measure(n, cap);
        return rung.end != Cut || conclude(rung);
    }

    bool conclude(const Rung& rung) {
        summit_ = wanted_(rung, isSteep_) ? std::optional(rung) : std::nullopt;
        return false;
    }

    Ladder& ladder_;
    const Limits& limits_;
    Duration goal_;
    const Wanted& wanted_;
    Duration nameable_;
    bool isSteep_ = true; ///< As far as is known.
    bool hasAskedBend_ = false;
    std::optional<Rung> summit_;
};

} // namespace

std::optional<Rung> climbToCost(Ladder& ladder, Duration goal, const Wanted& wanted) {
    return CostClimb(ladder, goal, wanted).run();
}

std::optional<Rung> climbToOverflow(Ladder& ladder) {
    const Limits& limits = ladder.target.limits;
    if (const Rung* ceiling = ladder.ceiling(); ceiling != nullptr && ceiling->end == Overflowed) {
        return *ceiling;
    }
    for (const Rung* top = ladder.top(); top != nullptr; top = ladder.top()) {
        const auto slope = ladder.slopeTo(*top, Growth::Measure::Stack);
        const double missing =
            static_cast<double>(limits.stack) / static_cast<double>(top->stackBytes);
        // A stop on the way gives the growth a second point.
        const double times = missing > 4 ? missing / 2 : 1.1 * missing;
        const double n = slope ? slope->nFor(times) : times * static_cast<double>(top->n);
        const Duration cap = std::clamp(50 * top->cpu(), limits.slow / 4, limits.slow);
        const Rung& rung = ladder.measure(stepTo(n, *top, 16), cap);
        if (rung.end == Overflowed) {
            return rung;
        }
        if (rung.end != Finished || ladder.top() != &rung ||
            Slope(*top, rung, Growth::Measure::Stack).degree() < 0.5) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace jitquake::harness
