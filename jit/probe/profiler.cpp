// The probe's face to the runtime: an ICorProfilerCallback8, and the factory that makes it.
#include "jit/probe/probe.h"
#include "jit/probe/tiering.h"
#include "jit/probe/tracker.h"

#include <algorithm>

namespace jitquake::jit::probe {
namespace {

constexpr auto noInterface = static_cast<Status>(0x80004002);
/// Leaves the process running without a profiler, and without an error in its log.
constexpr auto cancelActivation = static_cast<Status>(0x80131375);

constexpr std::uint32_t monitorCompilations = 0x20;
constexpr std::uint32_t monitorExceptions = 0x40;
constexpr std::uint32_t disableOptimizations = 0x400000;

/// The first word of the IID of IUnknown, and of ICorProfilerCallback 1 to 8.
constexpr std::array<std::uint32_t, 9> implemented{0,          0x176FBED1, 0x8A8CC829,
                                                   0x4FD2ED52, 0x7B63B2E3, 0x8DFBA405,
                                                   0xFC13DF4B, 0xF76A2DBA, 0x5BED9B15};

enum Slot : std::uint8_t {
    QueryInterface = 0,
    Initialize = 3,
    CreateInstance = 3,
    JitCompilationStarted = 23,
    JitCompilationFinished = 24,
    JitInlining = 28,
    ExceptionThrown = 54,
    DynamicMethodJitCompilationStarted = 92,
    DynamicMethodJitCompilationFinished = 93,
    SlotCount,
};

/// An object whose every method does nothing, until it is given one.
class ComObject {
  public:
    ComObject() {
        table_.fill(reinterpret_cast<void*>(+[] { return success; }));
        slots_ = table_.data();
    }

    template <class Method> void implement(Slot slot, Method* method) {
        table_[slot] = reinterpret_cast<void*>(method);
    }

  private:
    void** slots_;
    std::array<void*, SlotCount> table_;
};

Status queryProfiler(void* self, const Guid* id, void** result) {
    *result = std::ranges::count(implemented, id->first) != 0 ? self : nullptr;
    return *result != nullptr ? success : noInterface;
}

Status initialize(void* /*self*/, Interface* unknown) {
    Record* const record = sharedRecord();
    const Clr clr(unknown);
    if (record == nullptr || !clr.setEventMask(monitorCompilations | monitorExceptions |
                                               (record->unoptimized ? disableOptimizations : 0))) {
        return cancelActivation;
    }
    startTracking(clr);
    startFollowingTiers(clr);
    record->probeLoaded = true;
    return success;
}

Status onStarted(void* /*self*/, FunctionId function) {
    noteTier(function);
    compilationStarted(function, std::nullopt);
    return success;
}

Status onDynamicStarted(void* /*self*/, FunctionId function, int /*mayBlock*/,
                        const std::uint8_t* /*il*/, std::uint32_t ilBytes) {
    compilationStarted(function, ilBytes);
    return success;
}

Status onFinished(void* /*self*/, FunctionId function) {
    compilationFinished(function);
    return success;
}

Status onInlining(void* /*self*/, FunctionId caller, FunctionId callee, int* allowed) {
    *allowed = mayInline(caller, callee) ? 1 : 0;
    return success;
}

Status onException() {
    exceptionThrown();
    return success;
}

Status createProfiler(void* /*self*/, void* /*outer*/, const Guid* id, void** result) {
    static ComObject profiler;
    profiler.implement(QueryInterface, queryProfiler);
    profiler.implement(Initialize, initialize);
    profiler.implement(JitCompilationStarted, onStarted);
    profiler.implement(JitCompilationFinished, onFinished);
    profiler.implement(JitInlining, onInlining);
    profiler.implement(ExceptionThrown, onException);
    profiler.implement(DynamicMethodJitCompilationStarted, onDynamicStarted);
    profiler.implement(DynamicMethodJitCompilationFinished, onFinished);
    return queryProfiler(&profiler, id, result);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the runtime looks for this name.
extern "C" [[gnu::visibility("default")]] Status
DllGetClassObject(const Guid* /*classId*/, const Guid* /*interfaceId*/, void** result) {
    static ComObject factory;
    factory.implement(CreateInstance, createProfiler);
    *result = &factory;
    return success;
}
// NOLINTEND(readability-identifier-naming)

} // namespace jitquake::jit::probe
