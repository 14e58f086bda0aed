// Runs a program optimized and unoptimized, and gives the verdict.
#pragma once

#include "harness/judge/judgement.h"
#include "harness/judge/lab.h"

namespace jitquake::harness {

/// `baseline` saves that run, if the caller has made it already.
Judgement judge(Lab& lab, const jit::Request& request,
                std::optional<jit::Observation> baseline = std::nullopt);

/// For one program of a user's. If it shows a cost fault on a JIT that proves slow in general,
/// `target`'s default limits grow and the program is judged again. If its unoptimized code is
/// wrong, `target` gets a witness. With `isImpatient`, a
/// compilation that is hundreds of times too slow for its size counts as a hang after `--slow`.
Judgement judgeOnce(Target& target, const Invocation& invocation,
                    std::span<const std::uint8_t> image, bool isImpatient = false);

/// Gives a fault of cost a signature that `isKnown` accepts, if one is as good as its own.
void preferKnownSignature(Judgement& judgement, const Target& target,
                          const std::function<bool(const std::string&)>& isKnown);

/// A known fault of cost is cut off after this long.
inline constexpr Duration recognitionTime = std::chrono::milliseconds(60);

/// For `Request::hasSeenEnough`: true once a compilation is plainly too slow, and `isKnown` accepts
/// its signature. `onset` is the least time after which it is asked.
std::function<bool(const jit::SampledCompilation&)>
recognizer(const Target& target, Duration onset, std::function<bool(const std::string&)> isKnown);

} // namespace jitquake::harness
