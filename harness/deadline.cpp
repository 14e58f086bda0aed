#include "harness/deadline.h"

#include <atomic>
#include <csignal>

namespace jitquake::harness {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<int> recipient = 0;

} // namespace

void catchInterrupts() {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { interrupted = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

void forwardInterruptsTo(int process) {
    recipient = process;
    struct sigaction action{};
    action.sa_sigaction = [](int signal, siginfo_t* details, void* /*context*/) {
        // The terminal has sent its Ctrl-C to the whole group already.
        if (details->si_code != SI_KERNEL) {
            kill(recipient, signal);
        }
    };
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

void throwIfInterrupted() {
    if (interrupted) {
        throw Interrupted();
    }
}

bool isInterrupted() { return interrupted; }

} // namespace jitquake::harness
