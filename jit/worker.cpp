#include "jit/worker.h"

#include "jit/errors.h"
#include "jit/worker_process.h"

#include <spdlog/spdlog.h>

#include <atomic>

namespace jitquake::jit {
namespace {

using namespace std::chrono_literals;

constexpr Duration shortestLimit = 5s;
constexpr Duration longestStart = 120s;

/// Grows where starts are slow, as on a busy machine or with a checked runtime.
std::atomic<Duration> firstTryLimit{shortestLimit};

std::unique_ptr<WorkerProcess> startWithin(Duration limit, const WorkerSetup& setup) {
    const auto begin = std::chrono::steady_clock::now();
    auto process = std::make_unique<WorkerProcess>(setup, limit);
    const Duration taken = std::chrono::steady_clock::now() - begin;
    firstTryLimit = std::clamp(5 * taken, firstTryLimit.load(), longestStart);
    return process;
}

} // namespace

Worker::Worker(WorkerSetup setup) : setup_(std::move(setup)) {}
Worker::Worker(Worker&&) noexcept = default;
Worker::~Worker() = default;

void Worker::start() {
    if (process_) {
        return;
    }
    try {
        process_ = startWithin(firstTryLimit, setup_);
    } catch (const StartError& error) {
        // It may have been killed for want of memory, and once in a long while a start hangs.
        spdlog::debug("trying again: {}", error.what());
        process_ = startWithin(longestStart, setup_);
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
