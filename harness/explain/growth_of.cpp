#include "harness/explain/growth_of.h"

#include "generator/il/image/reader.h"
#include "harness/minimize/minimizer.h"
#include "harness/pump/climb.h"

namespace jitquake::harness {

std::optional<Growth> growthWithInlines(Trial& trial) {
    const Inquiry& inquiry = trial.inquiry;
    jit::Request request = trial.request();
    request.inlining = jit::Inlining::Enforce;
    request.budgets = noBudgets;
    const auto allow = [&](il::Module& /*same*/, std::size_t n) { request.budgets.inlines = n; };
    const auto run = [&](const il::Bytes& /*same*/, Duration cap) {
        request.hasSeenEnough = [cap](const auto& compilation) { return compilation.cpu >= cap; };
        return std::optional(trial.run(request));
    };
    Ladder ladder(il::readImage(inquiry.image), {.name = "allow inlines", .apply = allow},
                  inquiry.target, run);
    const Duration goal = inquiry.target.limits.slow / 2;
    ladder.measure(1, goal);
    const auto summit = climbToCost(ladder, goal, [](const Rung&, bool) { return true; });
    return summit ? ladder.growthTo(*summit) : std::nullopt;
}

std::optional<Growth> growthWithSize(const Inquiry& inquiry) {
    if (inquiry.compileOnly || inquiry.target.runtime.launcher.empty()) {
        return std::nullopt;
    }
    const Duration slow = inquiry.target.limits.slow;
    Minimization job{.target = inquiry.target,
                     .invocation = inquiry.invocation,
                     .searchEnd = inquiry.deadline.orEarlier(Deadline::after(4 * slow)),
                     .end = inquiry.deadline.orEarlier(Deadline::after(15 * slow))};
    job.target.limits.slow = slow / 8;
    job.target.limits.timeout = slow / 2;
    // A reduced program can do anything. A worker would keep the statics of a dependency.
    job.invocation.isConfined = true;
    job.invocation.file.clear();
    job.invocation.reusesWorkers = job.invocation.companions.empty();
    const std::optional<Finding> finding =
        minimizeFault(job, il::readImage(inquiry.image), inquiry.diagnosis);
    // A program that was not reduced far enough would pass for an endless one.
    const bool isTrusted = finding && finding->growth &&
                           (finding->isMinimal || finding->growth->kind != Growth::Kind::Endless);
    return isTrusted ? finding->growth : std::nullopt;
}

} // namespace jitquake::harness
