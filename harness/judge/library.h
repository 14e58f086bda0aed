// Compiles every method of a library without running any, and goes on after a fault.
#pragma once

#include "harness/judge/judgement.h"
#include "harness/program_file.h"

namespace jitquake::harness {

struct LibraryFault : Diagnosis {
    std::uint32_t methodRow = 0; ///< The method that was asked for, in the MethodDef table.
};

struct LibraryJudgement {
    std::vector<LibraryFault> faults; ///< The gravest first.
    std::vector<jit::Compilation> compiled;
    std::size_t methods = 0; ///< With a body.
    bool isComplete = true;  ///< False after an interrupt.
};

LibraryJudgement judgeLibrary(Target& target, const Invocation& invocation,
                              const ProgramFile& file);

} // namespace jitquake::harness
