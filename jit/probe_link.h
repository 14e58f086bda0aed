// The supervisor's end of the record that it shares with the probe in one or more processes.
#pragma once

#include "jit/observation.h"
#include "jit/os/process.h"

#include <map>

namespace jitquake::jit {

class ProbeLink {
  public:
    ProbeLink();
    ProbeLink(const ProbeLink&) = delete;
    ProbeLink& operator=(const ProbeLink&) = delete;
    ~ProbeLink();

    [[nodiscard]] int descriptor() const { return file_.get(); }
    /// What makes a runtime load the probe, which then finds the record at `recordPath`.
    [[nodiscard]] static Environment variables(const std::string& recordPath);

    Record& record() { return *record_; }

    /// Appends the compilations that have finished since the last call.
    void collectFinished(std::vector<SampledCompilation>& finished);
    /// The compilations in progress, the longest first.
    std::vector<SampledCompilation> active();

  private:
    void collectSamples();

    Descriptor file_;
    Record* record_;
    std::map<std::uint64_t, std::vector<StackSample>> samples_;
};

} // namespace jitquake::jit
