#include "harness/minimize/plainest_target.h"

namespace jitquake::harness {

Target plainestTarget(Target target, const Invocation& invocation, const Fault& fault,
                      Demand demand, std::span<const std::uint8_t> image, Deadline deadline) {
    const auto shows = [&](const Target& candidate) {
        return FaultTest(candidate, invocation, fault, demand, deadline).shows(image);
    };
    if (target.profile == jit::Profile::Full) {
        return target;
    }
    Target full = target;
    full.profile = jit::Profile::Full;
    full.knobs.clear();
    if (shows(full)) {
        return full;
    }
    for (const auto& knob : jit::Environment(target.knobs)) {
        Target fewer = target;
        fewer.knobs.erase(knob.first);
        if (!fewer.knobs.empty() && shows(fewer)) {
            target = std::move(fewer);
        }
    }
    return target;
}

} // namespace jitquake::harness
