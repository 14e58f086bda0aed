// The part of the shared record through which a run is inspected and its inlines are chosen.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

namespace jitquake::jit {

/// Names the inlines of one method into one root, at any depth, the same in every run.
using InlineKey = std::uint64_t;

struct Vetoes {
    static constexpr std::size_t capacity = 1 << 16;

    std::vector<InlineKey> keys;
    bool sparesKeys = false; ///< All other inlines are vetoed, instead of these.
};

struct InspectionChannel {
    std::array<InlineKey, Vetoes::capacity> vetoKeys; ///< Sorted.
    std::uint32_t vetoCount;
    bool sparesKeys;

    /// The entries of journal.h. Pages that are never written cost nothing.
    std::array<char, 32 << 20> journal;
    std::atomic<std::uint32_t> journalBytes;
    bool isJournalFull;
};

} // namespace jitquake::jit
