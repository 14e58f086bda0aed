// What a campaign, or one shard of it, tells the report: its runs so far, and what was news when.
#pragma once

#include "harness/records/known_list.h"

#include <nlohmann/json.hpp>

#include <set>

namespace jitquake::harness {

/// Counted over all runs in the folder.
struct Milestone {
    double seconds = 0;
    std::uint64_t programs = 0;
    std::uint64_t blocks = 0;
    std::uint64_t findings = 0;
};

struct Chronicle {
    static constexpr const char* fileName = "chronicle.json";

    std::filesystem::path folder;
    std::string started; ///< The last run, in UTC.
    std::vector<std::string> runtimes;
    /// The findings that a run which came to its end has told of. Any other is still news.
    std::set<std::string> told;
    std::set<std::string> news; ///< What the last run told of.
    std::vector<KnownFault> known;
    std::vector<Milestone> timeline;
    nlohmann::ordered_json totals =
        nlohmann::ordered_json::object(); ///< As `fuzz --json` gives them.

    static Chronicle read(const std::filesystem::path& folder);
    void write() const;

    /// Thins out the older ones, so that there are never many.
    void add(const Milestone& milestone);
};

} // namespace jitquake::harness
