// Keeps the shared record up to date with each thread's compilations.
#pragma once

#include "jit/measures.h"
#include "jit/probe/clr.h"

namespace jitquake::jit::probe {

void startTracking(const Clr& clr);

/// A dynamic method has no metadata, so the runtime gives its IL size.
void compilationStarted(FunctionId function, std::optional<std::uint32_t> dynamicIlBytes);
void compilationFinished(FunctionId function);
bool mayInline(FunctionId caller, FunctionId callee);

/// The calling thread's, or null. Safe in a signal handler.
const Compilation* currentCompilation();

/// A compilation that throws never reports its end, so any exception ends the thread's current one.
void exceptionThrown();

} // namespace jitquake::jit::probe
