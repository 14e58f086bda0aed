#include "jit/worker.h"

#include "jit/worker_process.h"

namespace jitquake::jit {

Worker::Worker(WorkerSetup setup) : setup_(std::move(setup)) {}
Worker::Worker(Worker&&) noexcept = default;
Worker::~Worker() = default;

Observation Worker::run(const Request& request) {
    if (!process_) {
        process_ = std::make_unique<WorkerProcess>(setup_);
    }
    Observation observation = process_->run(request);
    if (!process_->isFit(request.memoryLimit)) {
        retire();
    }
    return observation;
}

void Worker::retire() { process_.reset(); }

Duration Worker::cpu() const { return process_ ? process_->cpu() : Duration(); }

} // namespace jitquake::jit
