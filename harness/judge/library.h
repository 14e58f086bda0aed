// Compiles every method of a library without running any, and goes on after a fault.
#pragma once

#include "harness/judge/judgement.h"
#include "harness/program_file.h"

#include <set>

namespace jitquake::harness {

struct LibraryFault : Diagnosis {
    std::uint32_t methodRow = 0; ///< The method that was asked for, in the MethodDef table.
};

struct LibraryJudgement {
    std::vector<LibraryFault> faults; ///< The gravest first.
    std::vector<jit::Compilation> compiled;
    std::size_t methods = 0;        ///< With a body.
    std::size_t skipped = 0;        ///< Of those, the ones that no instantiation of was compiled.
    std::set<std::string> failures; ///< The exceptions that kept methods from being compiled.
    bool isComplete = true;         ///< False after an interrupt.

    /// The gravest fault; or inconclusive, if a dependency is missing or nothing was compiled.
    [[nodiscard]] Diagnosis summary() const;
};

LibraryJudgement judgeLibrary(Target& target, const Invocation& invocation,
                              const ProgramFile& file);

} // namespace jitquake::harness
