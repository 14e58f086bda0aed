#include "harness/judge/stress.h"

#include "generator/choices.h"
#include "jit/runtimes/knobs.h"

namespace jitquake::harness {
namespace {

constexpr int mostKnobs = 6;
constexpr std::size_t variationCount = 10;

void turn(Target& target, const jit::Knob& knob, generator::Choices& choices) {
    target.knobs[knob.variable()] = choices.among(knob.values);
}

} // namespace

Target withKnobs(Target target, std::uint64_t seed) {
    if (target.profile != jit::Profile::Stress) {
        return target;
    }
    generator::Choices choices(seed);
    const std::vector<jit::Knob>& knobs = jit::knobsOf(target.runtime);
    target.knobs.clear();
    for (int left = choices.between(2, mostKnobs); left > 0 && !knobs.empty(); --left) {
        turn(target, choices.among(knobs), choices);
    }
    // Each of these is worth many other knobs.
    for (const jit::Knob& knob : knobs) {
        if (knob.name.starts_with("JitStress") && choices.oneIn(2)) {
            turn(target, knob, choices);
        }
    }
    return target;
}

std::vector<Target> variationsOf(const Target& target) {
    if (target.profile != jit::Profile::Stress) {
        return {target};
    }
    std::vector<Target> variations(variationCount, target);
    generator::Choices choices(0);
    std::size_t next = 0;
    for (const jit::Knob& knob : jit::knobsOf(target.runtime)) {
        turn(variations[next++ % variationCount], knob, choices);
    }
    return variations;
}

} // namespace jitquake::harness
