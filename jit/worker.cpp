#include "jit/worker.h"

#include "jit/errors.h"
#include "jit/worker_process.h"

namespace jitquake::jit {

Worker::Worker(WorkerSetup setup) : setup_(std::move(setup)) {}
Worker::Worker(Worker&&) noexcept = default;
Worker::~Worker() = default;

void Worker::start() {
    if (process_) {
        return;
    }
    try {
        process_ = std::make_unique<WorkerProcess>(setup_);
    } catch (const StartError&) { // It may have been killed for want of memory.
        process_ = std::make_unique<WorkerProcess>(setup_);
    }
}

Observation Worker::run(const Request& request) {
    start();
    Observation observation = process_->run(request);
    if (!process_->isFit(request.memoryLimit)) {
        retire();
    }
    return observation;
}

void Worker::retire() { process_.reset(); }

Duration Worker::cpu() const { return process_ ? process_->cpu() : Duration(); }

} // namespace jitquake::jit
