// The probe's face to the runtime: an ICorProfilerCallback10, and the factory that makes it.
#include "jit/probe/inspector.h"
#include "jit/probe/probe.h"
#include "jit/probe/tiering.h"
#include "jit/probe/tracker.h"

#include <algorithm>

namespace jitquake::jit::probe {
namespace {

constexpr auto noInterface = static_cast<Status>(0x80004002);
constexpr auto stopWalking = static_cast<Status>(0x80004005);
/// Leaves the process running without a profiler, and without an error in its log.
constexpr auto cancelActivation = static_cast<Status>(0x80131375);

constexpr std::uint64_t monitorCompilations = 0x20;
constexpr std::uint64_t monitorExceptions = 0x40;
constexpr std::uint64_t monitorCollections = 0x80;
constexpr std::uint64_t disableOptimizations = 0x400000;
constexpr std::uint64_t monitorEvents = 0x80ULL << 32;

/// The first word of the IID of IUnknown, and of ICorProfilerCallback 1 to 10.
constexpr std::array<std::uint32_t, 11> implemented{0,          0x176FBED1, 0x8A8CC829, 0x4FD2ED52,
                                                    0x7B63B2E3, 0x8DFBA405, 0xFC13DF4B, 0xF76A2DBA,
                                                    0x5BED9B15, 0x27583EC3, 0xCEC5B60E};

/// Null unless the run is inspected. It outlives the runtime's threads, so it is never deleted.
Inspector* inspector = nullptr;

enum Slot : std::uint8_t {
    QueryInterface = 0,
    Initialize = 3,
    CreateInstance = 3,
    JitCompilationStarted = 23,
    JitCompilationFinished = 24,
    JitInlining = 28,
    ObjectReferences = 52,
    ExceptionThrown = 54,
    GarbageCollectionStarted = 73,
    GarbageCollectionFinished = 75,
    RootReferences2 = 77,
    DynamicMethodJitCompilationStarted = 92,
    DynamicMethodJitCompilationFinished = 93,
    EventPipeEventDelivered = 95,
    SlotCount = 97,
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
    *result = std::ranges::contains(implemented, id->first) ? self : nullptr;
    return *result != nullptr ? success : noInterface;
}

Status initialize(void* /*self*/, Interface* unknown) {
    Record* const record = sharedRecord();
    const Clr clr(unknown);
    const Detail detail = Inspector::wantedDetail();
    if (record == nullptr || !clr.setEventMask(monitorCompilations | monitorExceptions |
                                               (record->unoptimized ? disableOptimizations : 0) |
                                               (detail >= Detail::Events ? monitorEvents : 0) |
                                               (detail >= Detail::Heap ? monitorCollections : 0))) {
        return cancelActivation;
    }
    if (detail != Detail::None) {
        inspector = new Inspector(clr, detail);
    }
    startTracking(clr);
    startFollowingTiers(clr);
    record->probeLoaded = true;
    return success;
}

Status onStarted(void* /*self*/, FunctionId function) {
    if (inspector != nullptr) {
        inspector->compilationStarted(function);
    }
    noteTier(function);
    compilationStarted(function, std::nullopt);
    return success;
}

Status onDynamicStarted(void* /*self*/, FunctionId function, int /*mayBlock*/,
                        const std::uint8_t* /*il*/, std::uint32_t ilBytes) {
    if (inspector != nullptr) {
        Inspector::dynamicCompilationStarted(function);
    }
    compilationStarted(function, ilBytes);
    return success;
}

Status onFinished(void* /*self*/, FunctionId function) {
    compilationFinished(function);
    if (inspector != nullptr) {
        Inspector::compilationEnded(function);
    }
    return success;
}

Status onInlining(void* /*self*/, FunctionId caller, FunctionId callee, int* allowed) {
    const bool isVetoed = inspector != nullptr && !inspector->mayInline(caller, callee);
    *allowed = !isVetoed && mayInline(caller, callee) ? 1 : 0;
    return success;
}

Status onException() {
    exceptionThrown();
    if (inspector != nullptr) {
        Inspector::compilationEnded(std::nullopt);
    }
    return success;
}

// The runtime makes the calls below only for an inspector, which asks for them.

Status onEvent(void* /*self*/, std::uintptr_t provider, std::uint32_t id, std::uint32_t /*version*/,
               std::uint32_t /*metadataBytes*/, const char* /*metadata*/, std::uint32_t bytes,
               const char* payload) {
    inspector->eventDelivered({provider, id, {payload, bytes}});
    return success;
}

Status onCollectionStarted(void* /*self*/, int /*generationCount*/, const int* /*isCollected*/,
                           std::uint32_t reason) {
    constexpr std::uint32_t induced = 1;
    inspector->heap().collectionStarted(reason == induced);
    return success;
}

Status onRoots(void* /*self*/, std::uint32_t count, const ObjectId* objects,
               const std::uint32_t* kinds, const std::uint32_t* flags,
               const std::uintptr_t* owners) {
    inspector->heap().addRoots({objects, count}, kinds, flags, owners);
    return success;
}

Status onObject(void* /*self*/, ObjectId id, ClassId type, std::uint32_t count,
                const ObjectId* references) {
    return inspector->heap().addObject(id, type, {references, count}) ? success : stopWalking;
}

Status onCollectionFinished() {
    inspector->heap().collectionFinished();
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
    profiler.implement(EventPipeEventDelivered, onEvent);
    profiler.implement(GarbageCollectionStarted, onCollectionStarted);
    profiler.implement(RootReferences2, onRoots);
    profiler.implement(ObjectReferences, onObject);
    profiler.implement(GarbageCollectionFinished, onCollectionFinished);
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
