#include "jit/probe_link.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

namespace jitquake::jit {
namespace {

/// Past this many samples of one compilation, every other one is dropped.
constexpr std::size_t mostSamples = 4096;

Record* mapRecord(int file) {
    checked(ftruncate(file, sizeof(Record)), "ftruncate");
    void* memory = mmap(nullptr, sizeof(Record), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    checked(memory == MAP_FAILED ? -1 : 0, "mmap");
    return static_cast<Record*>(memory);
}

} // namespace

ProbeLink::ProbeLink()
    : file_(checked(memfd_create("jitquake-record", MFD_CLOEXEC), "memfd_create")),
      record_(mapRecord(file_.get())) {}

ProbeLink::~ProbeLink() { munmap(record_, sizeof(Record)); }

Environment ProbeLink::variables(const std::string& recordPath) {
    return {{"CORECLR_ENABLE_PROFILING", "1"},
            {"CORECLR_PROFILER", "{6A697471-7561-4B65-8070-726F62650001}"},
            {"CORECLR_PROFILER_PATH", executableFolder() / "libjitquake-probe.so"},
            {recordVariable, recordPath}};
}

void ProbeLink::collectSamples() {
    record_->samples.drain([&](const StackSample& sample) {
        std::vector<StackSample>& kept = samples_[sample.compilation];
        if (kept.size() == mostSamples) {
            for (std::size_t index = 0; index < mostSamples / 2; ++index) {
                const Duration weight = kept[2 * index].weight + kept[2 * index + 1].weight;
                kept[index] = kept[2 * index];
                kept[index].weight = weight;
            }
            kept.resize(mostSamples / 2);
        }
        kept.push_back(sample);
    });
}

void ProbeLink::collectFinished(std::vector<SampledCompilation>& finished) {
    const std::size_t firstNew = finished.size();
    record_->finished.drain(
        [&](const Compilation& compilation) { finished.push_back({compilation, {}}); });
    collectSamples();
    for (SampledCompilation& compilation : std::span(finished).subspan(firstNew)) {
        if (auto entry = samples_.extract(compilation.id)) {
            compilation.samples = std::move(entry.mapped());
        }
    }
}

std::vector<SampledCompilation> ProbeLink::active() {
    collectSamples();
    std::vector<SampledCompilation> running;
    for (const ActiveCompilation& slot : record_->active) {
        if (slot.state == ActiveCompilation::State::Running) {
            SampledCompilation& copy = running.emplace_back(SampledCompilation{slot.compilation});
            if (const auto samples = samples_.find(copy.id); samples != samples_.end()) {
                copy.samples = samples->second;
            }
        }
    }
    std::ranges::sort(running, std::greater(), &Compilation::cpu);
    return running;
}

} // namespace jitquake::jit
