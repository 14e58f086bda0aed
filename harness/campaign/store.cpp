#include "harness/campaign/store.h"

#include "harness/files.h"
#include "harness/text.h"
#include "jit/errors.h"
#include "jit/os/scratch_folder.h"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr int campaignFormat = 1;

template <class Read> auto readStored(const fs::path& path, int newestFormat, Read read) {
    try {
        const Json json = Json::parse(readFile(path));
        if (json.at("format").get<int>() > newestFormat) {
            throw jit::UserError(fmt::format("{} is from a newer jitquake: upgrade, or give "
                                             "another folder to --out",
                                             path.string()));
        }
        return read(json);
    } catch (const Json::exception& error) {
        throw jit::UserError(
            fmt::format("{} is damaged ({}): repair or remove it", path.string(), error.what()));
    }
}

std::vector<fs::path> foldersWith(const fs::path& parent, const char* file) {
    std::vector<fs::path> found;
    for (const fs::path& each : fs::directory_iterator(parent)) {
        if (exists(each / file)) {
            found.push_back(each);
        }
    }
    std::ranges::sort(found);
    return found;
}

FindingSummary summaryIn(const fs::path& folder, const Json& json) {
    return {folder.filename(), json.at("verdict"), json.at("signature"), json.at("runtime"),
            folder};
}

/// Fills a hidden folder, then gives it its name.
template <class Fill> void publish(const fs::path& root, const fs::path& target, Fill fill) {
    const jit::ScratchFolder staging(root);
    create_directory(staging.path() / "new");
    fill(staging.path() / "new");
    rename(staging.path() / "new", target);
}

} // namespace

Store::Store(fs::path folder) : folder_(std::move(folder)) {
    create_directories(folder_ / "findings");
    create_directories(folder_ / "advisories");
    create_directories(folder_ / "pending");
    lock_ = jit::Descriptor(jit::checked(open(folder_.c_str(), O_RDONLY | O_CLOEXEC), "open"));
    if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw jit::UserError(fmt::format("another campaign is running in {}: wait for it, or give "
                                         "another folder to --out",
                                         folder_.string()));
    }
}

std::optional<Position> Store::position() const {
    if (!exists(folder_ / "campaign.json")) {
        return std::nullopt;
    }
    return readStored(folder_ / "campaign.json", campaignFormat, [](const Json& json) {
        return Position{json.at("seed"), json.at("programs")};
    });
}

void Store::save(Position position) const {
    const Json json{
        {"format", campaignFormat}, {"seed", position.seed}, {"programs", position.programs}};
    writeFile(folder_ / "campaign.json", jsonText(json, 2) + "\n");
}

fs::path Store::folderOf(const Sighting& sighting) const {
    return folder_ / "pending" / causeId(sighting.runtime, sighting.diagnosis.signature);
}

std::vector<Sighting> Store::sightings() const {
    std::vector<Sighting> all;
    for (const fs::path& folder : foldersWith(folder_ / "pending", "sighting.json")) {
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
    remove(sighting);
    publish(folder_, folderOf(sighting), [&](const fs::path& folder) {
        writeFile(folder / "original.dll", sighting.image);
        writeFile(folder / "sighting.json", jsonText(json, 2) + "\n");
    });
}

void Store::remove(const Sighting& sighting) const { remove_all(folderOf(sighting)); }

std::vector<FindingSummary> Store::findings() const {
    std::vector<FindingSummary> all;
    for (const fs::path& folder : foldersWith(folder_ / "findings", "finding.json")) {
        all.push_back(readStored(folder / "finding.json", findingFormat,
                                 [&](const Json& json) { return summaryIn(folder, json); }));
    }
    return all;
}

std::vector<StoredAdvisory> Store::advisories() const {
    std::vector<StoredAdvisory> all;
    for (const fs::path& folder : foldersWith(folder_ / "advisories", "finding.json")) {
        all.push_back(readStored(folder / "finding.json", findingFormat, [&](const Json& json) {
            return StoredAdvisory{summaryIn(folder, json), json.at("advisory"), json.at("origin"),
                                  json.at("minimal")};
        }));
    }
    return all;
}

FindingSummary Store::add(const Finding& finding, const il::Bytes& original) const {
    fs::path target =
        folder_ / (finding.advisory.empty() ? "findings" : "advisories") / finding.id();
    while (exists(target)) { // What a user left there stays.
        target += "+";
    }
    publish(folder_, target, [&](const fs::path& folder) {
        writeFile(folder / "original.dll", original);
        writeFinding(folder, finding);
    });
    return {target.filename(),
            std::string(nameOf(finding.verdict)),
            finding.signature,
            finding.target.runtime.version,
            target,
            true};
}

} // namespace jitquake::harness
