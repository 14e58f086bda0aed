// A campaign's folder. docs/findings.md gives the format.
#pragma once

#include "harness/campaign/shard.h"
#include "harness/judge/judgement.h"
#include "harness/records/finding_record.h"

#include <set>

namespace jitquake::harness {

/// Where the search stands.
struct Position {
    std::uint64_t seed = 0;
    std::uint64_t programs = 0; ///< Drawn from that seed so far.
};

/// A fault that was seen, and waits to be minimized and confirmed.
struct Sighting {
    std::string runtime;
    Diagnosis diagnosis;
    il::Bytes image;
    nlohmann::ordered_json origin;
    jit::Profile profile = jit::Profile::Full;
    jit::Environment knobs;
    std::string witness;          ///< Its name, if the target had one.
    bool isFurtherSample = false; ///< Of a known key. Those are not stored.
    /// If set, pumping has left nothing to do but confirm it.
    std::optional<Growth> growth;
    bool isMinimal = false;
};

struct StoredAdvisory {
    FindingRecord record;
    std::string name;
    nlohmann::ordered_json origin;
    bool isMinimal = false;
};

/// Every change is one rename, so a kill loses nothing that was stored.
class Store {
  public:
    /// Throws `UserError` if another campaign is using the folder.
    explicit Store(std::filesystem::path folder, Shard shard = {});

    /// Holds all but the findings, which shards have in common.
    [[nodiscard]] const std::filesystem::path& ownFolder() const { return own_; }
    [[nodiscard]] const std::string& shard() const { return shard_; }
    [[nodiscard]] std::vector<std::filesystem::path> otherShards() const;

    [[nodiscard]] std::optional<Position> position() const;
    void save(Position position) const;

    [[nodiscard]] std::vector<Sighting> sightings() const;
    void add(const Sighting& sighting) const;
    void remove(const Sighting& sighting) const;

    /// Keeps it apart, as a fault that did not repeat.
    void addFlaky(const Sighting& sighting) const;
    /// Keeps it apart, as wrong code that passed for a known bug though its signature is new.
    void addRepeat(const Finding& finding) const;

    /// Less those whose ids the caller has already.
    [[nodiscard]] std::vector<FindingRecord>
    findings(const std::set<std::string>& except = {}) const;
    [[nodiscard]] std::vector<StoredAdvisory> advisories() const;
    /// A fault or an advisory. If another shard was quicker, its finding is returned.
    [[nodiscard]] FindingRecord add(const Finding& finding, const il::Bytes& original) const;
    /// For a finding that has grown or shrunk since it was added.
    void rewrite(const std::filesystem::path& folder, const Finding& finding) const;
    /// Puts `finding` in the place of the one in `folder`, whose repro stays beside it.
    void replace(const std::filesystem::path& folder, Finding finding,
                 const il::Bytes& original) const;

  private:
    void write(const std::filesystem::path& folder, Finding finding) const;
    [[nodiscard]] std::filesystem::path folderOf(const Sighting& sighting) const;

    std::filesystem::path folder_;
    std::string shard_;
    std::filesystem::path own_;
    std::filesystem::path staging_;
    jit::Descriptor commonLock_;
    jit::Descriptor ownLock_;
};

} // namespace jitquake::harness
