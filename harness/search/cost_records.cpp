#include "harness/search/cost_records.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace jitquake::harness {
namespace {

/// Each of a trap's microseconds counts as the JIT's, so past this many the time means nothing.
constexpr std::size_t mostTrapsForTiming = 64;

/// In units below which a measure is noise, or of no interest.
std::array<std::uint64_t, CostFeature::measures> costsOf(const Judgement& judgement,
                                                         const jit::Compilation& compilation) {
    const jit::Observation& run = judgement.tested;
    std::uint64_t baselineFrame = compilation.frameBytes;
    if (judgement.baseline) {
        const auto& others = judgement.baseline->finished;
        const auto same = std::ranges::find_if(others, [&](const jit::Compilation& each) {
            return each.inProgram && each.token == compilation.token;
        });
        baselineFrame = same == others.end() ? baselineFrame : same->frameBytes;
    }
    // The JIT runs on the program's stack. What frames do not explain is its own.
    const std::uint64_t frames =
        std::min(run.stackBytes, 2 * run.largest(&jit::Compilation::frameBytes));
    const std::uint64_t jitStack =
        compilation.id == run.slowest()->id ? run.stackBytes - frames : 0;
    const auto time = static_cast<std::uint64_t>(compilation.cpu / std::chrono::milliseconds(2));
    return {run.blocks.size() > mostTrapsForTiming ? 0 : time,
            compilation.memoryBytes >> 20,
            jitStack >> 16,
            compilation.inlines / 8,
            compilation.inlineDepth,
            compilation.genericComplexity / 2,
            compilation.frameBytes / std::max<std::uint64_t>(baselineFrame, 256),
            compilation.codeBytes >> 9};
}

} // namespace

std::vector<CostFeature> costFeatures(const Judgement& judgement) {
    std::vector<CostFeature> features;
    for (const jit::Compilation& compilation : judgement.tested.finished) {
        if (!compilation.inProgram) {
            continue;
        }
        std::size_t kind =
            std::min<std::size_t>(std::bit_width(compilation.ilBytes + compilation.inlineeIlBytes),
                                  CostFeature::sizeClasses - 1);
        for (const std::uint64_t cost : costsOf(judgement, compilation)) {
            if (cost > 1) {
                const double level = std::min<double>(2 * std::log2(cost), CostFeature::levels - 1);
                features.push_back({kind, static_cast<std::uint8_t>(level), compilation.token});
            }
            kind += CostFeature::sizeClasses;
        }
    }
    return features;
}

std::vector<CostFeature> CostRecords::raise(std::vector<CostFeature> features) {
    std::erase_if(features, [&](const CostFeature& each) {
        return std::exchange(levels[each.kind], std::max(levels[each.kind], each.level)) >=
               each.level;
    });
    return features;
}

} // namespace jitquake::harness
