// The ways in which a runtime is made to compile a program.
#pragma once

#include "jit/os/process.h"

#include <array>

namespace jitquake::jit {

enum class Profile : std::uint8_t {
    Full,   ///< Every method is optimized when it is first called.
    Tiered, ///< Hot methods are optimized, with what their first calls have shown.
    Stress, ///< As `Full`, with knobs of the JIT turned at random.
};

inline constexpr std::array<std::string_view, 3> profileNames{"full", "tiered", "stress"};

std::string_view nameOf(Profile profile);
std::optional<Profile> profileNamed(std::string_view name);

/// Without the knobs that `Stress` adds.
Environment settingsOf(Profile profile);

/// Whether they turn tiering on in so many words.
bool isTiering(const Environment& settings);
bool isTieringSetting(std::string_view name);

/// Under `Tiered`, a program's `Warm` is called this often before `Main`. The runtime promotes a
/// method after 30 calls, and finishes that between the rounds.
inline constexpr std::array<int, 2> warmUpRounds{34, 2};

} // namespace jitquake::jit
