// Compares a baseline with those of other runtimes, or with the program run stepwise, which shows
// a baseline that is wrong itself.
#pragma once

#include "generator/il/module.h"
#include "harness/judge/judgement.h"
#include "harness/judge/lab.h"

namespace jitquake::harness {

/// One program on one runtime.
struct Testimony {
    const Target* target = nullptr;
    const Judgement* judgement = nullptr;
};

struct Dissent {
    std::size_t index = 0; ///< Of the testimony.
    Target target;         ///< With a witness.
    Diagnosis diagnosis;   ///< From the one run on each runtime.
};

/// The runtimes whose unoptimized code is likeliest to be wrong; none if all agree, or if the
/// program may rightly differ between releases. All must have run it in the same way.
std::vector<Dissent> dissentAmong(std::span<const Testimony> testimonies, const il::Module& program,
                                  const Invocation& invocation);

/// If the program does something else when it is run stepwise, and may not rightly do so.
std::optional<Dissent> stepwiseDissent(const Lab& lab, std::span<const std::uint8_t> image,
                                       const Judgement& judgement);

} // namespace jitquake::harness
