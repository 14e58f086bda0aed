// Makes a whole program from a seed.
#pragma once

#include "generator/family.h"
#include "generator/il/module.h"

namespace jitquake::generator {

/// What `Main` returns when all is well.
inline constexpr int healthyExitCode = 100;

using FamilySet = std::vector<const Family*>;

/// The families in `only`, or all if that is empty, less those in `without`. Throws
/// `std::invalid_argument` for an unknown name, or if none is left.
FamilySet selectFamilies(const std::vector<std::string>& only = {},
                         const std::vector<std::string>& without = {});

/// Those of `families` that the program of this seed draws from.
FamilySet favouredFamilies(std::uint64_t seed, const FamilySet& families);

struct Intrinsics;

/// Its `Main` prints what it observes, and returns `healthyExitCode`. It uses vectors only if it
/// is given the `intrinsics` of the runtime that it is for.
il::Module generateProgram(std::uint64_t seed, const FamilySet& families = selectFamilies(),
                           const Intrinsics* intrinsics = nullptr);

} // namespace jitquake::generator
