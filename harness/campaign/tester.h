// What a strategy runs its programs with: one job's workers, tied to the campaign's counts and
// triage.
#pragma once

#include "generator/choices.h"
#include "harness/campaign/shared_state.h"
#include "harness/campaign/turn_meter.h"

namespace jitquake::harness {

/// A program under test.
struct Specimen {
    /// `origin` names the seed and the strategy. Throws `FormatError` if there can be no image.
    Specimen(il::Module program, nlohmann::ordered_json madeBy);

    il::Module module;
    il::Bytes image;
    nlohmann::ordered_json origin;
    Keeping keeping;
    /// It is run unoptimized first, and dropped unless it soon returns.
    bool mayNotEnd = false;
};

class Tester {
  public:
    explicit Tester(SharedState& campaign);

    /// That of one of the campaign's runtimes, under its plainest profile.
    Lab& lab(generator::Choices& choices);
    /// With the target's limits. It cuts short a compilation that shows a known fault of cost.
    [[nodiscard]] jit::Request request(const Lab& lab, std::span<const std::uint8_t> image) const;
    [[nodiscard]] bool isKnown(const Lab& lab, const std::string& signature) const;

    /// Runs a program optimized. Nothing is judged or reported.
    jit::Observation measure(Lab& lab, const jit::Request& request);

    /// Judges and counts the program, and reports its fault if that is new.
    Judgement test(Lab& lab, Specimen& specimen);
    /// On every runtime, under a profile that is drawn. Their baselines are compared.
    void test(Specimen& specimen);

    /// For a fault that a strategy has made sure of itself. Fills in what `target` says.
    void report(const Target& target, Sighting sighting);
    /// Counts `cpu` as spent on a fault that the campaign had.
    void countKnownFault(Duration cpu);

    void beginTurn() { meter_.begin(); }
    /// Of the turn so far.
    [[nodiscard]] Yield yield() const { return meter_.yield(); }
    /// Counts the turn's program, once for each runtime that ran it.
    Yield endTurn();

  private:
    void pursue(const Target& target, const Judgement& judgement, Specimen& specimen);
    /// A worker that a known fault has ended is paid for by the next run.
    void countRestart(const jit::Observation& run, Duration spent);
    void sampleAdvisories(Lab& lab, const Specimen& specimen, const Judgement& judgement);
    void investigate(const Target& target, const Judgement& judgement, Specimen& specimen);
    [[nodiscard]] bool repeatsInFreshWorker(const Target& target, const Judgement& first,
                                            const il::Bytes& image) const;

    SharedState& campaign_;
    Labs labs_;
    TurnMeter meter_{labs_};
    bool hasMetKnownFault_ = false; ///< Since a worker last started.
};

} // namespace jitquake::harness
