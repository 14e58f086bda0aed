#include "harness/judge/signature.h"

#include "harness/judge/calibration.h"
#include "jit/symbols.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace jitquake::harness {
namespace {

std::string nameIn(const jit::Runtime& runtime, std::uint32_t function) {
    return function == 0 ? "runtime"
                         : jit::functionName(runtime.framework / "libclrjit.so", function);
}

/// The JIT may ask for the same work from any phase, so that is no part of the name.
std::string nameInRuntime(const jit::Runtime& runtime, std::uint32_t function) {
    return "runtime:" + jit::functionName(runtime.framework / "libcoreclr.so", function);
}

/// 0 outside the JIT.
std::uint32_t phaseOf(const Calibration& calibration, const jit::StackSample& sample) {
    std::uint32_t phase = 0;
    for (const auto& function : sample.path()) {
        phase = function.start;
        if (std::ranges::count(calibration.driverFunctions, phase) == 0) {
            break;
        }
    }
    return phase;
}

} // namespace

std::string costSignature(const jit::Runtime& runtime, std::span<const jit::StackSample> samples) {
    struct Tally {
        Duration all{};
        Duration inRuntime{};
    };
    const Calibration& calibration = calibrationOf(runtime);
    std::map<std::uint32_t, Tally> phases{{0, {}}};
    for (const jit::StackSample& sample : samples) {
        Tally& tally = phases[phaseOf(calibration, sample)];
        tally.all += sample.weight;
        tally.inRuntime += sample.inRuntime ? sample.weight : Duration();
    }
    const auto& [phase, tally] =
        *std::ranges::max_element(phases, {}, [](const auto& each) { return each.second.all; });
    const bool waitsForRuntime = phase != 0 && tally.inRuntime * 2 > tally.all;
    return fmt::format("cost:{}{}", nameIn(runtime, phase), waitsForRuntime ? ":runtime" : "");
}

bool standsFor(std::string_view stored, std::string_view seen) { return stored == seen; }

std::string jitOverflowSignature(const jit::Runtime& runtime, const jit::StackSample& stack) {
    constexpr std::uint32_t leastRecursion = 16;
    const std::uint32_t recursive = stack.recursion(leastRecursion);
    if (recursive == 0 && stack.runtimeRecursion != 0) {
        return "jit-stack:" + nameInRuntime(runtime, stack.runtimeRecursion);
    }
    return fmt::format("jit-stack:{}:{}", nameIn(runtime, phaseOf(calibrationOf(runtime), stack)),
                       nameIn(runtime, recursive));
}

std::string jitCrashSignature(const jit::Runtime& runtime, int signal,
                              const jit::StackSample& stack) {
    return fmt::format("jit-crash:{}:{}:{}", signalName(signal),
                       nameIn(runtime, stack.innermost[0]), nameIn(runtime, stack.innermost[1]));
}

std::string signalName(int signal) {
    const char* abbreviation = sigabbrev_np(signal);
    return abbreviation != nullptr ? fmt::format("SIG{}", abbreviation)
                                   : fmt::format("signal-{}", signal);
}

} // namespace jitquake::harness
