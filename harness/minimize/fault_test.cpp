#include "harness/minimize/fault_test.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "harness/judge/comparison.h"
#include "harness/judge/compilation_faults.h"
#include "harness/judge/judge.h"
#include "harness/judge/outcome.h"
#include "harness/judge/phase_blame.h"
#include "harness/judge/signature.h"
#include "harness/minimize/fuel.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// 0 if fuel changes what the program does.
std::int32_t ampleFuel(Lab& lab, std::span<const std::uint8_t> image,
                       const jit::Observation& healthy) {
    constexpr std::int32_t margin = 4;
    constexpr std::int32_t mostFuel = 1 << 24;
    const il::Module module = il::readImage(image);
    for (std::int32_t fuel = 1 << 10; fuel <= mostFuel; fuel *= margin) {
        const il::Bytes fuelled = il::writeImage(withFuel(module, fuel));
        const jit::Observation run = lab.run(Setting::Baseline, lab.request(fuelled));
        if (!ranOutOfFuel(run)) {
            return behaveAlike(run, healthy) ? fuel * margin : 0;
        }
    }
    return 0;
}

} // namespace

Fault describeFault(Lab& lab, const Diagnosis& diagnosis, std::span<const std::uint8_t> image) {
    Fault fault{diagnosis.verdict, diagnosis.signature, diagnosis.isInBaseline};
    jit::Request request = lab.request(image);
    // A fault in loading types, for one, is there under every setting.
    request.hasSeenEnough =
        recognizer(lab.target, lab.target.limits.slow / 2,
                   [&](const std::string& seen) { return seen == fault.signature; });
    const jit::Observation healthy = lab.run(fault.healthySetting(), request);
    fault.runLimit = 200ms;
    const Duration longest = std::max(healthy.compileCpu() * 20,
                                      diagnosis.compilation ? diagnosis.compilation->cpu * 4 : 0ms);
    fault.compileLimit = std::min(lab.target.limits.timeout, lab.target.limits.slow / 4 + longest);
    if (hasFinished(healthy)) {
        fault.health = Health::of(healthy);
        const Duration running =
            std::max(healthy.cpu - healthy.compileCpu(), healthy.elapsed - healthy.cpu);
        fault.runLimit = std::min(30ms + running * 4, lab.target.limits.timeout);
        if (lab.invocation.looksGenerated() && !lab.target.witness && !fault.isInBaseline &&
            (isWrongCode(fault.verdict) || fault.verdict == Verdict::JitCrash)) {
            fault.fuel = ampleFuel(lab, image, healthy);
        }
    }
    return fault;
}

FaultTest::FaultTest(const Target& target, const Invocation& invocation, Fault fault, Demand demand,
                     Deadline deadline, std::shared_ptr<WorkerPool> workers)
    : baselineStack_(target.limits.stack / 4),
      lab_(target.withStack(demand.stack), invocation, std::move(workers)),
      fault_(std::move(fault)), demand_(demand) {
    lab_.deadline = deadline;
    // What fills a larger stack than the original did can take the JIT far longer.
    if (fault_.verdict == Verdict::JitStackOverflow && demand.stack > target.limits.stack) {
        fault_.compileLimit = target.limits.timeout;
    }
}

jit::Request FaultTest::request(std::span<const std::uint8_t> image) const {
    jit::Request limited = lab_.request(image);
    limited.runLimit = fault_.runLimit;
    if (!isCost(fault_.verdict)) {
        limited.compileLimit = fault_.compileLimit;
    }
    return limited;
}

std::optional<jit::Observation> FaultTest::runHealthy(std::span<const std::uint8_t> image) {
    if (!fault_.health) {
        return jit::Observation();
    }
    jit::Observation run = lab_.run(fault_.healthySetting(), request(image));
    const bool isHealthy =
        Health::of(run) == fault_.health &&
        (fault_.verdict != Verdict::StackOverflow || run.stackBytes <= baselineStack_);
    return isHealthy ? std::optional(std::move(run)) : std::nullopt;
}

std::optional<Duration> FaultTest::cost(std::span<const std::uint8_t> image, Duration cap) {
    if (!runHealthy(image)) {
        return std::nullopt;
    }
    const Limits& limits = lab_.target.limits;
    const auto isItsName = [&](const std::string& name) { return name == fault_.signature; };
    const auto isTheFault = [&](const jit::SampledCompilation& compilation) {
        return limits.isUnusuallySlow(compilation) &&
               isItsName(costSignature(lab_.target.runtime, compilation.samples, isItsName));
    };
    jit::Request limited = request(image);
    // Other phases may come first, so a compilation gets some time to reach the guilty one.
    limited.hasSeenEnough = [&](const jit::SampledCompilation& compilation) {
        return compilation.cpu >= cap &&
               (isTheFault(compilation) ||
                compilation.cpu >= 3 * std::max(cap, 10 * limits.usualCost(compilation)));
    };
    const jit::Observation run = lab_.run(fault_.faultySetting(), limited);
    const jit::SampledCompilation* slowest = run.slowest();
    if (slowest == nullptr || !isTheFault(*slowest)) {
        return std::nullopt;
    }
    return run.culprit ? std::max(slowest->cpu, cap) : slowest->cpu;
}

std::optional<jit::Observation> FaultTest::observe(std::span<const std::uint8_t> image,
                                                   Duration cap) {
    jit::Request limited = request(image);
    limited.compileLimit = cap;
    return runHealthy(image) ? std::optional(lab_.run(fault_.faultySetting(), limited))
                             : std::nullopt;
}

std::string FaultTest::guiltyPhase(std::span<const std::uint8_t> image) {
    const std::optional<jit::Observation> healthy = runHealthy(image);
    return healthy && fault_.health ? blamePhase(lab_, request(image), *healthy) : "";
}

bool FaultTest::shows(std::span<const std::uint8_t> image, const il::Module* module) {
    if (isCost(fault_.verdict)) {
        return cost(image, demand_.cost) >= demand_.cost;
    }
    const std::optional<jit::Observation> healthy =
        module != nullptr && fault_.fuel != 0
            ? runHealthy(il::writeImage(withFuel(*module, fault_.fuel)))
            : runHealthy(image);
    if (!healthy || (fault_.fuel != 0 && ranOutOfFuel(*healthy))) {
        return false;
    }
    const jit::Request limited = request(image);
    const jit::Observation run = lab_.run(fault_.faultySetting(), limited);
    std::optional<Diagnosis> found = fatalCompilation(lab_.target, run);
    if (!found && isWrongCode(fault_.verdict)) {
        // The kind is free, while the rest of the key takes several runs.
        const std::string kind = kindOfDifference(run, *healthy);
        if (!demand_.keepsKey && fault_.verdict == Verdict::WrongResult) {
            return !kind.empty() && hasFinished(run) && kind != "extra-InvalidProgram";
        }
        const bool isOfKind = fault_.signature.contains(":" + kind + ":");
        if (!isOfKind || !demand_.keepsKey) {
            return isOfKind;
        }
    }
    if (!found && !isInCompilation(fault_.verdict)) {
        found = compareWithBaseline(lab_, limited, run, *healthy);
    }
    return found && found->signature == fault_.signature;
}

} // namespace jitquake::harness
