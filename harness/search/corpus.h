// The programs that a campaign keeps for mutation, and the choice among them.
#pragma once

#include "generator/choices.h"
#include "generator/il/module.h"
#include "harness/campaign/yield.h"
#include "jit/coverage/block_channel.h"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <map>
#include <mutex>

namespace jitquake::harness {

struct CorpusEntry {
    std::string name; ///< Of its file.
    /// How many programs had failed to do what it did. What is found late is rare.
    std::uint64_t rarity = 1;
    std::uint64_t barrenPicks = 0;
    double seconds = 0.01; ///< That one of its mutants costs.
    std::string runtime;
    /// A few of the blocks that it was the first to reach; none once it has been shrunk.
    std::vector<jit::Block> blocks;
};

struct Pick {
    CorpusEntry entry;
    il::Module module;
};

/// Safe to use from any thread.
class Corpus {
  public:
    static constexpr std::size_t mostEntries = 2000;
    static constexpr std::size_t mostImageBytes = 256 << 10;

    /// Takes over the files that are in `folder`.
    explicit Corpus(std::filesystem::path folder);

    /// May push out the entry that promises least. False if the program is there, or too large.
    bool add(const il::Module& module, CorpusEntry entry);
    /// Copies a few of the newest programs of another corpus, each only once.
    void borrowFrom(const std::filesystem::path& folder);
    /// Puts a smaller program in the place of an entry's.
    void replace(const std::string& name, const il::Module& module);

    /// Favours what is rare, cheap and little tried. The module is free of violations.
    std::optional<Pick> pick(generator::Choices& choices);
    /// Tells what a mutant of the entry brought, if there was one.
    void credit(const std::string& name, const std::optional<Yield>& yield);

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] nlohmann::ordered_json toJson() const;
    void restore(const nlohmann::ordered_json& stored);

  private:
    struct Held : CorpusEntry {
        il::Bytes image; ///< Empty until a stored file has been read and checked.
    };

    std::vector<Held>::iterator find(const std::string& name);
    bool load(Held& held) const;

    std::filesystem::path folder_;
    mutable std::mutex mutex_;
    std::vector<Held> entries_;
    std::map<std::filesystem::path, std::filesystem::file_time_type> borrowedUpTo_;
};

} // namespace jitquake::harness
