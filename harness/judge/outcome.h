// What a program did, as far as the JIT may not change it.
#pragma once

#include "jit/observation.h"

namespace jitquake::harness {

/// The program came to its end, by returning, exiting or throwing.
bool hasFinished(const jit::Observation& run);

/// No compilation threw, as one does that needs a class or a method which the release lacks.
bool hasCompiledAll(const jit::Observation& run);

/// `output` without the lines of stack traces, which inlining may change.
std::string withoutStackTraces(std::string_view output);

bool behaveAlike(const jit::Observation& left, const jit::Observation& right);

/// Of the first thing that `tested` does wrong, as in `value` or `missing-Overflow`; empty if there
/// is none. An exception counts alike whether the program prints its type or lets it escape.
std::string kindOfDifference(const jit::Observation& tested, const jit::Observation& baseline);

/// Of two outputs that differ, stack traces aside.
std::pair<std::string, std::string> firstDifferentLines(std::string_view left,
                                                        std::string_view right);

/// As in "returns 100" or "overflows the stack".
std::string describeEnding(const jit::Observation& run);

} // namespace jitquake::harness
