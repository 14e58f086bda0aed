#include "harness/pump/prospect.h"

#include "harness/judge/lab.h"
#include "harness/pump/climb.h"
#include "harness/pump/seedling.h"
#include "harness/pump/shrink.h"
#include "harness/text.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;
using enum Rung::End;

/// Screening starts at this many instructions, and goes on while the cost is a little too high.
constexpr std::size_t firstSize = 600;
constexpr std::size_t lastSize = 40'000;
constexpr double doubtfulDegree = 1.15;
constexpr double suspectDegree = 1.45;
constexpr Duration screeningCap = 100ms;
constexpr Duration shrinkingCost = 30ms;
/// No ordinary compilation comes near it.
constexpr std::uint64_t deepStack = 96 << 10;
constexpr std::uint64_t largeFrame = 16 << 10;

/// A lab of its own, with a stack of another size.
class OtherStack {
  public:
    OtherStack(const Site& site, std::uint64_t stack)
        : lab_(site.target.withStack(stack), site.invocation) {
        lab_.deadline = site.deadline;
    }

    [[nodiscard]] const Target& target() const { return lab_.target; }
    Runner runner() {
        return [this](const il::Bytes& image, Duration cap) {
            jit::Request request = lab_.request(image);
            request.compileLimit = cap;
            return lab_.run(Setting::Tested, request);
        };
    }

  private:
    Lab lab_;
};

class Prospector {
  public:
    Prospector(const Site& site, const il::Module& source, Seedling seedling,
               generator::Choices& choices)
        : site_(site), limits_(site.target.limits), source_(source), choices_(choices),
          fitsSource_(seedling.fitsSource), result_{.pump = seedling.pump.name},
          ladder_(std::move(seedling.base), std::move(seedling.pump), site.target, site.runner) {}

    Prospect run() && {
        screen();
        return std::move(result_);
    }

  private:
    void screen() {
        std::size_t n = std::max<std::size_t>(2, firstSize / ladder_.pump.unit);
        for (;;) {
            const Rung& rung = ladder_.measure(n, limits_.scaled(screeningCap));
            // Most of what is slow is known, and a run that is cut off costs a worker too.
            n *= rung.cpu() > limits_.scaled(screeningCap / 50) ? 2 : 4;
            if (rung.end != Finished) {
                return examine(rung);
            }
            const std::optional<Slope> slope = ladder_.slopeTo(rung);
            if (!slope) {
                continue;
            }
            if (slope->degree() > suspectDegree && rung.cpu() > limits_.scaled(shrinkingCost / 2)) {
                return pursueCost(rung, slope->isSteep());
            }
            if (rung.stackBytes > deepStack &&
                ladder_.slopeTo(rung, Growth::Measure::Stack)->degree() > 0.3) {
                return pursueStack(rung);
            }
            if (fitsSource_ && rung.compilation.frameBytes > largeFrame) {
                return pursueFrame(rung);
            }
            if (slope->degree() < doubtfulDegree || rung.cpu() > limits_.scaled(screeningCap / 5) ||
                n * ladder_.pump.unit > lastSize) {
                return;
            }
        }
    }

    void examine(const Rung& unfinished) {
        if (unfinished.end == Cut) {
            pursueCost(unfinished, true);
        } else if (unfinished.end == Overflowed) {
            pursueStack(unfinished);
        } else if (unfinished.end == Crashed && isNew(unfinished)) {
            result_.program = ladder_.at(unfinished.n);
        }
    }

    bool isNew(const Rung& rung) {
        result_.metKnownFault = rung.isNamed(site_.target.runtime, site_.isKnown);
        return !result_.metKnownFault;
    }

    bool isWanted(const Rung& rung, bool isSteep) {
        const Pursuit pursuit = isSteep ? Pursuit::Steep : Pursuit::Polynomial;
        if (!isNew(rung)) {
            return false;
        }
        if (!tried_.contains({pursuit, rung.signature}) && !isCommitted_ &&
            (!site_.effort.allows(pursuit) ||
             !site_.effort.isWorthTrying(pursuit, rung.signature, choices_))) {
            return false;
        }
        tried_.emplace(pursuit, rung.signature);
        result_.pursuit = pursuit;
        return true;
    }

    void pursueCost(const Rung& suspect, bool isSteep) {
        if (isWanted(suspect, isSteep)) {
            growCost();
        }
        for (const auto& [pursuit, signature] : tried_) {
            site_.effort.noteAttempt(pursuit, signature);
        }
    }

    void growCost() {
        const Wanted wanted = std::bind_front(&Prospector::isWanted, this);
        // Shrinking is worth its time only for what can get this far.
        const std::optional<Rung> promising = climbToCost(ladder_, limits_.slow / 2, wanted);
        if (!promising) {
            return;
        }
        isCommitted_ = true;
        const auto slope =
            ladder_.top() != nullptr ? ladder_.slopeTo(*ladder_.top()) : std::nullopt;
        const bool isSteep = slope && slope->isSteep();
        if (const auto model = site_.shrinks ? modelOf(*promising) : std::nullopt) {
            Ladder small = shrunk(ladder_, *model, isSteep, site_.target, site_.runner);
            if (offerCost(small, wanted)) {
                return;
            }
            result_.isMinimal = false;
        }
        offerCost(ladder_, wanted);
    }

    /// A quick rung with the signature of `slow`.
    std::optional<Rung> modelOf(const Rung& slow) {
        const Rung* top = ladder_.top();
        const auto slope = top != nullptr ? ladder_.slopeTo(*top) : std::nullopt;
        for (Duration cost = limits_.scaled(shrinkingCost); slope && cost < top->cpu(); cost *= 3) {
            const double n = slope->nFor(jit::seconds(cost) / jit::seconds(top->cpu()));
            const Rung& rung =
                ladder_.measure(static_cast<std::size_t>(std::max(1.0, n + 0.5)), top->cpu());
            if (rung.cpu() > cost / 2 && rung.isNamed(site_.target.runtime, slow.signature)) {
                Rung model = rung;
                model.signature = slow.signature;
                return model;
            }
        }
        return std::nullopt;
    }

    /// Measured at the size that it was shrunk at, and below.
    Ladder shrunk(const Ladder& ladder, const Rung& model, bool isSteep, const Target& target,
                  const Runner& runner) {
        const Duration time =
            result_.pursuit == Pursuit::Polynomial ? limits_.timeout : 2 * limits_.timeout;
        Shrunk small = shrinkBase(ladder, model, isSteep, target, runner,
                                  site_.deadline.orEarlier(Deadline::after(time)));
        result_.isMinimal = small.isMinimal;
        Ladder made(std::move(small.base), std::move(small.pump), ladder.target, ladder.runner);
        for (const std::size_t n : {(small.n + 1) / 2, small.n}) {
            made.measure(n, limits_.slow);
        }
        return made;
    }

    bool offerCost(Ladder& ladder, const Wanted& wanted) {
        const auto summit = climbToCost(ladder, limits_.costWithMargin(), wanted);
        const auto growth = summit ? ladder.growthTo(*summit) : std::nullopt;
        if (!growth || !limits_.isUnusuallySlow(summit->compilation)) {
            return false;
        }
        offer(ladder, *summit, summit->end == Cut ? Verdict::JitHang : Verdict::JitSlow,
              fmt::format("{}{:.1f} s", summit->end == Cut ? "over " : "",
                          jit::seconds(summit->cpu())));
        // What is endless needs few copies, and is better left to the minimizer.
        result_.growth = growth->kind != Growth::Kind::Endless ? growth : std::nullopt;
        return true;
    }

    void offer(const Ladder& ladder, const Rung& rung, Verdict verdict, const std::string& cost) {
        result_.program = ladder.at(rung.n);
        result_.diagnosis = {verdict, rung.signature,
                             fmt::format("{} at n = {} ({})", cost, rung.n, ladder.pump.name),
                             rung.compilation};
    }

    void pursueStack(const Rung& suspect) {
        if (!site_.effort.allows(Pursuit::Stack) ||
            (suspect.end == Overflowed && !isNew(suspect))) {
            return;
        }
        result_.pursuit = Pursuit::Stack;
        for (std::size_t n = suspect.n; ladder_.top() == nullptr && n > 1;) {
            ladder_.measure(n = (n + 3) / 4, limits_.slow);
        }
        const std::optional<Rung> overflow = climbToOverflow(ladder_);
        if (overflow && !overflow->signature.empty() && isNew(*overflow) &&
            site_.effort.isWorthTrying(Pursuit::Stack, overflow->signature, choices_)) {
            growOverflow(*overflow);
            site_.effort.noteAttempt(Pursuit::Stack, overflow->signature);
        }
    }

    void growOverflow(const Rung& overflow) {
        // A quarter of the stack is filled by a quarter of the copies, with the same margin.
        OtherStack tight(site_, std::max<std::uint64_t>(limits_.stack / 4, 192 << 10));
        Ladder quick(ladder_.base(), ladder_.pump, tight.target(), tight.runner());
        const Rung& model = quick.measure(1 + overflow.n * 3 / 8, limits_.slow);
        if (site_.shrinks && model.signature == overflow.signature) {
            Ladder small = shrunk(ladder_, model, false, tight.target(), tight.runner());
            if (offerOverflow(small)) {
                return;
            }
            result_.isMinimal = false;
        }
        offerOverflow(ladder_);
    }

    /// The signature is that on the target's stack, of a program that overflows a larger one too.
    bool offerOverflow(Ladder& ladder) {
        OtherStack roomy(site_, limits_.stack * 3 / 2);
        Ladder withMargin(ladder.base(), ladder.pump, roomy.target(), roomy.runner());
        if (ladder.top() != nullptr) {
            withMargin.measure((ladder.top()->n + 1) / 2, limits_.slow);
            withMargin.measure(ladder.top()->n, limits_.slow);
        }
        const auto summit = climbToOverflow(withMargin);
        if (!summit) {
            return false;
        }
        const Rung& rung = ladder.measure(summit->n, limits_.timeout);
        if (rung.end != Overflowed || !isNew(rung)) {
            return false;
        }
        offer(ladder, rung, Verdict::JitStackOverflow,
              "the JIT used up " + sizeText(limits_.stack));
        result_.growth = withMargin.growthTo(*summit);
        return true;
    }

    /// Only a program that runs can overflow by its frames, so the source is pumped as a whole.
    void pursueFrame(const Rung& suspect) {
        const std::size_t n = 2 * suspect.n * limits_.stack / suspect.compilation.frameBytes;
        if (site_.effort.allows(Pursuit::Frame) && n > 1 && n * ladder_.pump.unit < lastSize) {
            result_.pursuit = Pursuit::Frame;
            il::Module pumped = source_;
            ladder_.pump.apply(pumped, n);
            if (auto valid = Validator(source_).admit(std::move(pumped))) {
                result_.program = std::move(valid->module);
            }
        }
    }

    const Site& site_;
    const Limits& limits_;
    const il::Module& source_;
    generator::Choices& choices_;
    bool fitsSource_;
    bool isCommitted_ = false;
    Prospect result_;
    Ladder ladder_;
    std::set<std::pair<Pursuit, std::string>> tried_;
};

} // namespace

Prospect prospect(const Site& site, const il::Module& source, generator::Choices& choices) {
    std::optional<Seedling> seedling = drawSeedling(source, choices);
    return seedling ? Prospector(site, source, std::move(*seedling), choices).run() : Prospect();
}

} // namespace jitquake::harness
