#include "harness/explain/growth_of.h"

#include "generator/il/image/reader.h"
#include "harness/minimize/minimizer.h"

namespace jitquake::harness {

std::optional<Growth> growthOf(const Inquiry& inquiry) {
    if (inquiry.compileOnly || inquiry.target.runtime.launcher.empty()) {
        return std::nullopt;
    }
    const Duration slow = inquiry.target.limits.slow;
    Minimization job{.target = inquiry.target,
                     .invocation = inquiry.invocation,
                     .searchEnd = inquiry.deadline.orEarlier(Deadline::after(4 * slow)),
                     .end = inquiry.deadline.orEarlier(Deadline::after(10 * slow))};
    job.target.limits.slow = slow / 8;
    job.target.limits.timeout = slow / 2;
    // A reduced program can do anything. A worker would keep the statics of a dependency.
    job.invocation.isConfined = true;
    job.invocation.file.clear();
    job.invocation.reusesWorkers = job.invocation.companions.empty();
    const std::optional<Finding> finding =
        minimizeFault(job, il::readImage(inquiry.image), inquiry.diagnosis);
    return finding ? finding->growth : std::nullopt;
}

} // namespace jitquake::harness
