// Why a program has its fault, and the way around it. docs/explain.md describes each part.
#pragma once

#include "harness/advise/advisory.h"
#include "harness/explain/hot_stack.h"
#include "harness/explain/inline_tree.h"
#include "harness/finding/finding.h"
#include "harness/judge/judgement.h"

namespace jitquake::harness {

/// One that was tried, and cured the fault.
struct Workaround {
    std::string attribute; ///< `NoInlining` or `NoOptimization`, for all of `methods`.
    std::vector<std::string> methods;
    std::string setting; ///< As `NAME=VALUE`, if no attribute helps.
};

struct Explanation {
    Diagnosis diagnosis;
    std::string runtime;
    Advice advice;

    std::string method;
    /// What the probe measured of it.
    std::optional<jit::Compilation> compilation;
    bool isMethodProven = true; ///< Otherwise it is only the largest that was optimized.
    InlineTree tree;

    /// With only these inlined the fault shows, and without any one of them it does not.
    std::vector<std::string> inlinees;
    std::string phase; ///< Of the JIT. Empty if it is not known.
    std::vector<std::string> curingSettings;
    std::vector<std::string> curingBudgets;
    std::optional<Spread> spread;
    std::string history; ///< What the spread says, such as that it is a regression.
    std::optional<Workaround> workaround;

    std::optional<Growth> growth;
    std::vector<HotFunction> hotStack;
    std::vector<std::string> optimizedCode;
    std::vector<std::string> unoptimizedCode;

    bool isComplete = true; ///< False if time ran out, so that parts are missing.
};

struct Inquiry {
    Target target;
    Invocation invocation;
    std::span<const std::uint8_t> image;
    Diagnosis diagnosis;
    /// Of a library: nothing runs, and these are compiled.
    std::optional<jit::MethodRows> compileOnly;
    /// If there is no fault: the method to show, or part of its name.
    std::string method;
    /// If there is no fault: the advisory to look into, instead of the first.
    std::string advisory;
    /// Look for the settings that cure it, and the runtimes that have it.
    bool surveys = true;
    bool measuresGrowth = true;
    bool mayUseManyCores = false;
    Deadline deadline;
};

Explanation explain(const Inquiry& inquiry);

/// Gives the finding its `explanation`, and the cures and spread that it lacks.
void explainFinding(Finding& finding, Invocation invocation, Deadline deadline);

} // namespace jitquake::harness
