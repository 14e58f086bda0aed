#include "harness/pump/ladder.h"

#include "harness/judge/compilation_faults.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;
using Measure = Growth::Measure;
using enum Rung::End;

/// On a log-log plot an exponential is as steep as the logarithm of all that it has risen by.
constexpr double steepDegree = 4.5;
constexpr double surelyExponentialDegree = 6.5;
/// If a polynomial passes for an exponential, the hang that does not come will tell.
constexpr double likelyExponentialDegree = 5.5;
/// No exponential rises this much in one step.
constexpr int endlessRise = 200;
constexpr Duration noise = 15ms;
constexpr std::size_t mostInstructions = 200'000;

double valueOf(const Rung& rung, Measure measure) {
    return measure == Measure::Time ? jit::seconds(rung.cpu())
                                    : static_cast<double>(rung.stackBytes);
}

Rung::End endOf(const jit::Observation& run, const std::optional<Diagnosis>& fault) {
    if (fault && isCost(fault->verdict)) {
        return Cut;
    }
    if (run.ending == jit::Ending::Overflow) {
        return Overflowed;
    }
    return fault                                                                   ? Crashed
           : run.ending == jit::Ending::Exited || run.ending == jit::Ending::Threw ? Finished
                                                                                   : Failed;
}

} // namespace

Growth::Point Rung::point() const {
    return {n,          instructions,   jit::seconds(cpu()), compilation.memoryBytes,
            stackBytes, end == Finished};
}

bool Rung::isNamed(const jit::Runtime& runtime, const SignatureFilter& isKnown) const {
    return isKnown(end == Finished || end == Cut ? costSignature(runtime, samples, isKnown)
                                                 : signature);
}

bool Rung::isNamed(const jit::Runtime& runtime, const std::string& name) const {
    return isNamed(runtime, [&](const std::string& each) { return each == name; });
}

Slope::Slope(const Rung& low, const Rung& high, Measure measure)
    : high_(static_cast<double>(high.n)), steps_(static_cast<double>(high.n - low.n)),
      sizeRatio_(static_cast<double>(high.size()) / static_cast<double>(low.size())),
      logRise_(std::log(valueOf(high, measure) / valueOf(low, measure))) {
    // What is pumped may be a type, or a tree of inlines that itself explodes.
    if (const double ratio = high_ / static_cast<double>(low.n);
        !(sizeRatio_ > 1) || sizeRatio_ > 1.5 * ratio) {
        sizeRatio_ = ratio;
    }
}

bool Slope::isSteep() const { return degree() > steepDegree; }

double Slope::nFor(double times) const {
    if (isSteep()) {
        return high_ + std::log(times) / gain();
    }
    const double sizeInSteps = steps_ * sizeRatio_ / (sizeRatio_ - 1);
    return high_ + sizeInSteps * (std::pow(times, 1 / std::max(1.0, degree())) - 1);
}

Ladder::Ladder(il::Module base, generator::Pump how, const Target& tested, Runner run)
    : pump(std::move(how)), target(tested), runner(std::move(run)), base_(std::move(base)),
      validator_(base_) {}

il::Module Ladder::at(std::size_t n) const {
    il::Module module = base_;
    pump.apply(module, n);
    return module;
}

const Rung& Ladder::measure(std::size_t n, Duration cap) {
    Rung& rung = rungs_[n] = {.n = n};
    const auto candidate =
        n * pump.unit < 10 * mostInstructions ? std::optional(at(n)) : std::nullopt;
    rung.instructions = candidate ? candidate->instructionCount() : mostInstructions;
    const auto valid =
        rung.instructions < mostInstructions ? validator_.admit(*candidate) : std::nullopt;
    const auto run = valid ? runner(valid->image, cap) : std::nullopt;
    const jit::SampledCompilation* slowest = run ? run->slowest() : nullptr;
    if (slowest == nullptr) {
        return rung;
    }
    const std::optional<Diagnosis> fault = fatalCompilation(target, *run);
    rung.end = endOf(*run, fault);
    rung.compilation = fault ? *fault->compilation : *slowest;
    rung.samples = (run->culprit ? *run->culprit : *slowest).samples;
    rung.stackBytes = rung.end == Overflowed ? target.limits.stack : run->stackBytes;
    rung.signature = fault                  ? fault->signature
                     : rung.end == Finished ? costSignature(target.runtime, slowest->samples)
                                            : "";
    spdlog::debug("{}, n = {}: {} instructions, {:.1f} ms{}, {} KB of stack, {}", pump.name, n,
                  rung.instructions, 1000 * jit::seconds(rung.cpu()),
                  rung.end == Finished ? "" : " unfinished", rung.stackBytes >> 10, rung.signature);
    return rung;
}

const Rung* Ladder::ceiling() const {
    Duration most{};
    for (const auto& [n, rung] : rungs_) {
        if (rung.end != Finished || (most > noise && rung.cpu() < most * 2 / 3)) {
            return &rung;
        }
        most = std::max(most, rung.cpu());
    }
    return nullptr;
}

const Rung* Ladder::top() const {
    const Rung* above = ceiling();
    const auto end = above != nullptr ? rungs_.find(above->n) : rungs_.end();
    return end == rungs_.begin() ? nullptr : &std::prev(end)->second;
}

const Rung* Ladder::wellBelow(const Rung& high, Measure measure) const {
    const double gap = measure == Measure::Time ? 2.5 : 1.5;
    const Rung* low = nullptr;
    for (const auto& [n, rung] : rungs_) {
        if (n < high.n && rung.end == Finished &&
            (low == nullptr || gap * valueOf(rung, measure) <= valueOf(high, measure))) {
            low = &rung;
        }
    }
    return low;
}

std::optional<Slope> Ladder::slopeTo(const Rung& high, Measure measure) const {
    const Rung* low = wellBelow(high, measure);
    return low != nullptr ? std::optional(Slope(*low, high, measure)) : std::nullopt;
}

// A few copies of something dear look steep against the size of the program too. But with each
// further step a polynomial gains less.
bool Ladder::isExponential(const Rung& high) const {
    const Rung* low = wellBelow(high, Measure::Time);
    return low != nullptr && Slope(*low, high).isSteep() &&
           (Slope(*low, high).gain() * static_cast<double>(low->n) > surelyExponentialDegree ||
            degreeByBend(high) > likelyExponentialDegree);
}

bool Ladder::isUndecided(const Rung& high) const {
    const std::optional<Slope> slope = slopeTo(high);
    return slope && slope->isSteep() && !isExponential(high) && !degreeByBend(high);
}

// For (n + offset) to the power d, the gain of a step is d / (n + offset). Two gains give d.
std::optional<double> Ladder::degreeByBend(const Rung& high) const {
    const Rung* middle = wellBelow(high, Measure::Time);
    const Rung* low = wellBelow(*middle, Measure::Time);
    if (low == nullptr) { // Then the rung next above it must serve as the middle one.
        low = std::exchange(middle, &rungs_.upper_bound(middle->n)->second);
    }
    if (middle->n >= high.n || middle->end != Finished) {
        return std::nullopt;
    }
    const auto [first, second] =
        std::pair(Slope(*low, *middle).gain(), Slope(*middle, high).gain());
    return second >= first ? HUGE_VAL
                           : static_cast<double>(high.n - low->n) / 2 / (1 / second - 1 / first);
}

std::optional<Growth> Ladder::growthTo(const Rung& last) const {
    Growth growth{.measure = last.end == Overflowed ? Measure::Stack : Measure::Time,
                  .pump = pump.name};
    const Rung* high = nullptr;
    for (const auto& [n, rung] : rungs_) {
        if (n == last.n || (n < last.n && rung.end == Finished)) {
            growth.points.push_back(rung.point());
            high = rung.end == Finished ? &rung : high;
        }
    }
    if (last.end == Cut &&
        (high == nullptr || (high->n + 1 == last.n && last.cpu() > endlessRise * high->cpu()))) {
        return growth;
    }
    const auto slope = high != nullptr ? slopeTo(*high, growth.measure) : std::nullopt;
    if (!slope) {
        return std::nullopt;
    }
    // A rung that was cut off takes at least that long.
    const bool explodes = growth.measure == Measure::Stack
                              ? slope->isSteep()
                              : isExponential(*high) || (last.end == Cut && isExponential(last));
    growth.kind = explodes ? Growth::Kind::Exponential : Growth::Kind::Polynomial;
    growth.rate = explodes ? slope->factor()
                  : slope->isSteep()
                      ? degreeByBend(*high).value_or(slope->gain() * static_cast<double>(high->n))
                      : slope->degree();
    return growth;
}

} // namespace jitquake::harness
