#include "harness/minimize/regrow.h"

#include "generator/il/image/writer.h"
#include "harness/pump/climb.h"

#include <spdlog/spdlog.h>

#include <list>

namespace jitquake::harness {
namespace {

using enum Rung::End;
using generator::Pump;

/// A pump that meets a limit of the JIT hands its result on to another.
constexpr int mostRounds = 3;
/// A quarter more code does not raise a polynomial by this much.
constexpr int mostRise = 20;
constexpr std::size_t mostClimbs = 3;
constexpr std::size_t enoughToChooseFrom = 6;

/// Finds the pumps that bear on a fault, and climbs the best of them.
class Grower {
  public:
    Grower(FaultTest& test, Growth::Measure measure) : test_(test), measure_(measure) {}
    virtual ~Grower() = default;

    Rung measureAlone(const il::Module& module, Duration cap) {
        return ladderOf(module, {.apply = [](il::Module&, std::size_t) {}}).measure(1, cap);
    }

    std::optional<Regrown> grow(il::Module module, Rung base) {
        for (int round = 0; round < mostRounds && base.end == Finished; ++round) {
            std::list<Trial> trials = tryPumps(module, base);
            const Ladder* furthest = nullptr;
            for (Trial& trial : trials) {
                if (const std::optional<Rung> summit = climb(trial.ladder)) {
                    return Regrown{trial.ladder.at(summit->n), trial.ladder.growthTo(*summit)};
                }
                if (const Rung& top = *trial.ladder.top(); isProgress(base, top)) {
                    furthest = &trial.ladder;
                    base = top;
                }
            }
            if (furthest == nullptr) {
                break;
            }
            module = furthest->at(std::exchange(base.n, 1));
        }
        return std::nullopt;
    }

    /// With the pump that bears most on the fault.
    std::optional<Ladder> bestLadder(il::Module& module, const Rung& base) {
        std::list<Trial> trials =
            base.end == Finished ? tryPumps(module, base) : std::list<Trial>();
        return trials.empty() ? std::nullopt : std::optional(std::move(trials.front().ladder));
    }

  protected:
    /// Higher for the better pump; nothing for one that does not help.
    [[nodiscard]] virtual std::optional<double> meritOf(const Rung& base,
                                                        const Rung& trial) const = 0;
    [[nodiscard]] virtual bool isProgress(const Rung& base, const Rung& top) const = 0;
    virtual std::optional<Rung> climb(Ladder& ladder) = 0;

    [[nodiscard]] bool isTheFault(const Rung& rung) const {
        return rung.isNamed(test_.target().runtime, test_.fault().signature);
    }

    FaultTest& test_;

  private:
    struct Trial {
        Ladder ladder;
        double merit;
    };

    Ladder ladderOf(const il::Module& module, Pump pump) {
        return {module, std::move(pump), test_.target(),
                [this](const il::Bytes& image, Duration cap) { return test_.observe(image, cap); }};
    }

    std::list<Trial> tryPumps(il::Module& module, const Rung& base) {
        std::vector<Pump> pumps = generator::allPumps(module);
        const Limits& limits = test_.target().limits;
        // Only what is far too slow for its size can be exponential, which is worth a long search.
        const bool mayExplode =
            measure_ == Growth::Measure::Time && base.cpu() > 10 * limits.usualCost(base.size());
        std::list<Trial> trials;
        std::set<std::vector<std::uint8_t>> tried;
        for (Pump& pump : pumps) {
            if (test_.isOutOfTime()) {
                break;
            }
            Ladder ladder = ladderOf(module, std::move(pump));
            if (!tried.insert(fingerprintOf(ladder.at(ladder.pump.trial))).second) {
                continue;
            }
            ladder.adopt(base);
            const Duration cap = (mayExplode ? mostRise : mostRise / 4) * base.cpu();
            const Rung trial = ladder.measure(ladder.pump.trial, std::max(cap, limits.slow / 4));
            const std::optional<double> merit = meritOf(base, trial);
            if (!merit) {
                continue;
            }
            const bool explodes =
                mayExplode &&
                (trial.end == Cut || (trial.n == 2 && trial.cpu() > 3 * base.cpu())) &&
                provesExponential(ladder);
            trials.push_back({std::move(ladder), explodes ? HUGE_VAL : *merit});
            if (mayExplode ? explodes : trials.size() == enoughToChooseFrom) {
                break;
            }
        }
        trials.sort([](const Trial& one, const Trial& other) { return one.merit > other.merit; });
        while (trials.size() > mostClimbs) {
            trials.pop_back();
        }
        return trials;
    }

    bool provesExponential(Ladder& ladder) const {
        const auto rung =
            climbToCost(ladder, ladder.target.limits.slow * 3 / 4,
                        [&](const Rung& each, bool /*isSteep*/) { return isTheFault(each); });
        return rung && ladder.isExponential(*ladder.top());
    }

    static std::vector<std::uint8_t> fingerprintOf(const il::Module& module) {
        try {
            return il::writeImage(module);
        } catch (const il::FormatError&) {
            return {};
        }
    }

    Growth::Measure measure_;
};

class CostGrower : public Grower {
  public:
    explicit CostGrower(FaultTest& test) : Grower(test, Growth::Measure::Time) {}

  private:
    [[nodiscard]] std::optional<double> meritOf(const Rung& base,
                                                const Rung& trial) const override {
        // Noise alone can add a little.
        return (trial.end == Finished || trial.end == Cut) && isTheFault(trial) &&
                       trial.cpu() > base.cpu() * 13 / 10
                   ? std::optional(Slope(base, trial).degree())
                   : std::nullopt;
    }

    [[nodiscard]] bool isProgress(const Rung& base, const Rung& top) const override {
        return top.cpu() > 2 * base.cpu() && isTheFault(top);
    }

    std::optional<Rung> climb(Ladder& ladder) override {
        return climbToCost(ladder, test_.target().limits.costWithMargin(),
                           [&](const Rung& rung, bool /*isSteep*/) { return isTheFault(rung); });
    }
};

class StackGrower : public Grower {
  public:
    explicit StackGrower(FaultTest& test) : Grower(test, Growth::Measure::Stack) {}

  private:
    /// The stack gained for each instruction.
    [[nodiscard]] std::optional<double> meritOf(const Rung& base,
                                                const Rung& trial) const override {
        return (trial.end == Finished || trial.end == Overflowed) &&
                       trial.stackBytes > base.stackBytes + base.stackBytes / 32
                   ? std::optional(static_cast<double>(trial.stackBytes - base.stackBytes) /
                                   static_cast<double>(1 + trial.instructions - base.instructions))
                   : std::nullopt;
    }

    [[nodiscard]] bool isProgress(const Rung& base, const Rung& top) const override {
        return top.stackBytes > base.stackBytes * 5 / 4;
    }

    // The guilty phase may need more than the one that overflows first.
    std::optional<Rung> climb(Ladder& ladder) override {
        std::optional<Rung> rung = climbToOverflow(ladder);
        for (int step = 0; rung && rung->end == Overflowed && step < 8; ++step) {
            if (rung->signature.empty() || isTheFault(*rung)) {
                return test_.fault().verdict == Verdict::JitStackOverflow ||
                               test_.shows(il::writeImage(ladder.at(rung->n)))
                           ? rung
                           : std::nullopt;
            }
            rung = ladder.measure(rung->n + 1 + rung->n / 3, test_.target().limits.timeout);
        }
        return std::nullopt;
    }
};

} // namespace

std::optional<Regrown> regrowCost(il::Module module, FaultTest& test, Duration reducedTo) {
    CostGrower grower(test);
    // A minimal program that is still far above what it was reduced to does not end at all.
    const Rung base = grower.measureAlone(
        module, std::min(16 * reducedTo, test.target().limits.costWithMargin()));
    if (base.end == Cut) {
        return Regrown{std::move(module), Growth{.points = {base.point()}}};
    }
    return grower.grow(std::move(module), base);
}

std::optional<Regrown> regrowOverflow(il::Module module, FaultTest& test) {
    StackGrower grower(test);
    const Rung base = grower.measureAlone(module, test.target().limits.timeout);
    if (base.end == Overflowed && test.shows(il::writeImage(module))) {
        return Regrown{std::move(module)};
    }
    return grower.grow(std::move(module), base);
}

std::optional<Regrown> regrowOverflow(il::Module module, FaultTest& test, FaultTest& roomy) {
    StackGrower grower(roomy);
    auto ladder = grower.bestLadder(module, grower.measureAlone(module, test.target().limits.slow));
    const auto summit = ladder ? climbToOverflow(*ladder) : std::nullopt;
    for (std::size_t n = 1; summit && n < 4 * summit->n; n += 1 + n / 3) {
        if (il::Module grown = ladder->at(n); test.shows(il::writeImage(grown))) {
            return Regrown{std::move(grown), ladder->growthTo(*summit)};
        }
    }
    return std::nullopt;
}

} // namespace jitquake::harness
