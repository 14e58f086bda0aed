// Tells quickly whether a candidate still has a given fault, and is still a healthy program.
#pragma once

#include "generator/il/module.h"
#include "harness/judge/judgement.h"
#include "harness/judge/lab.h"

namespace jitquake::harness {

/// How a program ends when it is compiled correctly.
struct Health {
    jit::Ending ending = jit::Ending::Exited;
    int exitCode = 0;
    std::string exception;

    static Health of(const jit::Observation& run) { return {run.ending, run.exitCode, run.detail}; }
    bool operator==(const Health&) const = default;
};

struct Fault {
    Verdict verdict = Verdict::Ok;
    std::string signature;
    bool isInBaseline = false;
    /// None if the program was never healthy, which only a fault inside a compilation allows.
    std::optional<Health> health;
    /// For the program's own code: reductions often make it endless.
    Duration runLimit{};
    /// For the compilations of a fault that is not of cost: reductions can make those hang too.
    Duration compileLimit{};
    /// Backward jumps that are ample for the program; 0 if that is not known.
    std::int32_t fuel = 0;

    [[nodiscard]] Setting faultySetting() const {
        return isInBaseline ? Setting::Baseline : Setting::Tested;
    }
    [[nodiscard]] Setting healthySetting() const {
        return isInBaseline ? Setting::Tested : Setting::Baseline;
    }
};

/// Runs the program where it should be healthy, and keeps what it does there.
Fault describeFault(Lab& lab, const Diagnosis& diagnosis, std::span<const std::uint8_t> image);

/// How strongly the fault must show.
struct Demand {
    Duration cost{};         ///< Of a fault of cost: the least time of the compilation.
    std::uint64_t stack = 0; ///< The stack to run on.
    bool keepsKey = true;    ///< Of wrong code: otherwise any wrong result will do.
};

class FaultTest {
  public:
    FaultTest(const Target& target, const Invocation& invocation, Fault fault, Demand demand,
              Deadline deadline, std::shared_ptr<WorkerPool> workers = {});

    /// `module` is the image's, and lets an endless loop be seen without waiting for it.
    bool shows(std::span<const std::uint8_t> image, const il::Module* module = nullptr);

    /// The time of the compilation that has the fault's signature, or at least `cap` if it was cut
    /// off there. Nothing if there is none, or if the program is not healthy.
    std::optional<Duration> cost(std::span<const std::uint8_t> image, Duration cap);

    /// The faulty run, in which compilations are cut off at `cap`. Nothing if the program is not
    /// healthy.
    std::optional<jit::Observation> observe(std::span<const std::uint8_t> image, Duration cap);

    /// Of wrong code: see `blamePhase`.
    std::string guiltyPhase(std::span<const std::uint8_t> image);

    /// With the stack that is demanded.
    [[nodiscard]] const Target& target() const { return lab_.target; }
    [[nodiscard]] bool isOutOfTime() const { return lab_.deadline.hasPassed(); }
    [[nodiscard]] const Fault& fault() const { return fault_; }

  private:
    [[nodiscard]] jit::Request request(std::span<const std::uint8_t> image) const;
    /// Nothing if the program is not healthy.
    std::optional<jit::Observation> runHealthy(std::span<const std::uint8_t> image);

    std::uint64_t baselineStack_;
    Lab lab_;
    Fault fault_;
    Demand demand_;
};

} // namespace jitquake::harness
