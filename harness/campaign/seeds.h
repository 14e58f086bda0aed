// The user's own programs, from `--corpus`, which a campaign tries before any other.
#pragma once

#include "harness/campaign/tester.h"

namespace jitquake::harness {

/// The `.il` and `.dll` files in and below these folders. Throws `UserError` if one has none.
std::vector<std::filesystem::path> seedFiles(std::span<const std::filesystem::path> folders);

/// How a program that may do anything is run: alone in its worker, and confined.
Invocation foreignInvocation(const il::Module& program);

/// Judges the file's program, and puts it into the corpus in a form that is safe to mutate. A file
/// that is no program gets a warning.
void sow(SharedState& campaign, Tester& tester, const std::filesystem::path& file,
         std::uint64_t seed);

} // namespace jitquake::harness
