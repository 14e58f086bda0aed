// Asks for the runtime's events about compilations, and reads them.
#pragma once

#include "jit/probe/journal_writer.h"

namespace jitquake::jit::probe {

void subscribeToEvents(const Clr& clr);

struct Event {
    std::uintptr_t provider = 0;
    std::uint32_t id = 0;
    std::string_view payload;
};

/// Writes down what `event` says about the calling thread's compilation, if anything.
void recordEvent(const Clr& clr, JournalWriter& journal, std::uint64_t compilation,
                 const Event& event);

} // namespace jitquake::jit::probe
