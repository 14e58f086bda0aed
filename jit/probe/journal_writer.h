// The probe's end of the journal. Safe to use from any thread.
#pragma once

#include "jit/inspection/journal.h"
#include "jit/probe/clr.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <mutex>

namespace jitquake::jit::probe {

class JournalWriter {
  public:
    explicit JournalWriter(const Clr& clr) : clr_(clr) {}

    void write(const journal::Entry& entry);
    /// Writes it down too, the first time in each run.
    MethodInfo describe(FunctionId function);

  private:
    const Clr& clr_;
    std::mutex mutex_;
    boost::unordered_flat_map<FunctionId, MethodInfo> described_;
};

} // namespace jitquake::jit::probe
