// The costliest compilations so far, for their size. A program that sets a record is worth keeping
// even if it reaches no new code.
#pragma once

#include "harness/judge/judgement.h"

namespace jitquake::harness {

struct CostFeature {
    static constexpr std::size_t measures = 8;
    static constexpr std::size_t sizeClasses = 20;
    static constexpr std::size_t kinds = measures * sizeClasses;
    static constexpr std::size_t levels = 64;

    std::size_t kind = 0;   ///< A measure, for compilations of about one size.
    std::uint8_t level = 0; ///< Rises by two when the cost doubles.
    std::uint32_t token = 0;
};

std::vector<CostFeature> costFeatures(const Judgement& judgement);

struct CostRecords {
    std::array<std::uint8_t, CostFeature::kinds> levels{};

    /// Returns the features that set a record.
    std::vector<CostFeature> raise(std::vector<CostFeature> features);
};

} // namespace jitquake::harness
