#include "jit/worker/traps.h"

#include "jit/probe/probe.h"

#include <dlfcn.h>
#include <ucontext.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace jitquake::jit::worker {
namespace {

ProgramStack* programStack = nullptr;
Trap* firstTrap = nullptr;
std::array<struct sigaction, NSIG> runtimeHandlers;

std::uintptr_t registerValue(const void* context, int index) {
    return static_cast<std::uintptr_t>(
        static_cast<const ucontext_t*>(context)->uc_mcontext.gregs[index]);
}

/// Managed code is in no library, and its null references and divisions by zero are signals too.
bool isNativeCode(std::uintptr_t address) {
    Dl_info library;
    return dladdr(reinterpret_cast<void*>(address), &library) != 0;
}

/// How an overflow shows on a thread that the program started.
bool isAtStackPointer(std::uintptr_t address, std::uintptr_t stackPointer) {
    constexpr std::uintptr_t reach = 64 << 10;
    return address - (stackPointer - reach) < 2 * reach;
}

void note(const Trap& trap) {
    if (firstTrap->kind == Trap::Kind::None) {
        *firstTrap = trap;
    }
}

void passToRuntime(int signal, siginfo_t* details, void* context) {
    const struct sigaction& handler = runtimeHandlers[static_cast<std::size_t>(signal)];
    if ((handler.sa_flags & SA_SIGINFO) != 0) {
        handler.sa_sigaction(signal, details, context);
    } else {
        sigaction(signal, &handler, nullptr);
        raise(signal);
    }
}

void onSignal(int signal, siginfo_t* details, void* context) {
    const auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
    const bool pastLimit = signal == SIGSEGV && programStack->isPastLimit(address);
    const bool byRecursion =
        pastLimit && programStack->isFilledByRecursion(registerValue(context, REG_RBP));

    if (const auto sample = probe::sampleIfCompiling();
        sample && (pastLimit || isNativeCode(registerValue(context, REG_RIP)))) {
        const bool overflowed =
            pastLimit ||
            (signal == SIGSEGV && isAtStackPointer(address, registerValue(context, REG_RSP)));
        note({.kind = overflowed ? Trap::Kind::Overflow : Trap::Kind::Signal,
              .signal = signal,
              .compilation = sample->compilation,
              .stack = *sample,
              .byRecursion = byRecursion});
        _exit(EXIT_FAILURE);
    }
    if (!pastLimit) {
        passToRuntime(signal, details, context);
        return;
    }
    note({.kind = Trap::Kind::Overflow, .signal = signal, .byRecursion = byRecursion});
    if (!programStack->spill(address)) {
        _exit(EXIT_FAILURE);
    }
}

} // namespace

void installTraps(ProgramStack& stack, Trap& trap) {
    programStack = &stack;
    firstTrap = &trap;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
        struct sigaction& previous = runtimeHandlers[static_cast<std::size_t>(signal)];
        sigaction(signal, nullptr, &previous);
        // The runtime's handlers rely on their own mask, and on the stack that they asked for.
        struct sigaction action = previous;
        action.sa_sigaction = onSignal;
        action.sa_flags |= SA_SIGINFO;
        sigaction(signal, &action, nullptr);
    }
}

} // namespace jitquake::jit::worker
