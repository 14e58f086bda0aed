// One faulty program on its way down: the steps that it has taken, and the means to take more, to
// go back, and to confirm one. Each kind of fault has its own procedure on top of this.
#pragma once

#include "harness/minimize/minimizer.h"
#include "harness/minimize/regrow.h"

namespace jitquake::harness {

/// Long enough for a hundred stack samples, and short enough to pay for at each step.
inline constexpr Duration firstCostDemand = std::chrono::milliseconds(50);

class Shrinking {
  public:
    Shrinking(Minimization given, const il::Module& program, const Diagnosis& diagnosis);

    Minimization job;
    Fault fault;
    std::vector<il::Bytes> history; ///< The original, then ever smaller programs.
    bool hasStackMargin = true;
    bool isGone = false; ///< The program did not show its fault again.

    [[nodiscard]] const Limits& limits() const { return job.target.limits; }
    [[nodiscard]] il::Module latest() const;
    [[nodiscard]] Judgement judgeLatest() const;
    [[nodiscard]] FaultTest testFor(Demand demand, Deadline deadline) const;

    /// Leaves the job's target with no profile or knob that the fault can do without.
    void simplifyTarget();
    /// Reduces the last of the history. Returns false if time ran out.
    bool reduceAt(Demand demand, Deadline deadline, bool confirmsEachStep = false);
    /// Goes back to a late program that `accepts`, in growing steps. False if not even the first
    /// is.
    bool rewind(const std::function<bool()>& accepts);
    bool rewindTo(Demand demand);

    /// Of the latest program, which has wrong code. One that is still large is left as it is.
    [[nodiscard]] il::Module essence() const;

    [[nodiscard]] std::optional<Finding> confirmLatest(bool isMinimal) const;
    [[nodiscard]] std::optional<Finding> confirmGrown(const Regrown& grown, bool isMinimal) const;

    /// For a round of reducing in which each step is dear.
    [[nodiscard]] Deadline dearRoundEnd() const;
    [[nodiscard]] Deadline growthEnd() const;

  private:
    [[nodiscard]] std::optional<Finding> confirm(const il::Module& module, bool isMinimal) const;
    void remember(const il::Bytes& image);
    void tryFocus(Gate& gate);

    Diagnosis diagnosis_;
    std::size_t originalInstructions_;
    /// Starting a worker costs as much as a dozen tests, so the steps of one thread share theirs.
    std::shared_ptr<WorkerPool> workers_;
};

std::optional<Finding> minimizeCost(Shrinking& shrinking);
/// For an overflow of the JIT. Nothing if it could not be grown back to the full stack.
std::optional<Finding> minimizeOnSmallStack(Shrinking& shrinking);
/// Adds a step that overflows the stack that is demanded. False if none could be grown.
bool growStackMargin(Shrinking& shrinking, Demand demand);

} // namespace jitquake::harness
