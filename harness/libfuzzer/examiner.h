// Judges libFuzzer's inputs on one runtime, and turns what the JIT did into counters.
#pragma once

#include "generator/il/module.h"
#include "harness/judge/judgement.h"
#include "harness/judge/lab.h"
#include "harness/libfuzzer/muted_faults.h"
#include "harness/search/cost_records.h"
#include "jit/coverage/coverage.h"

namespace jitquake::harness {

/// What is known of an input before it is read.
enum class Source : std::uint8_t { Outside, Generator, Mutators };

struct Examination {
    bool isHealthy = false;
    std::size_t newBlocks = 0;
    /// One that is not known, and that plain dotnet repeats.
    std::optional<Diagnosis> fault;
};

class Examiner {
  public:
    /// An input sets the counters of the blocks that no earlier one reached; with `countsAll`, of
    /// all its blocks, which takes ten times as long.
    Examiner(const jit::Runtime& runtime, MutedFaults known, std::span<std::uint8_t> counters,
             bool countsAll);

    Examination examine(std::span<const std::uint8_t> image, Source source);

    /// The repro of the input's fault. Empty if it has none, or time runs out.
    il::Bytes minimize(std::span<const std::uint8_t> image, Deadline searchEnd);

  private:
    struct Trial {
        il::Module program;
        Invocation invocation;
        Judgement judgement;
    };

    jit::Request request(const Lab& lab, std::span<const std::uint8_t> image);
    std::optional<Trial> judgeOutsider(std::span<const std::uint8_t> image);
    std::size_t count(const Judgement& judgement);

    Lab lab_;
    MutedFaults known_;
    std::span<std::uint8_t> counters_;
    bool countsAll_;
    std::shared_ptr<jit::Coverage> coverage_;
    CostRecords records_;
    std::map<std::string, int> refutations_;
};

} // namespace jitquake::harness
