#include "harness/judge/lab.h"

#include "harness/files.h"
#include "jit/runtimes/knobs.h"
#include "jit/runtimes/settings.h"

namespace jitquake::harness {

jit::Environment Target::testedSettings() const {
    jit::Environment all = settings;
    all.merge(jit::Environment(knobs));
    all.merge(jit::settingsOf(profile));
    return all;
}

jit::Environment visibleSettings(jit::Environment tested) {
    std::erase_if(tested, [](const auto& each) {
        return jit::isRuntimeSetting(each.first) && !jit::isInstructionSetSetting(each.first);
    });
    return tested;
}

jit::Worker& WorkerPool::workerFor(const jit::WorkerSetup& setup) {
    constexpr std::size_t mostWorkers = 12;
    const auto keyOf = [](const jit::WorkerSetup& each) {
        return std::tie(each.unoptimized, each.stackBytes, each.settings, each.runtime.version);
    };
    const auto found = std::ranges::find_if(
        workers_, [&](const auto& each) { return keyOf(each.first) == keyOf(setup); });
    if (found != workers_.end()) {
        workers_.splice(workers_.begin(), workers_, found);
    } else {
        if (workers_.size() == mostWorkers) {
            workers_.pop_back();
        }
        workers_.emplace_front(setup, jit::Worker(setup));
    }
    return workers_.front().second;
}

Duration WorkerPool::cpu() const {
    Duration total{};
    for (const auto& [setup, worker] : workers_) {
        total += worker.cpu();
    }
    return total;
}

Lab::Lab(Target tested, Invocation how, std::shared_ptr<WorkerPool> workers)
    : target(std::move(tested)), invocation(std::move(how)),
      workers_(workers ? std::move(workers) : std::make_shared<WorkerPool>()) {
    if (invocation.isConfined || stagesProgram()) {
        copyInto(stage_.emplace().path(), invocation.companions);
    }
}

bool Lab::stagesProgram() const { return !invocation.reusesWorkers && invocation.file.empty(); }

std::filesystem::path Lab::programPath() const {
    return invocation.file.empty() ? stage_->path() / "repro.dll" : invocation.file;
}

jit::Request Lab::request(std::span<const std::uint8_t> image) const {
    const Limits& limits = target.limits;
    // A generated program needs moments. Only the final repro of a hang waits out the time-out.
    const auto ample =
        std::chrono::duration_cast<Duration>(std::chrono::seconds(2) * limits.slowness);
    return {.image = image,
            .arguments = invocation.arguments,
            .warmsUp = invocation.looksGenerated() && target.isTiering(),
            .compileLimit = limits.timeout,
            .runLimit = invocation.isGenerated ? std::min(ample, limits.timeout) : limits.timeout,
            .memoryLimit = limits.memory,
            .inlining = limits.enforcesBudgets ? jit::Inlining::Enforce : jit::Inlining::Observe,
            .budgets = limits.budgets,
            .naming = invocation.isGenerated ? jit::Naming::None : jit::Naming::All,
            .mustStop = [this] { return deadline.hasPassed(); }};
}

jit::WorkerSetup Lab::setupFor(Setting setting, const jit::Environment& tested) const {
    const bool isBaseline = setting >= Setting::Baseline;
    const bool isUnoptimized = isBaseline || target.witness;
    jit::WorkerSetup setup{.runtime =
                               isBaseline && target.witness ? *target.witness : target.runtime,
                           .settings = isUnoptimized ? visibleSettings(tested) : tested,
                           .unoptimized = isUnoptimized,
                           .stackBytes = target.limits.stack,
                           .dependencies = invocation.folder,
                           .program = invocation.reusesWorkers ? "" : programPath(),
                           .sandbox = invocation.isConfined ? stage_->path() : ""};
    setup.settings.merge(jit::assertSettings());
    setup.settings.merge(jit::fullProfile());
    if (!invocation.usesPrecompiledCode) {
        setup.settings.emplace("DOTNET_ReadyToRun", "0");
    }
    if (setting == Setting::NoStackAllocation) {
        setup.settings["DOTNET_JitObjectStackAllocation"] = "0";
    } else if (setting == Setting::BaselineOnQuarterStack) {
        constexpr std::uint64_t leastToStartOn = 128 << 10;
        setup.stackBytes = std::max(setup.stackBytes / 4, leastToStartOn);
    }
    return setup;
}

jit::Observation Lab::run(Setting setting, jit::Request request) {
    return run(setting, std::move(request), target.testedSettings());
}

jit::Observation Lab::run(Setting setting, jit::Request request, const jit::Environment& tested) {
    if (setting == Setting::NoInlining) {
        setting = Setting::Tested;
        request.inlining = jit::Inlining::Forbid;
    }
    if (stagesProgram()) {
        writeFile(programPath(), request.image);
    }
    jit::Worker& worker = workers_->workerFor(setupFor(setting, tested));
    jit::Observation observation = worker.run(request);
    if (!invocation.reusesWorkers) {
        worker.retire();
    }
    return observation;
}

Duration Lab::cpu() const { return workers_->cpu(); }

} // namespace jitquake::harness
