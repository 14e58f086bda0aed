#include "harness/explain/hot_stack.h"

#include "jit/phases.h"
#include "jit/symbols.h"

#include <algorithm>
#include <map>

namespace jitquake::harness {

std::vector<HotFunction> hotStack(const jit::Runtime& runtime,
                                  std::vector<jit::StackSample> samples) {
    constexpr double leastShare = 0.2;
    const auto weightOf = [](const jit::StackSample& each) {
        return std::max(jit::seconds(each.weight), 1e-9);
    };
    double total = 0;
    for (const jit::StackSample& sample : samples) {
        total += weightOf(sample);
    }
    std::vector<HotFunction> stack;
    for (std::size_t depth = 0; !samples.empty(); ++depth) {
        // Past its last function of the JIT, a sample counts for the runtime or for nothing.
        const auto functionOf = [&](const jit::StackSample& each) {
            return depth < each.path().size() ? each.path()[depth] : jit::StackSample::Function();
        };
        std::map<std::uint32_t, HotFunction> callees{{0, {}}};
        for (const jit::StackSample& sample : samples) {
            const auto [start, frames] = functionOf(sample);
            HotFunction& callee = callees[start];
            callee.share += start != 0 || sample.inRuntime ? weightOf(sample) / total : 0;
            callee.frames = std::max(callee.frames, frames);
        }
        auto hottest = *std::ranges::max_element(
            callees, {}, [](const auto& each) { return each.second.share; });
        const std::uint32_t start = hottest.first;
        if (hottest.second.share < leastShare) {
            break;
        }
        hottest.second.name = start == 0
                                  ? "(the runtime)"
                                  : jit::functionName(runtime.framework / "libclrjit.so", start);
        hottest.second.phase = jit::phaseNameOf(runtime, start);
        stack.push_back(hottest.second);
        std::erase_if(samples, [&](const auto& each) {
            return start == 0 || functionOf(each).start != start;
        });
    }
    return stack;
}

} // namespace jitquake::harness
