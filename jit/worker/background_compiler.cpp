#include "jit/worker/background_compiler.h"

#include "jit/probe/probe.h"

#include <algorithm>

namespace jitquake::jit::worker {
namespace {

using namespace std::chrono_literals;

constexpr Duration patience = 5ms;
/// A user's settings can keep the runtime from ever promoting a method.
constexpr int mostIdleWaits = 200;

/// Each number gives a class with code of its own, which has never been promoted.
std::string markerClass(unsigned number) {
    constexpr std::array digits{"Byte",  "SByte",  "Int16",  "UInt16", "Int32", "UInt32",
                                "Int64", "UInt64", "Single", "Double", "Char",  "Boolean"};
    std::string name = "Marker`4";
    for (const char* separator : {"[", ",", ",", ","}) {
        name.append(separator).append("System.").append(digits[number % digits.size()]);
        number /= digits.size();
    }
    return name + "]";
}

bool isCompiling() {
    return std::ranges::any_of(probe::sharedRecord()->active, [](const ActiveCompilation& each) {
        return each.state != ActiveCompilation::State::Free;
    });
}

} // namespace

void BackgroundCompiler::catchUp(bool stops) {
    if (isAbsent_) {
        return;
    }
    probe::setMarker(host_.makeMarker(markerClass(markers_++)), stops);
    isStopped_ = stops;
    // Calls do not count during the runtime's tiering delay, so they are repeated.
    for (int idleWaits = 0; hasEverAnswered_ || idleWaits < mostIdleWaits;) {
        host_.heatMarker();
        if (probe::awaitMarker(patience)) {
            hasEverAnswered_ = true;
            return;
        }
        idleWaits += isCompiling() ? 0 : 1;
    }
    probe::setMarker(0, false);
    isAbsent_ = true;
}

void BackgroundCompiler::setStopped(bool stops) {
    if (stops && !isStopped_) {
        catchUp(true);
    } else if (!stops) {
        probe::setMarker(0, false);
        isStopped_ = false;
    }
}

} // namespace jitquake::jit::worker
