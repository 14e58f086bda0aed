#include "harness/explain/blame.h"

#include "generator/il/image/writer.h"
#include "harness/advise/program_index.h"
#include "harness/smallest_subset.h"

#include <fmt/format.h>

#include <set>

namespace jitquake::harness {

Inlines blameInlines(Trial& trial, const Inlines& suspects) {
    const auto shows = [&](const Inlines& allowed) {
        return trial.showsWith(allowingOnly(allowed));
    };
    if (suspects.empty() || shows({}) || !shows(suspects)) {
        return {};
    }
    return smallestSubset(
        suspects, [&](const Inlines& allowed) { return !allowed.empty() && shows(allowed); });
}

std::vector<std::string> curingBudgets(Trial& trial) {
    constexpr std::array<std::pair<const char*, std::uint64_t jit::Budgets::*>, 4> options{{
        {"--max-inlines", &jit::Budgets::inlines},
        {"--max-inline-depth", &jit::Budgets::inlineDepth},
        {"--max-generic-complexity", &jit::Budgets::genericComplexity},
        {"--max-frame", &jit::Budgets::frameBytes},
    }};
    jit::Request request = trial.request();
    request.inlining = jit::Inlining::Enforce;
    if (!trial.isCuredBy(request)) {
        return {};
    }
    const jit::Budgets chosen = request.budgets;
    std::vector<std::string> cures;
    for (const auto& [option, budget] : options) {
        request.budgets = noBudgets;
        request.budgets.*budget = chosen.*budget;
        if (trial.isCuredBy(request)) {
            cures.push_back(fmt::format("{} {}", option, chosen.*budget));
        }
    }
    return cures;
}

std::vector<jit::MethodInfo> fewestToMark(std::span<const std::uint8_t> image,
                                          const std::vector<jit::MethodInfo>& methods,
                                          std::uint16_t flag, const ImageCheck& isCured) {
    const ProgramIndex program(image);
    std::vector<jit::MethodInfo> own;
    std::set<std::uint64_t> seen;
    std::ranges::copy_if(methods, std::back_inserter(own), [&](const jit::MethodInfo& each) {
        return program.find(each) && seen.insert(each.definition).second;
    });
    const auto cures = [&](const std::vector<jit::MethodInfo>& marked) {
        il::Module module = program.module;
        for (const jit::MethodInfo& method : marked) {
            constexpr auto opposites =
                il::impl_flag::aggressiveInlining | il::impl_flag::aggressiveOptimization;
            std::uint16_t& flags = module.methods[*program.find(method)].implFlags;
            flags = (flags & ~opposites) | flag;
        }
        return isCured(il::writeImage(module));
    };
    // Writing the program anew must not be what cures it.
    if (own.empty() || !cures(own) || cures({})) {
        return {};
    }
    return smallestSubset(own,
                          [&](const auto& marked) { return !marked.empty() && cures(marked); });
}

} // namespace jitquake::harness
