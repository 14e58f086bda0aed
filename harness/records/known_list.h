// The list of known faults that people edit and commit. docs/nightly.md gives the format.
#pragma once

#include "harness/judge/verdict.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace jitquake::harness {

/// What a known fault's repro did on one runtime.
struct Replay {
    bool shows = false;
    std::string signature; ///< On that build, if it shows.
    std::string build;
};

struct KnownFault {
    std::string signature;
    std::filesystem::path folder; ///< Of its finding; empty if it has none.
    std::string note;
    /// It is expected to be gone, so it mutes nothing, and is a regression if it shows.
    bool isMarkedFixed = false;
    bool isListed = true;                  ///< Otherwise it is one of the campaign's own findings.
    std::map<std::string, Replay> replays; ///< By runtime.

    [[nodiscard]] bool showsAnywhere() const;
};

/// From a list, or from a folder of findings. Throws `UserError`, with the line, for a bad one.
std::vector<KnownFault> readKnownFaults(const std::filesystem::path& path);

/// For a file in `folder`.
std::string knownListText(const std::vector<KnownFault>& faults,
                          const std::filesystem::path& folder);

} // namespace jitquake::harness
