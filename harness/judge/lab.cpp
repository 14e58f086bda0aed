#include "harness/judge/lab.h"

#include "harness/files.h"
#include "jit/runtimes/settings.h"

namespace jitquake::harness {

jit::Environment Target::testedSettings() const {
    jit::Environment all = settings;
    all.merge(jit::fullProfile());
    return all;
}

Lab::Lab(Target tested, Invocation how) : target(std::move(tested)), invocation(std::move(how)) {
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
    return {.image = image,
            .arguments = invocation.arguments,
            .compileLimit = limits.timeout,
            .runLimit = limits.timeout,
            .memoryLimit = limits.memory,
            .inlining = limits.enforcesBudgets ? jit::Inlining::Enforce : jit::Inlining::Observe,
            .budgets = limits.budgets,
            .naming = invocation.isGenerated ? jit::Naming::None : jit::Naming::All,
            .mustStop = [this] { return deadline.hasPassed(); }};
}

jit::WorkerSetup Lab::setupFor(Setting setting) const {
    const bool isBaseline = setting >= Setting::Baseline;
    jit::WorkerSetup setup{.runtime = target.runtime,
                           .settings = isBaseline ? jit::fullProfile() : target.testedSettings(),
                           .unoptimized = isBaseline,
                           .stackBytes = target.limits.stack,
                           .dependencies = invocation.folder,
                           .program = invocation.reusesWorkers ? "" : programPath(),
                           .sandbox = invocation.isConfined ? stage_->path() : ""};
    setup.settings.merge(jit::assertSettings());
    // A setting that is not the runtime's is the program's input, which both runs must share.
    for (const auto& [name, value] : target.settings) {
        if (!jit::isRuntimeSetting(name)) {
            setup.settings.emplace(name, value);
        }
    }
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
    if (setting == Setting::NoInlining) {
        setting = Setting::Tested;
        request.inlining = jit::Inlining::Forbid;
    }
    if (stagesProgram()) {
        writeFile(programPath(), request.image);
    }
    auto worker = workers_.find(setting);
    if (worker == workers_.end()) {
        worker = workers_.emplace(setting, setupFor(setting)).first;
    }
    jit::Observation observation = worker->second.run(request);
    if (!invocation.reusesWorkers) {
        worker->second.retire();
    }
    return observation;
}

Duration Lab::cpu() const {
    Duration total{};
    for (const auto& [setting, worker] : workers_) {
        total += worker.cpu();
    }
    return total;
}

} // namespace jitquake::harness
