#include "jit/probe/tracker.h"

#include "jit/probe/backtrace.h"
#include "jit/probe/block_traps.h"
#include "jit/probe/inline_ledger.h"
#include "jit/probe/probe.h"
#include "jit/probe/prolog.h"
#include "jit/probe/thread_meter.h"

#include <fmt/format.h>

#include <unistd.h>

#include <cerrno>
#include <list>

namespace jitquake::jit::probe {
namespace {

using namespace std::chrono_literals;

/// Most compilations are over before this.
constexpr Duration samplingOnset = 4ms;
/// Samples are dense at first, so that a short compilation can be named too.
constexpr Duration shortestInterval = 400us;
constexpr Duration longestInterval = 4ms;
constexpr int timePerInterval = 200;
constexpr Duration longestIdleInterval = 200ms;
/// Walking a very deep stack is slow, so samples thin out to keep to a tenth of the time.
constexpr int intervalPerSampleCost = 10;

constexpr Duration notableTime = 100ms;

std::optional<Clr> runtime;

/// One compilation in progress. It lives in a shared slot, unless all are taken.
class Tracked {
  public:
    Tracked(FunctionId function, std::uintptr_t stackTop)
        : function_(function), stackTop_(stackTop), slot_(claimSlot(unshared_)),
          ledger_(*runtime, function, slot_.compilation) {
        const StackBounds stack = threadStack();
        slot_.compilation = {.id = ++sharedRecord()->compilationCount,
                             .process = static_cast<std::uint32_t>(getpid()),
                             .thread = static_cast<std::uint32_t>(gettid()),
                             .stackBytes = stack.size,
                             .freeStackBytes = stackTop - stack.low};
    }
    Tracked(const Tracked&) = delete;
    Tracked& operator=(const Tracked&) = delete;
    ~Tracked() { slot_.state = ActiveCompilation::State::Free; }

    bool awaitsName = false;

    void nameIfNotable() {
        const Compilation& measured = slot_.compilation;
        if (awaitsName && (measured.passedBudget != Budget::None || measured.cpu > notableTime)) {
            awaitsName = false;
            slot_.compilation.method.assign(runtime->name(runtime->function(function_)));
        }
    }

    void begin() {
        touchedAtStart_ = threadTouchedBytes();
        cpuAtStart_ = threadCpu();
        slot_.state = ActiveCompilation::State::Running;
    }

    void measure() {
        slot_.compilation.cpu = threadCpu() - cpuAtStart_;
        slot_.compilation.memoryBytes = threadTouchedBytes() - touchedAtStart_;
    }

    /// Takes a sample, unless the thread has been waiting. Returns when the next is due.
    Duration sample() {
        measure();
        const Duration cpu = slot_.compilation.cpu;
        const Duration previous = std::exchange(lastAlarm_, cpu);
        if (cpu - previous < shortestInterval / 2) {
            return interval_ = std::min(2 * interval_, longestIdleInterval);
        }
        const Duration before = threadCpu();
        StackSample taken = backtrace();
        // The first sample says little about all that came before it.
        taken.weight = previous == Duration() ? shortestInterval : cpu - previous;
        sharedRecord()->samples.push(taken);
        const Duration cost = threadCpu() - before;
        discount(cost);
        return interval_ =
                   std::max(std::clamp(cpu / timePerInterval, shortestInterval, longestInterval),
                            cost * intervalPerSampleCost);
    }

    /// For time that was the probe's or a nested compilation's.
    void discount(Duration time) { cpuAtStart_ += time; }

    [[nodiscard]] StackSample backtrace() const {
        return takeBacktrace(slot_.compilation.id, stackTop_);
    }
    [[nodiscard]] FunctionId function() const { return function_; }
    Compilation& compilation() { return slot_.compilation; }
    InlineLedger& ledger() { return ledger_; }

  private:
    static ActiveCompilation& claimSlot(ActiveCompilation& fallback) {
        for (ActiveCompilation& slot : sharedRecord()->active) {
            auto expected = ActiveCompilation::State::Free;
            if (slot.state.compare_exchange_strong(expected, ActiveCompilation::State::Claimed)) {
                return slot;
            }
        }
        return fallback;
    }

    FunctionId function_;
    std::uintptr_t stackTop_;
    ActiveCompilation unshared_{};
    ActiveCompilation& slot_;
    InlineLedger ledger_;
    Duration cpuAtStart_{};
    Duration lastAlarm_{};
    Duration interval_ = shortestInterval;
    std::uint64_t touchedAtStart_ = 0;
};

struct ThreadState {
    Alarm alarm;
    std::list<Tracked> nested;
};
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only running out of memory throws.
thread_local ThreadState thisThread;

// Signal handlers read this, so it must need no allocation on first use.
[[gnu::tls_model("initial-exec")]] thread_local std::atomic<Tracked*> innermost = nullptr;

void onAlarm(int /*signal*/) {
    Tracked* const tracked = innermost;
    if (tracked == nullptr) {
        return;
    }
    const int savedError = errno;
    thisThread.alarm.ringAfter(tracked->sample());
    errno = savedError;
}

void endInnermost(bool threw) {
    Tracked& tracked = *innermost.exchange(nullptr);
    tracked.measure();
    Compilation& compilation = tracked.compilation();
    compilation.threw = threw;
    if (!threw && compilation.token != 0) {
        const auto code = runtime->nativeCode(tracked.function());
        compilation.frameBytes = frameBytes(code);
        compilation.codeBytes = code.size();
        tracked.nameIfNotable();
    }
    sharedRecord()->finished.push(compilation);

    const Duration spent = compilation.cpu;
    thisThread.nested.pop_back();
    if (!thisThread.nested.empty()) {
        thisThread.nested.back().discount(spent);
        innermost = &thisThread.nested.back();
    }
    thisThread.alarm.ringAfter(thisThread.nested.empty() ? 0ms : samplingOnset);
}

} // namespace

void startTracking(const Clr& clr) {
    runtime = clr;
    Alarm::handleWith(onAlarm);
}

void compilationStarted(FunctionId function, std::optional<std::uint32_t> dynamicIlBytes) {
    locateLibraries();
    Tracked& tracked = thisThread.nested.emplace_back(
        function, reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)));
    Compilation& compilation = tracked.compilation();
    if (dynamicIlBytes) {
        compilation.method.assign(runtime->dynamicName(function));
        compilation.ilBytes = *dynamicIlBytes;
    } else {
        const FunctionInfo info = runtime->function(function);
        compilation.token = info.token;
        const std::string file = runtime->fileName(info.module);
        compilation.inProgram = file == sharedRecord()->programFile.view();
        const Naming naming = sharedRecord()->naming;
        if (naming == Naming::OutsideFramework && isFrameworkFile(file)) {
            compilation.method.assign(fmt::format("{}!{:#010x}", file, info.token));
            tracked.awaitsName = true;
        } else if (naming != Naming::None) {
            compilation.method.assign(runtime->name(info));
        }
        compilation.ilBytes = runtime->body(info).codeBytes;
    }
    if (compilation.inProgram) {
        armBlocks();
    }
    tracked.begin();
    innermost = &tracked;
    thisThread.alarm.ringAfter(samplingOnset);
}

void compilationFinished(FunctionId function) {
    if (Tracked* const tracked = innermost; tracked != nullptr && tracked->function() == function) {
        endInnermost(false);
    }
}

bool mayInline(FunctionId caller, FunctionId callee) {
    Record& record = *sharedRecord();
    Tracked* const tracked = innermost;
    if (record.inlining == Inlining::Forbid || tracked == nullptr) {
        return record.inlining != Inlining::Forbid;
    }
    if (record.inlining == Inlining::Trace) {
        thisThread.alarm.ringAfter(0ms);
        record.samples.push(tracked->backtrace());
    }
    const bool isAdmitted =
        tracked->ledger().admit(caller, callee, record.inlining, record.budgets);
    tracked->nameIfNotable();
    return isAdmitted;
}

const Compilation* currentCompilation() {
    Tracked* const tracked = innermost;
    return tracked == nullptr ? nullptr : &tracked->compilation();
}

void exceptionThrown() {
    if (innermost != nullptr) {
        endInnermost(true);
    }
}

std::optional<StackSample> sampleIfCompiling() {
    Tracked* const tracked = innermost;
    if (tracked == nullptr) {
        return std::nullopt;
    }
    tracked->measure();
    return tracked->backtrace();
}

} // namespace jitquake::jit::probe
