// The probe's close look at a run: it keeps the journal, and vetoes the inlines that it is told to.
#pragma once

#include "jit/probe/heap_census.h"
#include "jit/probe/runtime_events.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace jitquake::jit::probe {

class Inspector {
  public:
    /// What `inspectionVariable` asks for.
    static Detail wantedDetail();

    Inspector(const Clr& clr, Detail detail);

    void compilationStarted(FunctionId function);
    /// Those are not inspected.
    static void dynamicCompilationStarted(FunctionId function);
    /// An exception ends the thread's current compilation, whichever that is.
    static void compilationEnded(std::optional<FunctionId> function);
    bool mayInline(FunctionId caller, FunctionId callee);
    void eventDelivered(const Event& event);

    HeapCensus& heap() { return heap_; }

  private:
    bool isFirstCompilation(FunctionId function);

    Clr clr_;
    Detail detail_;
    JournalWriter journal_;
    HeapCensus heap_;
    std::atomic<std::uint64_t> compilationCount_ = 0;
    std::mutex mutex_;
    boost::unordered_flat_set<FunctionId> compiled_;
};

} // namespace jitquake::jit::probe
