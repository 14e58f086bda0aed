#include "harness/search/corpus.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/mutate/seed.h"
#include "harness/files.h"
#include "harness/search/draw.h"
#include "harness/text.h"

#include <boost/crc.hpp>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

/// An entry's chance has halved after this many mutants that brought nothing.
constexpr double patience = 6;
/// No program is cheaper than loading it.
constexpr double leastSeconds = 0.002;

constexpr std::size_t mostBorrowed = 16;

double promiseOf(const CorpusEntry& entry) {
    return static_cast<double>(entry.rarity) / (patience + static_cast<double>(entry.barrenPicks)) /
           std::max(entry.seconds, leastSeconds);
}

std::string nameFor(const il::Bytes& image) {
    boost::crc_32_type checksum;
    checksum.process_bytes(image.data(), image.size());
    return fmt::format("{:08x}.dll", checksum.checksum());
}

} // namespace

Corpus::Corpus(fs::path folder) : folder_(std::move(folder)) {
    create_directories(folder_);
    for (const fs::path& file : fs::directory_iterator(folder_)) {
        if (file.extension() == ".dll") {
            entries_.push_back({{.name = file.filename()}});
        }
    }
    std::ranges::sort(entries_, {}, &Held::name);
}

std::vector<Corpus::Held>::iterator Corpus::find(const std::string& name) {
    return std::ranges::find(entries_, name, &Held::name);
}

bool Corpus::add(const il::Module& module, CorpusEntry entry) {
    il::Bytes image = il::writeImage(module);
    entry.name = nameFor(image);
    const std::scoped_lock lock(mutex_);
    if (image.size() > mostImageBytes || find(entry.name) != entries_.end()) {
        return false;
    }
    if (entries_.size() >= mostEntries) {
        const auto worst = std::ranges::min_element(entries_, {}, promiseOf);
        remove(folder_ / worst->name);
        entries_.erase(worst);
    }
    writeFile(folder_ / entry.name, image);
    entries_.push_back({std::move(entry), std::move(image)});
    return true;
}

void Corpus::borrowFrom(const fs::path& folder) {
    std::error_code gone; // Its owner may remove a file at any time.
    std::multimap<fs::file_time_type, fs::path, std::greater<>> files;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, gone)) {
        if (file.path().extension() == ".dll") {
            files.emplace(file.last_write_time(gone), file);
        }
    }
    if (files.empty()) {
        return;
    }
    const auto since =
        std::exchange(borrowedUpTo_.try_emplace(folder, fs::file_time_type::min()).first->second,
                      files.begin()->first);
    // What a shard found last is the least likely to be here already, and as rare as our own
    // latest.
    std::unique_lock lock(mutex_);
    const std::uint64_t rarity = entries_.empty() ? 1 : entries_.back().rarity;
    lock.unlock();
    std::size_t left = mostBorrowed;
    for (const auto& [time, file] : files) {
        if (time <= since || left-- == 0) {
            break;
        }
        try {
            add(generator::seedFrom(il::readImage(readFile(file))), {.rarity = rarity});
        } catch (const std::runtime_error& error) {
            spdlog::debug("{}", printable(error.what()));
        }
    }
}

void Corpus::replace(const std::string& name, const il::Module& module) {
    il::Bytes image = il::writeImage(module);
    const std::scoped_lock lock(mutex_);
    if (const auto held = find(name); held != entries_.end()) {
        writeFile(folder_ / name, image);
        held->image = std::move(image);
        held->blocks.clear();
    }
}

// Anyone may have put the file there.
bool Corpus::load(Held& held) const {
    try {
        held.image =
            il::writeImage(generator::seedFrom(il::readImage(readFile(folder_ / held.name))));
        return true;
    } catch (const std::runtime_error& error) {
        spdlog::warn("{}", printable(fmt::format("passing over {}: {}",
                                                 (folder_ / held.name).string(), error.what())));
        return false;
    }
}

std::optional<Pick> Corpus::pick(generator::Choices& choices) {
    std::unique_lock lock(mutex_);
    while (!entries_.empty()) {
        Held& held = drawByWeight(choices, entries_, promiseOf);
        if (!held.image.empty() || load(held)) {
            const Held copy = held;
            lock.unlock();
            return Pick{static_cast<const CorpusEntry&>(copy), il::readImage(copy.image)};
        }
        entries_.erase(find(held.name));
    }
    return std::nullopt;
}

void Corpus::credit(const std::string& name, const std::optional<Yield>& yield) {
    const std::scoped_lock lock(mutex_);
    if (const auto held = find(name); held != entries_.end()) {
        const bool hasPaid = yield && yield->blocks + yield->faults > 0;
        held->barrenPicks = hasPaid ? held->barrenPicks / 2 : held->barrenPicks + 1;
        held->seconds += yield ? (jit::seconds(yield->cpu) - held->seconds) / 4 : 0;
    }
}

std::size_t Corpus::size() const {
    const std::scoped_lock lock(mutex_);
    return entries_.size();
}

Json Corpus::toJson() const {
    const std::scoped_lock lock(mutex_);
    Json json = Json::array();
    for (const Held& each : entries_) {
        json.push_back({{"file", each.name},
                        {"rarity", each.rarity},
                        {"barren_picks", each.barrenPicks},
                        {"seconds", each.seconds},
                        {"runtime", each.runtime},
                        {"blocks", each.blocks}});
    }
    return json;
}

void Corpus::restore(const Json& stored) {
    const std::scoped_lock lock(mutex_);
    for (const Json& each : stored) {
        if (const auto held = find(each.at("file")); held != entries_.end()) {
            *held = {{held->name, each.at("rarity"), each.at("barren_picks"), each.at("seconds"),
                      each.at("runtime"), each.at("blocks")}};
        }
    }
}

} // namespace jitquake::harness
