// A campaign's folder. docs/findings.md gives the format.
#pragma once

#include "harness/finding/finding.h"
#include "harness/judge/judgement.h"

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
    std::string witness;          ///< Its version, if the target had one.
    bool isFurtherSample = false; ///< Of a known key. Those are not stored.
    /// If set, pumping has left nothing to do but confirm it.
    std::optional<Growth> growth;
    bool isMinimal = false;
};

struct FindingSummary {
    std::string id;
    std::string verdict;
    std::string signature;
    std::string runtime;
    std::filesystem::path folder;
    bool isNew = false;
};

struct StoredAdvisory {
    FindingSummary summary;
    std::string name;
    nlohmann::ordered_json origin;
    bool isMinimal = false;
};

/// Every change is one rename, so a kill loses nothing that was stored.
class Store {
  public:
    /// Throws `UserError` if another campaign is using the folder.
    explicit Store(std::filesystem::path folder);

    [[nodiscard]] std::optional<Position> position() const;
    void save(Position position) const;

    [[nodiscard]] std::vector<Sighting> sightings() const;
    void add(const Sighting& sighting) const;
    void remove(const Sighting& sighting) const;

    [[nodiscard]] std::vector<FindingSummary> findings() const;
    [[nodiscard]] std::vector<StoredAdvisory> advisories() const;
    /// A fault or an advisory.
    [[nodiscard]] FindingSummary add(const Finding& finding, const il::Bytes& original) const;

  private:
    [[nodiscard]] std::filesystem::path folderOf(const Sighting& sighting) const;

    std::filesystem::path folder_;
    jit::Descriptor lock_;
};

} // namespace jitquake::harness
