// All that a campaign has learnt about where to search, and its files in the campaign's folder.
#pragma once

#include "harness/search/corpus.h"
#include "harness/search/cost_records.h"
#include "harness/search/ledger.h"
#include "harness/search/summary.h"
#include "jit/coverage/coverage.h"

namespace jitquake::harness {

/// What the campaign in `folder` has covered of that runtime's JIT.
std::shared_ptr<jit::Coverage> storedCoverage(const std::filesystem::path& folder,
                                              const jit::Runtime& runtime);

/// What may become of a program.
struct Keeping {
    std::size_t parts = 0; ///< Each is a method, with what it needs, and an entry of the corpus.
    std::uint64_t leastRarity = 0;
};

/// Safe to use from any thread.
class Guidance {
  public:
    Guidance(std::filesystem::path folder, std::span<const Target> targets);

    Corpus corpus;
    Ledger strategies{Ledger::Credit::Sole};
    Ledger profiles{Ledger::Credit::Sole};
    Ledger knobs;
    Ledger families;
    Ledger mutators;

    [[nodiscard]] std::shared_ptr<jit::Coverage> coverageOf(const jit::Runtime& runtime) const;
    [[nodiscard]] SearchSummary summary() const;

    /// Keeps the parts of a healthy program that reached new blocks or set a record of cost.
    /// Returns how many it kept.
    std::size_t consider(const il::Module& module, const jit::Runtime& runtime,
                         const Judgement& judgement, Keeping keeping);

    void save() const;

  private:
    std::filesystem::path folder_;
    std::map<std::string, std::shared_ptr<jit::Coverage>> coverages_;
    mutable std::mutex mutex_;
    CostRecords records_;
    std::uint64_t programs_ = 0;
};

} // namespace jitquake::harness
