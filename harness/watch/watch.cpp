#include "harness/watch/watch.h"

#include "harness/deadline.h"
#include "harness/judge/compilation_faults.h"
#include "jit/errors.h"
#include "jit/probe_link.h"

#include <fmt/format.h>

#include <unistd.h>

#include <set>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

constexpr Duration tick = 50ms;

jit::Launch launchOf(const WatchOptions& options, const jit::ProbeLink& probe) {
    const auto program = jit::findProgram(options.command.front());
    if (!program) {
        throw jit::UserError(
            fmt::format("cannot run {}: no such program; check PATH or give its path",
                        options.command.front()));
    }
    jit::Launch launch{.program = *program,
                       .arguments = {options.command.begin() + 1, options.command.end()},
                       .environment = jit::ProbeLink::variables(
                           fmt::format("/proc/{}/fd/{}", getpid(), probe.descriptor())),
                       .descriptors = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO},
                       .ownGroup = false};
    launch.environment.merge(jit::Environment(options.settings));
    launch.environment.merge(jit::currentEnvironment());
    return launch;
}

class Watcher {
  public:
    Watcher(const Limits& limits, const std::function<void(const Alert&)>& alert)
        : limits_(limits), alert_(alert) {
        probe.record().naming = jit::Naming::OutsideFramework;
        probe.record().budgets = limits.budgets;
        probe.record().inlining =
            limits.enforcesBudgets ? jit::Inlining::Enforce : jit::Inlining::Diagnose;
    }

    jit::ProbeLink probe;
    bool sawFault = false;

    /// Returns false if a compilation had to be stopped.
    bool look() {
        std::vector<jit::SampledCompilation> finished;
        probe.collectFinished(finished);
        for (const jit::Compilation& compilation : finished) {
            noteBudget(compilation);
            if (limits_.isSlow(compilation)) {
                noteFault(Verdict::JitSlow, compilation);
            }
            reported_.erase(compilation.id);
        }
        for (const jit::Compilation& compilation : probe.active()) {
            noteBudget(compilation);
            const auto process = static_cast<int>(compilation.process);
            const bool isSwollen = compilation.memoryBytes > limits_.memory / 2 &&
                                   jit::residentBytesOf(process) > limits_.memory;
            if (compilation.cpu > limits_.timeout || isSwollen) {
                noteFault(isSwollen ? Verdict::JitMemory : Verdict::JitHang, compilation);
                kill(process, SIGKILL);
                return false;
            }
        }
        return true;
    }

  private:
    [[nodiscard]] jit::Budget budgetOf(const jit::Compilation& compilation) const {
        // The probe's own figure for a frame is an estimate, which the finished code may belie.
        const bool isOnlyEstimated =
            compilation.passedBudget == jit::Budget::Frame && !limits_.enforcesBudgets;
        return compilation.passedBudget == jit::Budget::None || isOnlyEstimated
                   ? passedBudget(limits_.budgets, compilation)
                   : compilation.passedBudget;
    }

    void noteBudget(const jit::Compilation& compilation) {
        if (const jit::Budget budget = budgetOf(compilation);
            budget != jit::Budget::None && reported_.insert(compilation.id).second) {
            alert_({Verdict::Ok, budget, compilation});
        }
    }

    void noteFault(Verdict verdict, const jit::Compilation& compilation) {
        sawFault = true;
        alert_({verdict, budgetOf(compilation), compilation});
    }

    const Limits& limits_;
    const std::function<void(const Alert&)>& alert_;
    std::set<std::uint64_t> reported_;
};

} // namespace

WatchResult watchProcess(const WatchOptions& options,
                         const std::function<void(const Alert&)>& alert) {
    Watcher watcher(options.limits, alert);
    jit::Process command(launchOf(options, watcher.probe));
    forwardInterruptsTo(command.id());
    bool mayGoOn = true;
    while (mayGoOn && command.await(tick) == jit::Process::Event::Timeout) {
        mayGoOn = watcher.look();
    }
    const jit::Exit exit = mayGoOn ? command.wait() : command.kill();
    if (mayGoOn) {
        watcher.look();
    }
    WatchResult result{exit.status(), watcher.sawFault, watcher.probe.record().probeLoaded};
    constexpr std::array crashes{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    if (std::ranges::contains(crashes, result.status - 128)) {
        for (const jit::Compilation& compilation : watcher.probe.active()) {
            result.compilingAtCrash.emplace_back(compilation.method.view());
        }
    }
    return result;
}

} // namespace jitquake::harness
