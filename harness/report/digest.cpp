#include "harness/report/digest.h"

#include "harness/records/stored.h"

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

bool isCampaign(const fs::path& folder) {
    return is_directory(folder / "findings") || exists(folder / Chronicle::fileName);
}

/// The campaign itself, and its shards.
std::vector<fs::path> partsOf(const fs::path& campaign) {
    std::vector parts{campaign};
    parts.append_range(foldersWith(campaign / "shards", Chronicle::fileName));
    return parts;
}

std::set<fs::path> campaignsIn(const std::vector<fs::path>& folders) {
    std::set<fs::path> campaigns;
    for (const fs::path& folder : folders) {
        const std::vector<fs::path> found =
            isCampaign(folder) ? std::vector{folder} : foldersWith(folder, ".");
        if (std::ranges::none_of(found, isCampaign)) {
            throw jit::UserError(
                fmt::format("there is no campaign in {}: give a folder that `fuzz --out` made",
                            folder.string()));
        }
        for (const fs::path& each : found) {
            if (isCampaign(each)) {
                campaigns.insert(canonical(each));
            }
        }
    }
    return campaigns;
}

class Merger {
  public:
    std::vector<ReportedFault> faults;

    void add(const KnownFault& known) {
        std::optional<FindingRecord> record;
        if (!bySignature_.contains(known.signature) && !known.folder.empty() &&
            exists(known.folder / "finding.json")) {
            record = FindingRecord::read(known.folder);
        }
        const std::size_t index = groupOf(known.signature, record);
        ReportedFault& fault = faults[index];
        if (known.isListed && fault.novelty == Novelty::New) {
            fault.novelty = Novelty::Known;
        }
        fault.note = fault.note.empty() ? known.note : fault.note;
        fault.isMarkedFixed = fault.isMarkedFixed || known.isMarkedFixed;
        if (record) {
            take(fault, std::move(*record));
        }
        for (const auto& [runtime, replay] : known.replays) {
            replayed_[index] = replayed_[index] || replay.shows;
            if (replay.shows) {
                bySignature_.try_emplace(replay.signature, index);
                markShown(fault, runtime);
            } else {
                fault.showsOn[runtime] = false;
            }
        }
    }

    void add(FindingRecord record, bool isNews) {
        const std::size_t index = groupOf(record.signature, record);
        ReportedFault& fault = faults[index];
        if (isNews) {
            replayed_[index] = true;
            markShown(fault, record.runtime);
        } else if (fault.novelty == Novelty::New) {
            fault.novelty = Novelty::Known;
        }
        take(fault, std::move(record));
    }

    void finish() {
        for (std::size_t index = 0; index < faults.size(); ++index) {
            const auto replayed = replayed_.find(index);
            if (faults[index].novelty == Novelty::Known &&
                (replayed == replayed_.end() ? faults[index].isMarkedFixed : !replayed->second)) {
                faults[index].novelty = Novelty::Fixed;
            }
        }
        std::ranges::sort(faults, {}, [](const ReportedFault& each) {
            const bool isPolynomial = each.record && each.record->growth &&
                                      each.record->growth->kind == Growth::Kind::Polynomial &&
                                      isCost(each.record->verdict);
            return std::tuple(each.novelty, isPolynomial,
                              each.record ? each.record->verdict : Verdict::Ok,
                              std::string_view(each.signature));
        });
    }

  private:
    struct Group {
        std::size_t index = 0;
        WrongCode first;
    };

    /// However alike they look, neither can stand for the other on a runtime where it is right.
    static bool isToldApart(const ReportedFault& fault, const FindingRecord& record) {
        const auto tried = fault.showsOn.find(record.runtime);
        return (tried != fault.showsOn.end() && !tried->second) ||
               (fault.record && std::ranges::contains(record.spread.clean, fault.record->runtime));
    }

    static void markShown(ReportedFault& fault, const std::string& runtime) {
        if (fault.isMarkedFixed) {
            fault.novelty = Novelty::Regressed;
        }
        fault.showsOn[runtime] = true;
    }

    static void take(ReportedFault& fault, FindingRecord record) {
        fault.showsOn.try_emplace(record.runtime, true);
        for (const std::string& runtime : record.spread.affected) {
            fault.showsOn.try_emplace(runtime, true);
        }
        for (const std::string& runtime : record.spread.clean) {
            fault.showsOn.try_emplace(runtime, false);
        }
        if (!fault.record || record.instructions < fault.record->instructions) {
            fault.record = std::move(record);
        }
    }

    std::size_t groupOf(const std::string& signature, const std::optional<FindingRecord>& record) {
        const auto [entry, isUnseen] = bySignature_.try_emplace(signature, faults.size());
        if (isUnseen && record && isWrongCode(record->verdict)) {
            // Two shards may have minimized one bug into different programs.
            WrongCode added = record->wrongCode();
            std::vector<Group>& kin = wrongCode_[added.hasPhase() ? added.phase : keyOf(signature)];
            const auto twin = std::ranges::find_if(kin, [&](const Group& each) {
                return !added.traits.empty() && !isToldApart(faults[each.index], *record) &&
                       shareCause(each.first, added);
            });
            if (twin != kin.end()) {
                entry->second = twin->index;
            } else if (!added.traits.empty()) {
                kin.push_back({faults.size(), std::move(added)});
            }
        }
        if (entry->second == faults.size()) {
            faults.push_back({.signature = signature});
        }
        return entry->second;
    }

    std::map<std::string, std::size_t> bySignature_;
    std::map<std::string, std::vector<Group>> wrongCode_;
    std::map<std::size_t, bool> replayed_; ///< Whether it showed on any runtime of the last runs.
};

/// Each name once, however many shards have it.
void addByName(std::vector<fs::path>& kept, std::set<fs::path>& names,
               const std::vector<fs::path>& folders) {
    std::ranges::copy_if(folders, std::back_inserter(kept), [&](const fs::path& each) {
        return names.insert(each.filename()).second;
    });
}

} // namespace

std::string_view nameOf(Novelty novelty) {
    constexpr std::array names{"regressed", "new", "known", "fixed"};
    return names.at(static_cast<std::size_t>(novelty));
}

std::string_view ReportedFault::kind() const { return record ? nameOf(record->verdict) : "listed"; }

std::string ReportedFault::title() const { return record ? record->id() : signature; }

Digest Digest::of(const std::vector<fs::path>& folders, const std::string& shard) {
    Digest digest;
    std::vector<std::pair<FindingRecord, bool>> findings;
    std::set<fs::path> names;
    for (const fs::path& campaign : campaignsIn(folders)) {
        std::set<std::string> old;
        for (const fs::path& part :
             shard.empty() ? partsOf(campaign) : std::vector{campaign / "shards" / shard}) {
            if (exists(part / Chronicle::fileName)) {
                const Chronicle& chronicle = digest.chronicles.emplace_back(Chronicle::read(part));
                std::ranges::set_difference(chronicle.told, chronicle.news,
                                            std::inserter(old, old.end()));
            }
            digest.pending += foldersWith(part / "pending", "sighting.json").size();
            addByName(digest.flaky, names, foldersWith(part / "flaky", "sighting.json"));
            addByName(digest.advisories, names, foldersWith(part / "advisories", "finding.json"));
        }
        for (FindingRecord& record : faultsIn(campaign / "findings")) {
            if (shard.empty() || record.shard == shard) {
                const bool isNews = !old.contains(record.id());
                findings.emplace_back(std::move(record), isNews);
            }
        }
    }
    Merger merger;
    for (const Chronicle& chronicle : digest.chronicles) {
        for (const KnownFault& known : chronicle.known) {
            merger.add(known);
        }
    }
    for (auto& [record, isNews] : findings) {
        merger.add(std::move(record), isNews);
    }
    merger.finish();
    digest.faults = std::move(merger.faults);
    return digest;
}

std::size_t Digest::count(Novelty novelty) const {
    return static_cast<std::size_t>(std::ranges::count(faults, novelty, &ReportedFault::novelty));
}

std::vector<std::string> Digest::runtimes() const {
    std::set<std::string, decltype(&jit::isOlderVersion)> all(jit::isOlderVersion);
    for (const Chronicle& chronicle : chronicles) {
        all.insert(chronicle.runtimes.begin(), chronicle.runtimes.end());
    }
    for (const ReportedFault& fault : faults) {
        for (const auto& [runtime, shows] : fault.showsOn) {
            all.insert(runtime);
        }
    }
    return {all.begin(), all.end()};
}

double Digest::sum(const char* total) const {
    double value = 0;
    for (const Chronicle& chronicle : chronicles) {
        value += numberIn(chronicle.totals, total);
    }
    return value;
}

double numberIn(const nlohmann::ordered_json& object, const char* name) {
    const auto found = object.find(name);
    return found != object.end() && found->is_number() ? found->get<double>() : 0;
}

} // namespace jitquake::harness
