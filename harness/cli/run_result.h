// What `run` says of one file on one runtime, as lines and as JSON.
#pragma once

#include "harness/advise/advisory.h"
#include "harness/judge/library.h"
#include "harness/measures_output.h"

namespace jitquake::harness {

class RunResult {
  public:
    RunResult(const ProgramFile& file, const Target& target, Judgement ofProgram,
              const Advice& advice);
    RunResult(const ProgramFile& file, const Target& target, LibraryJudgement ofLibrary,
              const Advice& advice);

    Judgement judgement; ///< Of a library, only the diagnosis.

    [[nodiscard]] bool isFault() const { return harness::isFault(judgement.verdict); }
    void print(bool asJson) const;

  private:
    void begin(const ProgramFile& file, const Target& target, const Advice& advice,
               const Extremes& extremes);
    void addLine(std::string_view label, std::string_view value);
    void addWorstMethods(std::vector<jit::Compilation>& compiled);

    nlohmann::ordered_json object_;
    std::vector<std::string> lines_;
};

} // namespace jitquake::harness
