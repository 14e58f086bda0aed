#include "harness/campaign/store.h"

#include "harness/records/stored.h"
#include "harness/text.h"
#include "jit/os/scratch_folder.h"

#include <spdlog/spdlog.h>

#include <fcntl.h>
#include <sys/file.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr int campaignFormat = 1;
constexpr std::size_t mostFlaky = 100;
constexpr std::size_t mostRepeats = 200;

void writeSighting(const Sighting& sighting, const fs::path& folder) {
    Json json{{"format", campaignFormat},
              {"verdict", nameOf(sighting.diagnosis.verdict)},
              {"signature", sighting.diagnosis.signature},
              {"runtime", sighting.runtime},
              {"reason", sighting.diagnosis.reason},
              {"unoptimized", sighting.diagnosis.isInBaseline},
              {"origin", sighting.origin},
              {"profile", nameOf(sighting.profile)},
              {"knobs", sighting.knobs},
              {"witness", sighting.witness}};
    if (sighting.growth) {
        json["growth"] = sighting.growth->toJson();
        json["minimal"] = sighting.isMinimal;
    }
    writeFile(folder / "original.dll", sighting.image);
    writeFile(folder / "sighting.json", jsonText(json, 2) + "\n");
}

jit::Descriptor lock(const fs::path& folder, int kind) {
    create_directories(folder);
    const fs::path path = folder / "lock";
    jit::Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (file.get() < 0) {
        throw fs::filesystem_error("open", path, {errno, std::generic_category()});
    }
    if (flock(file.get(), kind | LOCK_NB) == 0) {
        return file;
    }
    if (errno == EWOULDBLOCK) {
        throw jit::UserError(fmt::format("another campaign is running in {}: wait for it, or give "
                                         "another folder to --out",
                                         folder.string()));
    }
    spdlog::warn("{} cannot be locked, so see to it that no other campaign runs there",
                 printable(folder.string()));
    return file;
}

} // namespace

Store::Store(fs::path folder, Shard shard)
    : folder_(std::move(folder)), shard_(shard.name()),
      own_(shard_.empty() ? folder_ : folder_ / "shards" / shard_), staging_(own_ / "staging"),
      commonLock_(shard_.empty() ? jit::Descriptor() : lock(folder_, LOCK_SH)),
      ownLock_(lock(own_, LOCK_EX)) {
    for (const fs::path& part :
         {folder_ / "findings", own_ / "advisories", own_ / "pending", staging_}) {
        create_directories(part);
    }
    jit::ScratchFolder::removeAllIn(staging_); // What a kill left half written.
}

std::vector<fs::path> Store::otherShards() const {
    std::vector<fs::path> others = foldersWith(folder_ / "shards", "campaign.json");
    std::erase(others, own_);
    return others;
}

std::optional<Position> Store::position() const {
    if (!exists(own_ / "campaign.json")) {
        return std::nullopt;
    }
    return readStored(own_ / "campaign.json", campaignFormat, [](const Json& json) {
        return Position{json.at("seed"), json.at("programs")};
    });
}

void Store::save(Position position) const {
    const Json json{
        {"format", campaignFormat}, {"seed", position.seed}, {"programs", position.programs}};
    writeStored(own_ / "campaign.json", json);
}

fs::path Store::folderOf(const Sighting& sighting) const {
    return own_ / "pending" / causeId(sighting.runtime, sighting.diagnosis.signature);
}

std::vector<Sighting> Store::sightings() const {
    std::vector<Sighting> all;
    for (const fs::path& folder : foldersWith(own_ / "pending", "sighting.json")) {
        all.push_back(readStored(folder / "sighting.json", campaignFormat, [&](const Json& json) {
            return Sighting{
                json.at("runtime"),
                {.verdict =
                     verdictNamed(json.at("verdict").get<std::string>()).value_or(Verdict::Ok),
                 .signature = json.at("signature"),
                 .reason = json.at("reason"),
                 .isInBaseline = json.at("unoptimized")},
                readFile(folder / "original.dll"),
                json.at("origin"),
                jit::profileNamed(json.value("profile", "")).value_or(jit::Profile::Full),
                json.value("knobs", jit::Environment()),
                json.value("witness", ""),
                false,
                json.contains("growth") ? std::optional(Growth::fromJson(json["growth"]))
                                        : std::nullopt,
                json.value("minimal", false)};
        }));
    }
    return all;
}

void Store::add(const Sighting& sighting) const {
    remove(sighting);
    publish(staging_, folderOf(sighting), std::bind_front(writeSighting, std::cref(sighting)));
}

void Store::addFlaky(const Sighting& sighting) const {
    create_directories(own_ / "flaky");
    if (foldersWith(own_ / "flaky", "sighting.json").size() < mostFlaky) {
        publish(staging_, own_ / "flaky" / folderOf(sighting).filename(),
                std::bind_front(writeSighting, std::cref(sighting)));
    }
}

void Store::addRepeat(const Finding& finding) const {
    create_directories(own_ / "repeats");
    if (!exists(folder_ / "findings" / finding.id()) &&
        foldersWith(own_ / "repeats", "finding.json").size() < mostRepeats) {
        publish(staging_, own_ / "repeats" / finding.id(),
                [&](const fs::path& folder) { write(folder, finding); });
    }
}

void Store::remove(const Sighting& sighting) const {
    // First the file by which it is found, so that a kill leaves no half of one.
    fs::remove(folderOf(sighting) / "sighting.json");
    remove_all(folderOf(sighting));
}

std::vector<FindingRecord> Store::findings(const std::set<std::string>& except) const {
    std::vector<FindingRecord> all;
    for (const fs::path& folder : fs::directory_iterator(folder_ / "findings")) {
        if (!except.contains(folder.filename()) && is_directory(folder) &&
            exists(folder / "finding.json")) {
            all.push_back(FindingRecord::read(folder));
        }
    }
    std::ranges::sort(all, {}, &FindingRecord::folder);
    return all;
}

std::vector<StoredAdvisory> Store::advisories() const {
    std::vector<StoredAdvisory> all;
    for (const fs::path& folder : foldersWith(own_ / "advisories", "finding.json")) {
        all.push_back(readStored(folder / "finding.json", findingFormat, [&](const Json& json) {
            return StoredAdvisory{FindingRecord::read(folder), json.at("advisory"),
                                  json.at("origin"), json.at("minimal")};
        }));
    }
    return all;
}

void Store::write(const fs::path& folder, Finding finding) const {
    if (!shard_.empty()) {
        finding.origin["shard"] = shard_;
    }
    writeFinding(folder, finding);
}

FindingRecord Store::add(const Finding& finding, const il::Bytes& original) const {
    const auto fill = [&](const fs::path& folder) {
        writeFile(folder / "original.dll", original);
        write(folder, finding);
    };
    const bool isFault = finding.advisory.empty();
    const fs::path parent = isFault ? folder_ / "findings" : own_ / "advisories";
    // One cause may be slow for one shard, and a hang for another.
    const std::string cause = causeId(finding.target.runtime.version, finding.signature);
    for (const Verdict verdict : {Verdict::JitHang, Verdict::JitMemory, Verdict::JitSlow}) {
        const fs::path twin = parent / fmt::format("{}-{}", nameOf(verdict), cause);
        if (exists(twin / "finding.json")) {
            return FindingRecord::read(twin);
        }
    }
    fs::path target = parent / finding.id();
    while (!publish(staging_, target, fill) && !(isFault && exists(target / "finding.json"))) {
        target += "+"; // What a user left there stays.
    }
    return FindingRecord::read(target);
}

void Store::rewrite(const fs::path& folder, const Finding& finding) const {
    if (exists(folder)) { // A user may have removed it, to have it found again.
        revise(staging_, folder, [&](const fs::path& copy) { write(copy, finding); });
    }
}

void Store::replace(const fs::path& folder, Finding finding, const il::Bytes& original) const {
    finding.signature = FindingRecord::read(folder).signature;
    revise(staging_, folder, [&](const fs::path& copy) {
        if (!exists(copy / "first-repro.il")) {
            rename(copy / "repro.il", copy / "first-repro.il");
        }
        writeFile(copy / "original.dll", original);
        write(copy, finding);
    });
}

} // namespace jitquake::harness
