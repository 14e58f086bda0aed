// Properties of the verifier over random modules.
#include "generator/il/verify/verifier.h"
#include "tests/il/verify/cases.h"
#include "tests/il/verify/damage.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace jitquake::il {
namespace {

RC_GTEST_PROP(Damage, NeverStopsTheVerifier, (std::uint32_t seed)) {
    static const std::vector<Module> originals = [] {
        std::vector<Module> modules;
        for (const Case& example : allCases()) {
            modules.push_back(example.good());
        }
        return modules;
    }();
    std::mt19937 random(seed);
    for (int round = 0; round < 20; ++round) {
        Module module = originals[random() % originals.size()];
        for (int step = 0; step < 12; ++step) {
            damageAtRandom(module, random);
            for (const Violation& violation : verify(module)) {
                if (violation.method) {
                    RC_ASSERT(indexOf(*violation.method) < module.methods.size());
                }
            }
            const auto id = static_cast<MethodId>(random() % module.methods.size());
            const std::optional<Body>& body = module.methods[id].body;
            RC_ASSERT(inferStacks(module, id).size() == (body ? body->code.size() : 0));
        }
    }
}

/// A block that touches one local, then goes to one of two blocks.
struct Step {
    std::uint32_t local;
    bool writes;
    std::uint32_t targets[2];
};

/// Walks every path on which `local` stays unwritten.
bool mayBeReadFirst(const std::vector<Step>& steps, std::uint32_t local) {
    std::set<std::uint32_t> seen;
    for (std::vector<std::uint32_t> pending{0}; !pending.empty();) {
        const std::uint32_t index = pending.back();
        pending.pop_back();
        if (index == steps.size() || !seen.insert(index).second) {
            continue;
        }
        const Step& step = steps[index];
        if (step.local != local) {
            pending.insert(pending.end(), std::begin(step.targets), std::end(step.targets));
        } else if (!step.writes) {
            return true;
        }
    }
    return false;
}

RC_GTEST_PROP(UnwrittenLocals, AreThoseThatASearchOfAllPathsFinds, (std::uint32_t seed)) {
    constexpr std::uint32_t stepCount = 40;
    constexpr std::uint32_t localCount = 8;
    std::mt19937 random(seed);
    const auto below = [&](std::uint32_t bound) -> std::uint32_t { return random() % bound; };
    std::vector<Step> steps;
    std::string code;
    for (std::uint32_t index = 0; index < stepCount; ++index) {
        const std::uint32_t jump = below(8) == 0 ? below(stepCount) : index + 1 + below(2);
        const Step& step = steps.emplace_back(
            Step{below(localCount), below(4) != 0, {index + 1, std::min(jump, stepCount)}});
        // Spread out, so that the locals fall into several words of a bit set.
        const std::string local = std::to_string(step.local * 20);
        code += "L" + std::to_string(index) + ": " +
                (step.writes ? "ldarg i stloc " + local : "ldloc " + local + " pop") +
                " ldarg i brtrue L" + std::to_string(step.targets[1]) + "\n";
    }
    Module module = parseWithSharedClasses(inMethod(code + "L" + std::to_string(stepCount) + ":"));
    bodyOf(module).locals.assign(localCount * 20, int32Type);
    bodyOf(module).zeroLocals = false;

    const std::vector<Violation> violations = verify(module);
    auto next = violations.begin();
    for (std::uint32_t local = 0; local < localCount; ++local) {
        if (mayBeReadFirst(steps, local)) {
            RC_ASSERT(next != violations.end());
            RC_ASSERT(next->detail.contains("local " + std::to_string(local * 20) + " "));
            ++next;
        }
    }
    RC_ASSERT(next == violations.end());
}

} // namespace
} // namespace jitquake::il
