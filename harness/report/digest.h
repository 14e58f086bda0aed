// What any number of campaigns and shards have found, with each fault once.
#pragma once

#include "harness/records/chronicle.h"
#include "harness/records/finding_record.h"

namespace jitquake::harness {

/// In the order in which a reader wants them.
enum class Novelty : std::uint8_t { Regressed, New, Known, Fixed };

std::string_view nameOf(Novelty novelty);

struct ReportedFault {
    Novelty novelty = Novelty::New;
    std::string signature;
    std::string note;
    bool isMarkedFixed = false;
    std::optional<FindingRecord> record; ///< The smallest. None if a list has only the signature.
    std::map<std::string, bool> showsOn; ///< By runtime.

    [[nodiscard]] bool needsAttention() const { return novelty <= Novelty::New; }
    /// The verdict, or what stands for it.
    [[nodiscard]] std::string_view kind() const;
    [[nodiscard]] std::string title() const;
};

struct Digest {
    std::vector<ReportedFault> faults; ///< By novelty, then by what they cost a user.
    std::vector<Chronicle> chronicles;
    std::vector<std::filesystem::path> advisories;
    std::vector<std::filesystem::path> flaky;
    std::size_t pending = 0;

    /// Each of `folders` is a campaign's, or holds such. Throws `UserError` for any other.
    /// With `shard`, the digest is of that one alone.
    static Digest of(const std::vector<std::filesystem::path>& folders,
                     const std::string& shard = "");

    [[nodiscard]] std::size_t count(Novelty novelty) const;
    /// Oldest first.
    [[nodiscard]] std::vector<std::string> runtimes() const;
    /// Of one of the last runs' totals.
    [[nodiscard]] double sum(const char* total) const;
};

/// 0 if there is none.
double numberIn(const nlohmann::ordered_json& object, const char* name);

} // namespace jitquake::harness
