#include "harness/judge/lab.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "harness/files.h"
#include "harness/judge/stepwise.h"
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
    constexpr std::uint64_t mostIdleUses = 400;
    const auto keyOf = [](const jit::WorkerSetup& each) {
        return std::tie(each.unoptimized, each.stackBytes, each.settings, each.runtime.version);
    };
    const auto found = std::ranges::find_if(
        workers_, [&](const Held& each) { return keyOf(each.setup) == keyOf(setup); });
    if (found != workers_.end()) {
        workers_.splice(workers_.begin(), workers_, found);
    } else {
        workers_.push_front({setup, jit::Worker(setup)});
    }
    workers_.front().lastUse = ++uses_;
    while (workers_.size() > mostWorkers || workers_.back().lastUse + mostIdleUses < uses_) {
        workers_.pop_back();
    }
    return workers_.front().worker;
}

Duration WorkerPool::cpu() const {
    Duration total{};
    for (const Held& each : workers_) {
        total += each.worker.cpu();
    }
    return total;
}

Lab::Lab(Target tested, Invocation how, std::shared_ptr<WorkerPool> workers, Deadline end)
    : target(std::move(tested)), invocation(std::move(how)), deadline(end),
      workers_(workers ? std::move(workers) : std::make_shared<WorkerPool>()) {
    if (invocation.isConfined || stagesProgram()) {
        copyInto(stage_.emplace().path(), invocation.companions);
    }
}

Lab Lab::withWitness(Witness witness) const {
    return {target.withWitness(std::move(witness)), invocation,
            invocation.reusesWorkers ? workers_ : nullptr, deadline};
}

bool Lab::stagesProgram() const {
    return !invocation.reusesWorkers && (invocation.file.empty() || target.hasStepwiseWitness());
}

std::filesystem::path Lab::programPath() const {
    return stagesProgram() ? stage_->path() / "repro.dll" : invocation.file;
}

jit::Request Lab::request(std::span<const std::uint8_t> image) const {
    const Limits& limits = target.limits;
    // A generated program needs moments. Only the final repro of a hang waits out the time-out.
    const Duration ample = limits.scaled(std::chrono::seconds(2));
    constexpr std::size_t ampleCompilations = 10'000;
    return {.image = image,
            .arguments = invocation.arguments,
            .warmsUp = invocation.looksGenerated() && target.isTiering(),
            .compileLimit = limits.timeout,
            .runLimit = invocation.isGenerated ? std::min(ample, limits.timeout) : limits.timeout,
            .memoryLimit = limits.memory,
            .mostCompilations =
                invocation.isGenerated ? ampleCompilations : jit::Request().mostCompilations,
            .inlining = limits.enforcesBudgets ? jit::Inlining::Enforce : jit::Inlining::Observe,
            .budgets = limits.budgets,
            .naming = invocation.isGenerated ? jit::Naming::None : jit::Naming::All,
            .mustStop = [this] { return deadline.hasPassed(); }};
}

jit::WorkerSetup Lab::setupFor(Setting setting, const jit::Environment& tested) const {
    const bool isBaseline = setting >= Setting::Baseline;
    const bool isUnoptimized = isBaseline || target.witness;
    jit::WorkerSetup setup{.runtime = isBaseline ? target.baselineRuntime() : target.runtime,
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

void Lab::start() {
    workers_->workerFor(setupFor(Setting::Tested, target.testedSettings())).start();
}

jit::Observation Lab::run(Setting setting, jit::Request request) {
    return run(setting, std::move(request), target.testedSettings());
}

jit::Observation Lab::run(Setting setting, jit::Request request, const jit::Environment& tested) {
    if (setting == Setting::NoInlining) {
        setting = Setting::Tested;
        request.inlining = jit::Inlining::Forbid;
    }
    il::Bytes rewritten;
    if (setting >= Setting::Baseline && target.hasStepwiseWitness()) {
        request.image = rewritten = il::writeImage(stepwise(il::readImage(request.image)));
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
