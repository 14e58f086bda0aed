// Generates programs, judges them on every target, and turns each new fault into a finding.
#pragma once

#include "generator/generate.h"
#include "harness/campaign/store.h"
#include "harness/campaign/strategy.h"
#include "harness/campaign/totals.h"
#include "harness/records/known_list.h"
#include "harness/search/summary.h"

namespace jitquake::harness {

struct CampaignOptions {
    std::filesystem::path folder;
    std::vector<Target> targets; ///< One for each runtime.
    std::vector<jit::Profile> profiles{jit::Profile::Full, jit::Profile::Tiered,
                                       jit::Profile::Stress};
    generator::FamilySet families = generator::selectFamilies();
    std::vector<std::string> strategies = strategyNames();
    std::vector<std::filesystem::path> seeds; ///< The user's programs.
    std::vector<KnownFault> known;
    Shard shard;
    std::optional<Duration> time;
    std::optional<std::uint64_t> runs;
    std::optional<std::uint64_t> seed; ///< Otherwise the folder's, or a random one.
    std::size_t jobs = 1;
    bool minimizes = true;
    std::shared_ptr<const generator::Intrinsics> intrinsics; ///< `runCampaign` finds them.

    /// `fresh` alone is plain sampling. Any other campaign leans toward what has paid.
    [[nodiscard]] bool isSteered() const {
        return strategies.size() != 1 || strategies[0] != plainStrategy;
    }

    [[nodiscard]] il::Module generate(std::uint64_t programSeed) const {
        return generator::generateProgram(programSeed, families, intrinsics.get());
    }
};

struct CampaignStatus {
    Duration elapsed{};
    bool isSearching = true;
    Totals totals;
    std::vector<FindingRecord> findings;
    std::size_t pending = 0;
    std::vector<FindingRecord> advisories;
    SearchSummary search;
    std::set<std::string> newAdvisories; ///< Their ids.
    // These are known only at the end.
    std::set<std::string> news;         ///< Ids of findings.
    std::vector<std::string> regressed; ///< Signatures.
    std::filesystem::path report;

    [[nodiscard]] bool isNew(const FindingRecord& record) const {
        return news.contains(record.id()) || newAdvisories.contains(record.id());
    }
};

/// `observe` is called a few times a second, on the calling thread.
CampaignStatus runCampaign(const CampaignOptions& options,
                           const std::function<void(const CampaignStatus&)>& observe = {});

} // namespace jitquake::harness
