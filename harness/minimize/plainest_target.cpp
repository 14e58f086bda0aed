#include "harness/minimize/plainest_target.h"

namespace jitquake::harness {

Target plainestTarget(Target target, const std::function<bool(const Target&)>& shows) {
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
