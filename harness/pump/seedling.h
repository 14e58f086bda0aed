// What a search by pumping starts from: a valid program that only has one method compiled, and a
// pump that burdens that method.
#pragma once

#include "generator/choices.h"
#include "generator/pump/pump.h"

namespace jitquake::harness {

struct Seedling {
    il::Module base;
    generator::Pump pump;
    bool fitsSource = false; ///< The pump also applies to the program that it was drawn from.
};

/// Nothing if several draws fail.
std::optional<Seedling> drawSeedling(const il::Module& source, generator::Choices& choices);

} // namespace jitquake::harness
