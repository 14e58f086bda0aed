// A verdict, with what it rests on.
#pragma once

#include "harness/judge/target.h"
#include "harness/judge/verdict.h"

namespace jitquake::harness {

struct Diagnosis {
    Verdict verdict = Verdict::Ok;
    std::string signature;
    std::string reason;
    /// The one to blame, if the fault has one.
    std::optional<jit::Compilation> compilation;
    bool isInBaseline = false; ///< It is the unoptimized compilation that fails.
};

struct Judgement : Diagnosis {
    std::vector<std::string> advisories;
    jit::Observation tested;
    std::optional<jit::Observation> baseline;
};

inline constexpr std::string_view inlineBudgetAdvisory = "inline-budget";

} // namespace jitquake::harness
