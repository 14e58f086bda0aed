// What an oracle has to work with. A new one is a file in oracles/ and a line in advisory.cpp.
#pragma once

#include "harness/advise/advisory.h"
#include "harness/advise/program_index.h"
#include "jit/inspection/inspection.h"

namespace jitquake::harness {

/// A program under the oracles. They share one inspection, and one reading of its image.
class Subject {
  public:
    Subject(Lab& where, jit::Request how, const jit::Observation& run, jit::Detail detail);

    Lab& lab;
    const jit::Request request;
    const jit::Observation& tested;
    Depth depth = Depth::Blame;

    const jit::Inspection& inspection();
    /// Of another run.
    [[nodiscard]] jit::Inspection inspect(const jit::Request& changed) const;
    /// Of the methods in `rows` of `image`, which are compiled and not run.
    [[nodiscard]] jit::Inspection inspectCompiling(std::span<const std::uint8_t> image,
                                                   jit::MethodRows rows);
    ProgramIndex& program();
    [[nodiscard]] bool wasSeenInPart() const { return inspection_ && !inspection_->isComplete; }

  private:
    jit::Environment settings_;
    std::optional<jit::Inspection> inspection_;
    std::optional<ProgramIndex> program_;
    std::optional<Lab> compiler_;
};

struct OracleResult {
    std::vector<Advisory> advisories; ///< Their names are filled in for them.
    std::string whyNotChecked;
};

struct Oracle {
    std::string_view name;
    std::string_view family; ///< The generator's, that provokes it.
    jit::Detail needs;
    OracleResult (*check)(Subject&);
};

} // namespace jitquake::harness
