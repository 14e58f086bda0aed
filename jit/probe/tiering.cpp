#include "jit/probe/tiering.h"

#include "jit/probe/probe.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <unordered_set>

namespace jitquake::jit::probe {
namespace {

struct State {
    std::optional<Clr> runtime;
    std::mutex mutex;
    std::condition_variable changed;
    std::optional<std::thread::id> programThread;
    FunctionId marker = 0;
    bool stopsAtMarker = false;
    bool hasReachedMarker = false;
    std::unordered_set<FunctionId> compiled;
};

/// Never destroyed: the background compiler may be waiting in it when the process exits.
State& state() {
    static auto* const only = new State;
    return *only;
}

} // namespace

void startFollowingTiers(const Clr& clr) { state().runtime = clr; }

void noteTier(FunctionId function) {
    State& shared = state();
    std::unique_lock lock(shared.mutex);
    if (!shared.programThread || shared.compiled.insert(function).second) {
        return;
    }
    const bool isInBackground = std::this_thread::get_id() != shared.programThread;
    if (function == shared.marker && isInBackground) {
        shared.hasReachedMarker = true;
        shared.changed.notify_all();
        shared.changed.wait(lock,
                            [&] { return !shared.stopsAtMarker || shared.marker != function; });
        return;
    }
    Record& record = *sharedRecord();
    if (shared.runtime->fileName(shared.runtime->function(function).module) ==
        record.programFile.view()) {
        ++(isInBackground ? record.result.tiers.promoted : record.result.tiers.onStack);
    }
}

void setMarker(std::uintptr_t function, bool stops) {
    State& shared = state();
    const std::scoped_lock lock(shared.mutex);
    shared.programThread = std::this_thread::get_id();
    shared.marker = function;
    shared.stopsAtMarker = stops;
    shared.hasReachedMarker = false;
    shared.changed.notify_all();
}

bool awaitMarker(Duration limit) {
    State& shared = state();
    std::unique_lock lock(shared.mutex);
    return shared.changed.wait_for(lock, limit, [&] { return shared.hasReachedMarker; });
}

} // namespace jitquake::jit::probe
