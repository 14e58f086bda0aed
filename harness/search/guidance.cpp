#include "harness/search/guidance.h"

#include "harness/files.h"
#include "harness/search/trim.h"
#include "harness/text.h"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr std::size_t blocksPerEntry = 8;
/// A record of cost leads to a new fault less often than a new block does.
constexpr std::uint64_t blockOverRecord = 4;

fs::path coverageFile(const fs::path& folder, const std::string& version,
                      const jit::Coverage& coverage) {
    return folder / "coverage" / fmt::format("{}-{:08x}.bits", version, coverage.map.fingerprint());
}

std::vector<jit::Block> sampleOf(const std::vector<jit::Block>& blocks) {
    std::vector<jit::Block> sample;
    for (std::size_t index = 0; index < blocks.size();
         index += blocks.size() / blocksPerEntry + 1) {
        sample.push_back(blocks[index]);
    }
    return sample;
}

} // namespace

std::shared_ptr<jit::Coverage> storedCoverage(const fs::path& folder, const jit::Runtime& runtime) {
    auto coverage = std::make_shared<jit::Coverage>(runtime);
    if (const fs::path file = coverageFile(folder, runtime.version, *coverage);
        exists(file) && !coverage->addBits(readFile(file))) {
        spdlog::warn("{} is damaged, so coverage starts from nothing", printable(file.string()));
    }
    return coverage;
}

Guidance::Guidance(fs::path folder, std::span<const Target> targets)
    : corpus(folder / "corpus"), folder_(std::move(folder)) {
    create_directories(folder_ / "coverage");
    for (const Target& target : targets) {
        if (!coverages_.contains(target.runtime.version)) {
            coverages_[target.runtime.version] = storedCoverage(folder_, target.runtime);
        }
    }
    const fs::path file = folder_ / "search.json";
    try {
        if (exists(file)) {
            const Json json = Json::parse(readFile(file));
            programs_ = json.at("programs");
            records_.levels = json.at("cost_records");
            families.restore(json.at("families"));
            mutators.restore(json.at("mutators"));
            corpus.restore(json.at("corpus"));
            strategies.restore(json.value("strategies", Json::object()));
            profiles.restore(json.value("profiles", Json::object()));
            knobs.restore(json.value("knobs", Json::object()));
        }
    } catch (const Json::exception& error) {
        spdlog::warn("{}", printable(fmt::format("{} is damaged ({}), so its counts start again",
                                                 file.string(), error.what())));
    }
}

std::shared_ptr<jit::Coverage> Guidance::coverageOf(const jit::Runtime& runtime) const {
    return coverages_.at(runtime.version);
}

SearchSummary Guidance::summary() const {
    SearchSummary summary{{}, corpus.size(), families.toJson(), mutators.toJson()};
    for (const auto& [version, coverage] : coverages_) {
        summary.blocksByRuntime[version] = {coverage->count(), coverage->map.blocks().size()};
    }
    return summary;
}

std::size_t Guidance::consider(const il::Module& module, const jit::Runtime& runtime,
                               const Judgement& judgement, Keeping keeping) {
    if (judgement.verdict != Verdict::Ok || keeping.parts == 0) {
        return 0;
    }
    std::map<std::uint32_t, std::vector<jit::Block>> blocksByToken;
    for (const jit::BlockHit& hit : judgement.tested.newBlocks) {
        blocksByToken[hit.token].push_back(hit.block);
    }
    std::vector<CostFeature> features = costFeatures(judgement);
    std::unique_lock lock(mutex_);
    const std::uint64_t rarity = std::max(++programs_, keeping.leastRarity);
    for (const CostFeature& record : records_.raise(std::move(features))) {
        blocksByToken.try_emplace(record.token);
    }
    lock.unlock();

    std::multimap<std::size_t, std::uint32_t, std::greater<>> ranked;
    for (const auto& [token, blocks] : blocksByToken) {
        ranked.emplace(blocks.size(), token);
    }
    std::size_t kept = 0;
    for (const auto& [count, token] : ranked) {
        if (const auto method =
                kept < keeping.parts ? methodUnderTest(module, token) : std::nullopt) {
            kept += corpus.add(onlyRootOf(module, *method),
                               {.rarity = count > 0 ? rarity : rarity / blockOverRecord + 1,
                                .runtime = runtime.version,
                                .blocks = sampleOf(blocksByToken[token])})
                        ? 1
                        : 0;
        }
    }
    return kept;
}

void Guidance::save() const {
    for (const auto& [version, coverage] : coverages_) {
        writeFile(coverageFile(folder_, version, *coverage), coverage->bits());
    }
    Json json{{"strategies", strategies.toJson()}, {"profiles", profiles.toJson()},
              {"knobs", knobs.toJson()},           {"families", families.toJson()},
              {"mutators", mutators.toJson()},     {"corpus", corpus.toJson()}};
    {
        const std::scoped_lock lock(mutex_);
        json["programs"] = programs_;
        json["cost_records"] = records_.levels;
    }
    writeFile(folder_ / "search.json", jsonText(json) + "\n");
}

} // namespace jitquake::harness
