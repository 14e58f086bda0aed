#include "harness/judge/signature.h"

#include "harness/judge/calibration.h"
#include "jit/symbols.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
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

/// The functions from the phase inward. Empty outside the JIT.
std::span<const jit::StackSample::Function> fromPhase(const Calibration& calibration,
                                                      const jit::StackSample& sample) {
    auto path = sample.path();
    while (path.size() > 1 && std::ranges::contains(calibration.driverFunctions, path[0].start)) {
        path = path.subspan(1);
    }
    return path;
}

/// 0 outside the JIT.
std::uint32_t phaseOf(const Calibration& calibration, const jit::StackSample& sample) {
    const auto path = fromPhase(calibration, sample);
    return path.empty() ? 0 : path.front().start;
}

/// Where a compilation's time went, by the functions from the phase inward.
struct CallTree {
    /// A deeper name would tell few more causes apart, and be less steady.
    static constexpr std::size_t depth = 4;

    double time = 0;
    double frames = 0; ///< Summed over the time.
    double timeInRuntime = 0;
    std::map<std::uint32_t, double> runtimeRecursions;
    std::map<std::uint32_t, CallTree> callees;

    void add(std::span<const jit::StackSample::Function> path, const jit::StackSample& sample) {
        const double weight = jit::seconds(sample.weight);
        time += weight;
        timeInRuntime += sample.inRuntime ? weight : 0;
        runtimeRecursions[sample.runtimeRecursion] += weight;
        if (!path.empty()) {
            CallTree& callee = callees[path.front().start];
            callee.frames += weight * path.front().frames;
            callee.add(path.subspan(1), sample);
        }
    }

    [[nodiscard]] bool waitsForRuntime() const { return timeInRuntime > time / 2; }

    /// Goes down while one callee has `share` of its caller's time, and stops at a recursion.
    [[nodiscard]] std::uint32_t culpritBelow(std::uint32_t self, double share) const {
        const auto callee = std::ranges::max_element(
            callees, {}, [](const auto& each) { return each.second.time; });
        return frames < 3 * time && callee != callees.end() && callee->second.time >= share * time
                   ? callee->second.culpritBelow(callee->first, share)
                   : self;
    }
};

std::string nameOfCost(const jit::Runtime& runtime, std::uint32_t phase, const CallTree& tree,
                       double share) {
    const auto& [recursive, time] =
        *std::ranges::max_element(tree.runtimeRecursions, {}, [](const auto& each) {
            return each.first != 0 ? each.second : 0;
        });
    if (recursive != 0 && time >= share * tree.time / 2) {
        return "cost:" + nameInRuntime(runtime, recursive);
    }
    return fmt::format("cost:{}:{}{}", nameIn(runtime, phase),
                       nameIn(runtime, tree.culpritBelow(phase, share)),
                       tree.waitsForRuntime() ? ":runtime" : "");
}

} // namespace

std::string costSignature(const jit::Runtime& runtime, std::span<const jit::StackSample> samples,
                          const SignatureFilter& isKnown) {
    // A loop that blows up has all of its caller's time; its parts rarely have over two thirds.
    constexpr double usualShare = 0.8;
    constexpr std::array closeShares{usualShare, 0.66, 0.92};
    constexpr double closePhase = 0.7;

    const Calibration& calibration = calibrationOf(runtime);
    std::map<std::uint32_t, CallTree> phases;
    for (const jit::StackSample& sample : samples) {
        const auto path = fromPhase(calibration, sample);
        const auto below = path.subspan(std::min<std::size_t>(1, path.size()));
        phases[phaseOf(calibration, sample)].add(
            below.first(std::min(below.size(), CallTree::depth - 1)), sample);
    }
    if (phases.empty()) {
        return "cost:unsampled";
    }
    const auto& [mainPhase, mainTree] =
        *std::ranges::max_element(phases, {}, [](const auto& each) { return each.second.time; });
    std::string usual = nameOfCost(runtime, mainPhase, mainTree, usualShare);
    if (!isKnown || isKnown(usual)) {
        return usual;
    }
    for (const auto& [phase, tree] : phases) {
        if (tree.time < closePhase * mainTree.time) {
            continue;
        }
        for (const double share : closeShares) {
            if (std::string name = nameOfCost(runtime, phase, tree, share); isKnown(name)) {
                return name;
            }
        }
    }
    const std::string ofPhase =
        fmt::format("cost:{}{}", nameIn(runtime, mainPhase),
                    mainPhase != 0 && mainTree.waitsForRuntime() ? ":runtime" : "");
    return isKnown(ofPhase) ? ofPhase : usual;
}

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
    // One bad division is compiled for each width, and inlined into several callers.
    if (signal == SIGFPE) {
        return "jit-crash:SIGFPE:" + nameIn(runtime, phaseOf(calibrationOf(runtime), stack));
    }
    // Every failed assert ends in the same two functions: one that reports it, and one that traps.
    const auto path = stack.path();
    const auto [function, caller] = signal == SIGTRAP && path.size() >= 4
                                        ? std::array{path.end()[-3].start, path.end()[-4].start}
                                        : stack.innermost;
    return fmt::format("jit-crash:{}:{}:{}", signalName(signal), nameIn(runtime, function),
                       nameIn(runtime, caller));
}

std::string signalName(int signal) {
    const char* abbreviation = sigabbrev_np(signal);
    return abbreviation != nullptr ? fmt::format("SIG{}", abbreviation)
                                   : fmt::format("signal-{}", signal);
}

} // namespace jitquake::harness
