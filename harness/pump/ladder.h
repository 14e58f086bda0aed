// A program and a pump, and what the JIT has spent on it at each size that was tried.
#pragma once

#include "generator/pump/pump.h"
#include "harness/judge/signature.h"
#include "harness/judge/target.h"
#include "harness/minimize/gate.h"
#include "harness/pump/growth.h"

#include <cmath>

namespace jitquake::harness {

/// Runs an image, and cuts off a compilation that passes `cap`. Nothing if the run is of no use.
using Runner = std::function<std::optional<jit::Observation>(const il::Bytes& image, Duration cap)>;

struct Rung {
    enum class End : std::uint8_t { Failed, Finished, Cut, Overflowed, Crashed };

    std::size_t n = 0;
    End end = End::Failed;
    std::size_t instructions = 0;
    jit::Compilation compilation; ///< The slowest.
    std::uint64_t stackBytes = 0;
    std::vector<jit::StackSample> samples;
    std::string signature; ///< That it has, or would have if it took longer.

    [[nodiscard]] Duration cpu() const { return compilation.cpu; }
    /// The IL that the JIT read, so that inlining alone is linear in it.
    [[nodiscard]] std::uint64_t size() const {
        return compilation.ilBytes + compilation.importedIlBytes;
    }
    [[nodiscard]] Growth::Point point() const;
    /// Whether `isKnown` accepts its signature, or one that it might as well have had.
    [[nodiscard]] bool isNamed(const jit::Runtime& runtime, const SignatureFilter& isKnown) const;
    [[nodiscard]] bool isNamed(const jit::Runtime& runtime, const std::string& name) const;
};

/// The line through two rungs.
class Slope {
  public:
    Slope(const Rung& low, const Rung& high, Growth::Measure measure = Growth::Measure::Time);

    [[nodiscard]] double degree() const { return logRise_ / std::log(sizeRatio_); }
    [[nodiscard]] double steps() const { return steps_; }
    /// For each step of `n`: the factor, and its logarithm.
    [[nodiscard]] double factor() const { return std::exp(gain()); }
    [[nodiscard]] double gain() const { return logRise_ / steps_; }
    /// Too steep for any polynomial that a JIT is likely to have.
    [[nodiscard]] bool isSteep() const;
    /// Where the cost should be `times` that of the higher rung.
    [[nodiscard]] double nFor(double times) const;

  private:
    double high_;
    double steps_;
    double sizeRatio_;
    double logRise_;
};

class Ladder {
  public:
    Ladder(il::Module base, generator::Pump how, const Target& tested, Runner run);

    const generator::Pump pump;
    const Target& target;
    const Runner runner;

    [[nodiscard]] const il::Module& base() const { return base_; }
    [[nodiscard]] il::Module at(std::size_t n) const;

    const Rung& measure(std::size_t n, Duration cap);
    /// For one that was measured on another ladder with the same base.
    void adopt(const Rung& rung) { rungs_[rung.n] = rung; }

    /// The highest finished rung that is below the ceiling.
    [[nodiscard]] const Rung* top() const;
    /// The lowest that did not finish, or that is cheap again: a JIT gives up optimizing a method
    /// that is too large.
    [[nodiscard]] const Rung* ceiling() const;
    /// Up to `high`, from far enough below for noise to matter little.
    [[nodiscard]] std::optional<Slope>
    slopeTo(const Rung& high, Growth::Measure measure = Growth::Measure::Time) const;

    /// Of the time, on the evidence up to `high`.
    [[nodiscard]] bool isExponential(const Rung& high) const;
    /// Whether the time is steep up to `high`, and the rungs too few to tell how it bends.
    [[nodiscard]] bool isUndecided(const Rung& high) const;

    /// Of the rungs up to `last`, which shows the fault.
    [[nodiscard]] std::optional<Growth> growthTo(const Rung& last) const;

  private:
    [[nodiscard]] const Rung* wellBelow(const Rung& high, Growth::Measure measure) const;
    /// For copies that are too small a part of the program for its size to tell. It takes three
    /// rungs, and is infinite if the steps gain no less as they go.
    [[nodiscard]] std::optional<double> degreeByBend(const Rung& high) const;

    il::Module base_;
    Validator validator_;
    std::map<std::size_t, Rung> rungs_;
};

} // namespace jitquake::harness
