// A finding as its folder holds it, which may be from any earlier release.
#pragma once

#include "harness/finding/finding.h"
#include "harness/finding/likeness.h"

namespace jitquake::harness {

struct FindingRecord {
    std::filesystem::path folder;
    Verdict verdict = Verdict::Ok; ///< `Ok` for an advisory.
    std::string signature;
    std::string phase;
    std::string runtime;
    std::string build; ///< Empty in a finding of the first release.
    std::string witness;
    std::uint64_t stackBytes = 0;
    jit::Environment environment;
    std::vector<std::string> arguments;
    std::optional<int> healthyExitCode;
    std::size_t instructions = 0;
    std::vector<std::string> cures;
    Spread spread;
    std::optional<Growth> growth;
    std::string shard; ///< That found it, if the campaign had shards.

    /// Throws `UserError` if finding.json is damaged or of a newer format.
    static FindingRecord read(const std::filesystem::path& folder);

    [[nodiscard]] std::string id() const { return folder.filename(); }
    /// Whether its signature holds on that runtime.
    [[nodiscard]] bool isOf(const jit::Runtime& other) const {
        return build.empty() ? runtime == other.version && other.major() != 0
                             : build == other.build();
    }
    /// `repro.dll`, or else `repro.il`.
    [[nodiscard]] std::filesystem::path program() const;
    /// The traits are the signature's, or else the program's; none if that cannot be read.
    [[nodiscard]] WrongCode wrongCode() const;
};

/// The faults in a finding's folder, in a folder of those, or in a campaign's.
std::vector<FindingRecord> faultsIn(const std::filesystem::path& folder);

} // namespace jitquake::harness
