#include "jit/probe/thread_meter.h"

#include "jit/os/clock.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace jitquake::jit::probe {
namespace {

/// The runtime takes the first real-time signal for itself.
int alarmSignal() { return SIGRTMIN + 7; }

} // namespace

Duration threadCpu() { return readClock(CLOCK_THREAD_CPUTIME_ID); }

std::uint64_t threadTouchedBytes() {
    rusage usage{};
    getrusage(RUSAGE_THREAD, &usage);
    return static_cast<std::uint64_t>(usage.ru_minflt * getpagesize());
}

StackBounds threadStack() {
    thread_local const StackBounds bounds = [] {
        pthread_attr_t attributes;
        void* low = nullptr;
        std::size_t size = 0;
        if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
            pthread_attr_getstack(&attributes, &low, &size);
            pthread_attr_destroy(&attributes);
        }
        return StackBounds{reinterpret_cast<std::uintptr_t>(low), size};
    }();
    return bounds;
}

void Alarm::handleWith(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaddset(&action.sa_mask, SIGRTMIN);
    sigaction(alarmSignal(), &action, nullptr);
}

Alarm::Alarm() {
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = alarmSignal();
    event._sigev_un._tid = gettid();
    exists_ = timer_create(CLOCK_MONOTONIC, &event, &timer_) == 0;
}

Alarm::~Alarm() {
    if (exists_) {
        timer_delete(timer_);
    }
}

void Alarm::ringAfter(Duration delay) const {
    const auto whole = std::chrono::floor<std::chrono::seconds>(delay);
    const itimerspec setting{.it_value = {whole.count(), (delay - whole).count()}};
    if (exists_) {
        timer_settime(timer_, 0, &setting, nullptr);
    }
}

} // namespace jitquake::jit::probe
